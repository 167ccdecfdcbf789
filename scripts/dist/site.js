// The site without any game: its page, its scripts and its engine. The kit adds a game to it.

import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { PORTALS } from "../../www/publishers/portals.js";
import { ROOT } from "../lib/run.js";
import { WASM_FILE, WASM_PARTS } from "../lib/wasm.js";
import { bundle, startFolder } from "./common.js";

/** @type {import("7z-wasm").SevenZipModuleFactory} */
const SevenZip = createRequire(import.meta.url)("7z-wasm");
const TARGET = ["es2020", "safari15"];

const PACKED_ENGINE = join(ROOT, "www/packed-engine.js");

/**
 * Makes the bundle load the wasm in its two parts.
 * @type {(laterFile: string) => import("esbuild").Plugin}
 */
const packedEngine = (laterFile) => ({
  name: "packed engine",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/wasm-file\.js$/ }, () => ({ path: PACKED_ENGINE }));
    bundler.onLoad({ filter: /packed-engine\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace("danzhu_later.wasm", laterFile),
    }));
    bundler.onLoad({ filter: /danzhu\.js$/ }, ({ path }) => ({
      contents: `import { laterImports } from ${JSON.stringify(PACKED_ENGINE)};
        ${readFileSync(path, "utf8").replace('"./danzhu_bg.js":', "later: laterImports, $&")}`,
    }));
  },
});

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

/** @type {(engine: string, folder: string) => Promise<void>} */
export async function writeBareSite(engine, folder) {
  startFolder(folder, engine);
  const [first, later] = WASM_PARTS.map((name) => readFileSync(join(engine, name)));
  const digest = createHash("sha256").update(first).update(later).digest("hex");
  const laterFile = `danzhu_later_${digest.slice(0, 8)}.wasm`;
  writeFileSync(join(folder, laterFile), later);
  writeFileSync(join(folder, WASM_FILE), first);
  await pack(join(folder, WASM_FILE));
  await bundle(engine, {
    entryPoints: { game: "www/main.js", page: "www/page.css" },
    outdir: folder,
    minify: true,
    target: TARGET,
    plugins: [packedEngine(laterFile)],
  });
  await bundle("", {
    entryPoints: PORTALS.map((name) => `www/publishers/${name}.js`),
    outdir: join(folder, "publishers"),
    minify: true,
    target: TARGET,
  });
  const page = readFileSync(join(ROOT, "index.html"), "utf8")
    .replace(/^\s*<link\s+data-trunk[^>]*>\r?\n/gm, "")
    .replaceAll("www/main.js", "game.js")
    .replace("www/page.css", "page.css")
    .replace("</head>", '  <link rel="manifest" href="resource/web-app.json">\n  </head>');
  writeFileSync(join(folder, "index.html"), page);
  await bundle("", {
    entryPoints: { sw: "www/service-worker.js" },
    outdir: folder,
    format: "iife",
    minify: true,
    target: TARGET,
  });
}
