// Bundling a game's own publishers, which may import other modules.

import { join } from "node:path";
import { build } from "esbuild";

/** @import { Fault, Project } from "./project.js" */

/** @type {(project: Project, path: string) => Promise<Uint8Array>} For a browser. */
export async function bundlePublisher({ root }, path) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [join(root, path)],
    bundle: true,
    format: "esm",
    target: ["es2020", "safari15"],
    write: false,
    logLevel: "silent",
  });
  return outputFiles[0].contents;
}

/** @type {(error: any) => Fault[]} What esbuild has thrown. Any other error is thrown again. */
export function bundlingFaults(error) {
  if (!error?.errors) throw error;
  return error.errors.map((/** @type {import("esbuild").Message} */ { location, text }) => ({
    file: location ? `${location.file}:${location.line}` : "publisher",
    message: text,
  }));
}
