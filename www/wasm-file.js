// The wasm's bytes, in a browser or in Node. The built site has packed-engine.js in its place.

import { download } from "./download.js";

export const WASM_FILE = "danzhu_bg.wasm";

/** @param {import("./types.js").WasmSource} [given] */
export function readWasm(given) {
  if (ArrayBuffer.isView(given) || given instanceof ArrayBuffer) return given;
  // Anything else is passed over, since `init` may be some promise's callback.
  const isNamed = typeof given === "string" || given instanceof URL;
  const source = isNamed ? given : new URL("../pkg/danzhu_bg.wasm", import.meta.url);
  const files = globalThis.process?.getBuiltinModule?.("node:fs");
  if (!files || /^(https?|data|blob):/.test(String(source))) return download(source);
  return files.promises.readFile(String(source).startsWith("file:") ? new URL(source) : source);
}

// This one is whole.

/** @type {(exports: object) => void} */
export const keepExports = () => {};

/** @type {((firstPart: Promise<void>) => Promise<void>) | undefined} */
export const loadLaterPart = undefined;
