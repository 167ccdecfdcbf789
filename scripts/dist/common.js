// What the builds of dist/ share.

import { cpSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { ROOT } from "../lib/run.js";
import { WASM_FILE } from "../lib/wasm.js";

/**
 * Empties a folder, and puts an engine's wasm in it.
 * @type {(folder: string, engine: string) => string}
 */
export function startFolder(folder, engine) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  cpSync(join(engine, WASM_FILE), join(folder, WASM_FILE));
  return folder;
}

/**
 * Bundles part of the shell against an engine whose wasm will lie beside the bundle.
 * @type {(engine: string, options: import("esbuild").BuildOptions) => Promise<unknown>}
 */
export function bundle(engine, options) {
  /** @type {import("esbuild").Plugin} */
  const releaseEngine = {
    name: "release engine",
    setup(bundler) {
      bundler.onResolve({ filter: /pkg\/danzhu\.js$/ }, () => ({
        path: join(engine, "danzhu.js"),
      }));
      bundler.onLoad({ filter: /www.wasm-file\.js$/ }, ({ path }) => ({
        contents: readFileSync(path, "utf8").replace(`../pkg/${WASM_FILE}`, `./${WASM_FILE}`),
      }));
    },
  };
  return build({
    absWorkingDir: ROOT,
    bundle: true,
    format: "esm",
    ...options,
    plugins: [releaseEngine, ...(options.plugins ?? [])],
  });
}
