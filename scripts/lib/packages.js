// Installs the npm packages. Scripts call this before they import any.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./run.js";

/** @param {string} path */
const readJson = (path) =>
  existsSync(join(ROOT, path)) ? JSON.parse(readFileSync(join(ROOT, path), "utf8")) : {};

export function setUpPackages() {
  const { dependencies, devDependencies } = readJson("package.json");
  const wanted = Object.entries({ ...dependencies, ...devDependencies });
  if (
    wanted.every(
      ([name, version]) => readJson(`node_modules/${name}/package.json`).version === version,
    )
  )
    return;
  console.log("Installing the npm packages");
  const flags = [
    "--include=dev",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
    "--loglevel=error",
  ];
  run("npm", ["ci", ...flags], { shell: process.platform === "win32" });
}
