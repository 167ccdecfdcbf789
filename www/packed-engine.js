// The built site's wasm, in place of wasm-file.js. It is in two parts: see scripts/lib/split-wasm.js.
//
// The first is packed with xz. Many static hosts offer gzip at best, and xz is a fifth smaller.

import { XzReadableStream } from "xz-decompress";
import { download } from "./download.js";
import { withRetries } from "./waiting.js";

export const WASM_FILE = "danzhu_bg.wasm.xz";
/** The build adds a digest, so that parts of two versions never meet. */
const LATER_FILE = "danzhu_later.wasm";

/** @type {WebAssembly.ModuleImports} */
let first = {};
/** @type {Record<string, any> | undefined} */
let later;
/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;

export async function readWasm() {
  const packed = new Blob([await download(new URL(WASM_FILE, import.meta.url))]);
  return new Response(new XzReadableStream(packed.stream())).arrayBuffer();
}

/** @param {object} exports Those of the first part. */
export function keepExports(exports) {
  first = { ...exports };
}

/** @param {Promise<void>} firstPart Settles once that has been instantiated. */
export async function loadLaterPart(firstPart) {
  compiling ??= withRetries(LATER_FILE, async () =>
    WebAssembly.compile(await download(new URL(LATER_FILE, import.meta.url))),
  ).catch((error) => {
    compiling = undefined;
    throw error;
  });
  const [module] = await Promise.all([compiling, firstPart]);
  const instance = later ? undefined : await WebAssembly.instantiate(module, { first });
  later ??= instance?.exports;
}

/** The engine cannot wait in the middle of a call. So a player who outruns the download blocks for it. */
function loadLaterPartNow() {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(LATER_FILE, import.meta.url), false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  const bytes = Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0));
  return new WebAssembly.Instance(new WebAssembly.Module(bytes), { first }).exports;
}

/** What the first part imports. */
export const laterImports = new Proxy(
  {},
  {
    get:
      (_, /** @type {string} */ name) =>
      (/** @type {unknown[]} */ ...values) => {
        later ??= loadLaterPartNow();
        return later[name](...values);
      },
  },
);
