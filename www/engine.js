// Loads the wasm, in a browser or in Node.

import instantiate from "../pkg/danzhu.js";
import { STALL_MS, within, withRetries } from "./waiting.js";

/** @type {Promise<void> | undefined} */
let loading;
let isReady = false;

/**
 * Loads the engine. Calling it again is harmless, and after a failure it tries again.
 * @returns {Promise<void>}
 */
export function init() {
  loading ??= withRetries("danzhu_bg.wasm", load).catch((error) => {
    loading = undefined;
    throw error;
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

/**
 * A slow download may take as long as it likes. One that stalls is given up.
 * @param {URL} url
 */
export async function download(url) {
  const request = new AbortController();
  try {
    const response = await within(fetch(url, { signal: request.signal }), STALL_MS);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const reader = response.body?.getReader();
    const chunks = [];
    while (reader) {
      const { value } = await within(reader.read(), STALL_MS);
      if (!value) break;
      chunks.push(value);
    }
    return await new Blob(chunks).arrayBuffer();
  } catch (error) {
    request.abort();
    throw error;
  }
}
