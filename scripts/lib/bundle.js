// Writes the folders of dist/.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { ROOT, runPackage } from "./run.js";
import { buildReleaseWasm, WASM_FILE } from "./wasm.js";

/**
 * Points the shell at the release engine, whose wasm lies beside the bundle.
 * @param {string} engine
 * @returns {import("esbuild").Plugin}
 */
function releaseEngine(engine) {
  return {
    name: "release engine",
    setup(bundler) {
      bundler.onResolve({ filter: /pkg\/danzhu_engine\.js$/ }, () => ({
        path: join(engine, "danzhu_engine.js"),
      }));
      bundler.onLoad({ filter: /www.engine\.js$/ }, ({ path }) => ({
        contents: readFileSync(path, "utf8").replace(`../pkg/${WASM_FILE}`, `./${WASM_FILE}`),
      }));
    },
  };
}

/** @param {string} name */
function freshFolder(name) {
  const folder = join(ROOT, "dist", name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** @param {string} engine */
async function writeWeb(engine) {
  const folder = freshFolder("web");
  await build({
    absWorkingDir: ROOT,
    entryPoints: { game: "www/main.js", page: "www/page.css" },
    outdir: folder,
    bundle: true,
    minify: true,
    format: "esm",
    target: ["es2020", "safari15"],
    plugins: [releaseEngine(engine)],
  });
  const page = readFileSync(join(ROOT, "index.html"), "utf8")
    .replace(/^\s*<link\s+data-trunk[^>]*>\n/gm, "")
    .replaceAll("www/main.js", "game.js")
    .replace("www/page.css", "page.css");
  writeFileSync(join(folder, "index.html"), page);
  cpSync(join(engine, WASM_FILE), join(folder, WASM_FILE));
  cpSync(join(ROOT, "resource"), join(folder, "resource"), { recursive: true });
}

/** @param {string} engine */
async function writeNpm(engine) {
  const folder = freshFolder("npm");
  await build({
    absWorkingDir: ROOT,
    entryPoints: ["www/index.js"],
    outdir: folder,
    bundle: true,
    format: "esm",
    target: "es2022",
    plugins: [releaseEngine(engine)],
  });
  cpSync(join(engine, WASM_FILE), join(folder, WASM_FILE));
  cpSync(join(ROOT, "resource"), join(folder, "resource"), { recursive: true });
  runPackage("typescript/bin/tsc", ["--project", "scripts/tsconfig.package.json"]);
}

export async function writeDist() {
  const engine = buildReleaseWasm();
  await writeWeb(engine);
  await writeNpm(engine);
}
