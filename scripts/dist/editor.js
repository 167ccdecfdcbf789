// The table editor: a page with its own engine, which reads the resources of the game beside it.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../lib/run.js";
import { bundle, startFolder } from "./common.js";

/** @type {(engine: string, folder: string) => Promise<void>} */
export async function writeEditor(engine, folder) {
  startFolder(folder, engine);
  for (const name of ["index.html", "editor.css"])
    cpSync(join(ROOT, "www/editor", name), join(folder, name));
  cpSync(join(ROOT, "docs/table.schema.json"), join(folder, "table.schema.json"));
  await bundle(engine, {
    entryPoints: { editor: "www/editor/main.js", "check-worker": "www/editor/check-worker.js" },
    outdir: folder,
    minify: true,
    target: "es2022",
    // jsonc-parser's `main` cannot be bundled.
    mainFields: ["module", "main"],
  });
}
