// What the builds of dist/ share.

import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { build } from "esbuild";
import { ROOT } from "../lib/run.js";
import { WASM_FILE } from "../lib/wasm.js";

/**
 * Empties a folder of dist/, and puts the wasm and the resources in it.
 * @param {string} name
 * @param {string} engine The folder of the wasm and its glue.
 */
export function startFolder(name, engine, resources = join(ROOT, "resource")) {
  const folder = resolve(ROOT, "dist", name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  cpSync(join(engine, WASM_FILE), join(folder, WASM_FILE));
  // Without what file managers leave behind.
  cpSync(resources, join(folder, "resource"), {
    recursive: true,
    filter: (path) => !/[\\/](\.[^\\/]*|Thumbs\.db)$/.test(path),
  });
  return folder;
}

/**
 * Every file in a folder, as sorted relative paths with forward slashes.
 * @param {string} folder
 */
export function listFiles(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return paths
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.split(sep).join("/"))
    .sort();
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
