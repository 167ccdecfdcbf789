// A table in an address, after `#table=`: zlib, then base64 for URLs. No server ever sees it.

const MARK = "#table=";
/** Past the engine's limit of 2 MB, which it will then name. */
const MOST_BYTES = 3 << 20;

/**
 * Stops early, since a short link could unpack to gigabytes.
 * @type {(bytes: BlobPart, codec: CompressionStream) => Promise<Uint8Array>}
 */
async function pipe(bytes, codec) {
  const reader = new Blob([bytes]).stream().pipeThrough(codec).getReader();
  const chunks = [];
  for (let length = 0; length < MOST_BYTES; ) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    length += value.length;
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** @param {string} text */
export async function toFragment(text) {
  const bytes = await pipe(text, new CompressionStream("deflate"));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return MARK + base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}

/**
 * Whether it is a table that this browser cannot unpack. Safari can from 16.4.
 * @param {string} fragment
 */
export const isUnreadableLink = (fragment) =>
  fragment.startsWith(MARK) && typeof DecompressionStream === "undefined";

/**
 * What a fragment asks the game to open. Whatever a chat app has stuck on its end is passed over.
 * @param {string} fragment
 * @returns {Promise<import("../loading.js").OpenRequest | undefined>}
 */
export async function fromFragment(fragment) {
  if (!fragment.startsWith(MARK) || isUnreadableLink(fragment)) return undefined;
  try {
    const [packed] = fragment.slice(MARK.length).split(/[^\w-]/);
    const bytes = Uint8Array.from(atob(packed.replace(/-/g, "+").replace(/_/g, "/")), (letter) =>
      letter.charCodeAt(0),
    );
    return { file: await pipe(bytes, new DecompressionStream("deflate")) };
  } catch {
    // The game explains a damaged link of either kind in the same words.
    return { challenge: "" };
  }
}
