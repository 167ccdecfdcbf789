// The wasm's bytes, in a browser or in Node. The built site has packed-engine.js in its place.

import { download } from "./download.js";

export const WASM_FILE = "danzhu_bg.wasm";

export function readWasm() {
  const url = new URL("../pkg/danzhu_bg.wasm", import.meta.url);
  const files =
    url.protocol === "file:" ? globalThis.process?.getBuiltinModule("node:fs") : undefined;
  return files ? files.promises.readFile(url) : download(url);
}

// This one is whole.

/** @type {(exports: object) => void} */
export const keepExports = () => {};

/** @type {((firstPart: Promise<void>) => Promise<void>) | undefined} */
export const loadLaterPart = undefined;
