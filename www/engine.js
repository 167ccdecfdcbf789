// Loads the wasm, in a browser or in Node.

import instantiate from "../pkg/danzhu.js";
import { withRetries } from "./waiting.js";
import { keepExports, loadLaterPart, readWasm, WASM_FILE } from "./wasm-file.js";

/** @type {Promise<void> | undefined} */
let loading;
let isReady = false;

/**
 * Loads the engine. Calling it again is harmless, and after a failure it tries again.
 * @overload
 * @param {import("./types.js").WasmSource | undefined} source
 * @returns {Promise<void>}
 */
/**
 * Loads the engine from the file beside this module.
 * @overload
 * @returns {Promise<void>}
 */
/** @param {import("./types.js").WasmSource} [source] */
export function init(source) {
  const isNamed = typeof source === "string" || source instanceof URL;
  loading ??= withRetries(isNamed ? String(source) : WASM_FILE, () => load(source)).catch(
    (error) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}

/** Only for an engine that comes in two parts. */
export const completeEngine = loadLaterPart && (() => loadLaterPart?.(init()));

export function requireEngine() {
  if (!isReady) throw new Error("The engine is not loaded yet: call `await init()` first");
}

/** @param {import("./types.js").WasmSource} [source] */
async function load(source) {
  // From bytes, so that a server which gives the wrong type for .wasm does no harm.
  keepExports(await instantiate({ module_or_path: await readWasm(source) }));
  isReady = true;
}
