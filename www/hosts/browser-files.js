// Files and text, to the player and from the player.

/** The engine refuses a file of over 4 MB, so there is no need to read much more of one. */
const MOST_BYTES = 5 << 20;

/** @type {(name: string, contents: string | Blob) => void} */
export function saveFile(name, contents) {
  const type = contents instanceof Blob ? contents.type : "application/json";
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @returns {Promise<File | undefined>} */
export function chooseFile() {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  // iOS may collect an input that is not in the page, and drop its file.
  document.body.append(input);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      input.remove();
      resolve(input.files?.[0]);
    };
    input.click();
  });
}

/** @param {Blob} file */
export const bytesOf = async (file) =>
  new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());

/**
 * Returns whether it is on the clipboard. There is none on a plain-http address, and there the
 * player is shown the text to copy.
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    window.prompt("", text);
    return false;
  }
}
