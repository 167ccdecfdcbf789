// dist/npm: the package, with its types and the default resources.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { ROOT, runPackage } from "../lib/run.js";
import { bundle, listFiles, startFolder } from "./common.js";

/** The declarations that the entry's own refer to. */
const TYPES = ["index", "engine", "game", "types", "verify", "hosts/mount"];

/** @param {string} engine */
export async function writeNpm(engine) {
  const folder = startFolder("npm", engine);
  const urls = listFiles(join(folder, "resource")).map(
    (path) =>
      `${JSON.stringify(path)}: new URL(${JSON.stringify(`./resource/${path}`)}, import.meta.url),`,
  );
  const contents = `export const locateDefault = (url) => ({${urls.join("")}})[url];`;
  await bundle(engine, {
    entryPoints: ["www/index.js"],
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
