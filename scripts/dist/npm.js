// dist/npm: the package, with its types and the default resources.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "../../kit/files.js";
import { ROOT, runPackage } from "../lib/run.js";
import { bundle, startFolder } from "./common.js";

/** The declarations that the entry's own refer to. */
const TYPES = ["index", "core", "engine", "game", "types", "verify"];

/** @param {string} engine */
export async function writeNpm(engine) {
  const folder = startFolder(join(ROOT, "dist/npm"), engine);
  const paths = listFiles(join(ROOT, "resource"));
  for (const path of paths) cpSync(join(ROOT, "resource", path), join(folder, "resource", path));
  // Vite would make a small file a data: URL, which a page's Content-Security-Policy may forbid.
  const urls = paths.map(
    (path) =>
      `${JSON.stringify(path)}: new URL(${JSON.stringify(`./resource/${path}?no-inline`)}, import.meta.url),`,
  );
  const contents = `export const locateDefault = (url) => ({${urls.join("")}})[url];`;
  await bundle(engine, {
    entryPoints: ["www/index.js", "www/core.js"],
    outdir: folder,
    target: "es2022",
    plugins: [
      {
        name: "default resources",
        setup: (bundler) =>
          bundler.onLoad({ filter: /default-resources\.js$/ }, () => ({ contents })),
      },
    ],
  });
  cpSync(join(ROOT, "docs/table.schema.json"), join(folder, "table.schema.json"));
  runPackage("typescript/bin/tsc", ["--project", "scripts/tsconfig.package.json"]);
  for (const name of TYPES)
    cpSync(join(ROOT, "target/types", `${name}.d.ts`), join(folder, `${name}.d.ts`));
}
