// Running other programs.

import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

/**
 * Runs a program in the project's folder, and returns whether it succeeded.
 * @type {(program: string, args: string[], options?: Options) => boolean}
 */
export function attempt(program, args, options) {
  return spawnSync(program, args, { cwd: ROOT, stdio: "inherit", ...options }).status === 0;
}

/**
 * Runs a program, and stops the script if it fails.
 * @type {(program: string, args: string[], options?: Options) => void}
 */
export function run(program, args, options) {
  if (!attempt(program, args, options)) stop(`Failed: ${program} ${args.join(" ")}`);
}

/**
 * What a program prints, or nothing if it fails.
 * @type {(program: string, args: string[], options?: Options) => string | undefined}
 */
export function ask(program, args, options) {
  const { status, stdout } = spawnSync(program, args, {
    cwd: ROOT,
    maxBuffer: 2 ** 28,
    ...options,
  });
  return status === 0 ? String(stdout).trim() : undefined;
}

/**
 * Runs a command that one of the npm packages provides.
 * @type {(script: string, args: string[]) => void}
 */
export function runPackage(script, args) {
  run(process.execPath, [join(ROOT, "node_modules", script), ...args]);
}

/**
 * The first of these programs that is on the PATH.
 * @param {string[]} names
 */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + suffix)))
    .find(isProgram);
}

/** @param {string} path */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(`\n${message}`);
  process.exit(1);
}
