// Loads the wasm, in a browser or in Node.

import instantiate from "../pkg/danzhu.js";

/** @type {Promise<void> | undefined} */
let loading;
let isReady = false;

/**
 * Loads the engine. Calling it again is harmless, and after a failure it tries again.
 * @returns {Promise<void>}
 */
export function init() {
  loading ??= load().catch((cause) => {
    loading = undefined;
    throw new Error(`Could not load danzhu_bg.wasm: ${cause.message}`, { cause });
  });
  return loading;
}

export function requireEngine() {
  if (!isReady) throw new Error("The engine is not loaded yet: call `await init()` first");
}

async function load() {
  const url = new URL("../pkg/danzhu_bg.wasm", import.meta.url);
  const files =
    url.protocol === "file:" ? globalThis.process?.getBuiltinModule("node:fs") : undefined;
  // From bytes, so that a server which gives the wrong type for .wasm does no harm.
  await instantiate({
    module_or_path: files ? await files.promises.readFile(url) : await download(url),
  });
  isReady = true;
}

/** @param {URL} url */
export async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}
