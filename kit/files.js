// The kit's own folders, and small jobs with files.

import { mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { packagePath } from "../www/manifest.js";

/** The package, or the repository. */
export const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
/** What has been compiled ahead, so that the kit needs no Rust. scripts/dist/kit.js writes it. */
export const RUNTIME = join(PACKAGE, "dist/kit");
export const WASM_FILE = "danzhu_bg.wasm";

/** A mistake of the user's. Its message is all that they need to see. */
export class KitError extends Error {}

/**
 * Every file in a folder, as sorted relative paths with forward slashes. What file managers leave
 * behind is passed over.
 * @type {(folder: string) => string[]}
 */
export function listFiles(folder) {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  const names = readdirSync(folder).filter((name) => !/^(\.|Thumbs\.db$)/.test(name));
  return names
    .flatMap((name) =>
      isFile(join(folder, name))
        ? name
        : listFiles(join(folder, name)).map((path) => `${name}/${path}`),
    )
    .sort();
}

/** @param {string} path */
export const isFile = (path) => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

/** @type {(path: string, contents: string | Uint8Array) => void} */
export function writeFile(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

/**
 * The file that a manifest's URL names, or nothing if it is on another site.
 * @param {string} url
 */
export function pathOfUrl(url) {
  if (/^(https?:|data:|\/\/)/.test(url)) return undefined;
  return packagePath(url).replace(/^resource\//, "");
}
