// dist/web: a page that can be installed, and that plays offline.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ROOT } from "../lib/run.js";
import { dropSimulation, WASM_FILE } from "../lib/wasm.js";
import { bundle, startFolder } from "./common.js";
import { writeEditor } from "./editor.js";
import { stamp } from "./stamp.js";

/** @type {import("7z-wasm").SevenZipModuleFactory} */
const SevenZip = createRequire(import.meta.url)("7z-wasm");
const TARGET = ["es2020", "safari15"];

/** @type {import("esbuild").Plugin} */
const packedWasm = {
  name: "packed wasm",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/wasm-file\.js$/ }, () => ({
      path: join(ROOT, "www/packed-wasm-file.js"),
    })),
};

/**
 * Replaces a file with its .xz.
 * @param {string} path
 */
async function pack(path) {
  const { FS, callMain } = await SevenZip({ print() {} });
  FS.writeFile("file", readFileSync(path));
  callMain(["a", "-txz", "-m0=LZMA2:lc=4:pb=0:fb=96", "file.xz", "file"]);
  writeFileSync(`${path}.xz`, FS.readFile("file.xz"));
  rmSync(path);
}

/** @type {(engine: string, editorEngine: string) => Promise<void>} */
export async function writeWeb(engine, editorEngine) {
  const folder = startFolder("web", engine);
  dropSimulation(join(folder, WASM_FILE));
  await pack(join(folder, WASM_FILE));
  await bundle(engine, {
    entryPoints: { game: "www/main.js", page: "www/page.css" },
    outdir: folder,
    minify: true,
    target: TARGET,
    plugins: [packedWasm],
  });
  const page = readFileSync(join(ROOT, "index.html"), "utf8")
    .replace(/^\s*<link\s+data-trunk[^>]*>\r?\n/gm, "")
    .replaceAll("www/main.js", "game.js")
    .replace("www/page.css", "page.css")
    .replace("</head>", '  <link rel="manifest" href="resource/web-app.json">\n  </head>');
  writeFileSync(join(folder, "index.html"), page);
  await writeEditor(editorEngine, join(folder, "editor"));
  await bundle("", {
    entryPoints: { sw: "www/service-worker.js" },
    outdir: folder,
    format: "iife",
    minify: true,
    target: TARGET,
  });
  cpSync(join(ROOT, "scripts/dist/stamp.js"), join(folder, "stamp.mjs"));
  stamp(folder);
}
