// dist/web: a page that can be installed, and that plays offline.

import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../lib/run.js";
import { bundle, listFiles, startFolder } from "./common.js";

const TARGET = ["es2020", "safari15"];

/** @param {string} engine */
export async function writeWeb(engine) {
  const folder = startFolder("web", engine);
  await bundle(engine, {
    entryPoints: { game: "www/main.js", page: "www/page.css" },
    outdir: folder,
    minify: true,
    target: TARGET,
  });
  const page = readFileSync(join(ROOT, "index.html"), "utf8")
    .replace(/^\s*<link\s+data-trunk[^>]*>\r?\n/gm, "")
    .replaceAll("www/main.js", "game.js")
    .replace("www/page.css", "page.css")
    .replace("</head>", '  <link rel="manifest" href="manifest.webmanifest">\n  </head>');
  writeFileSync(join(folder, "index.html"), page);

  const name = /<title>(.*)<\/title>/.exec(page)?.[1];
  const colour = /name="theme-color" content="(.*?)"/.exec(page)?.[1];
  const icons = [192, 512].map((side) => ({
    src: `resource/images/icon-${side}.png`,
    sizes: `${side}x${side}`,
    type: "image/png",
  }));
  const manifest = {
    name,
    start_url: "./",
    display: "standalone",
    background_color: colour,
    theme_color: colour,
    icons,
  };
  writeFileSync(join(folder, "manifest.webmanifest"), JSON.stringify(manifest, null, 2));
  await stampVersion(folder);
}

/**
 * Names a folder's version after its contents, and writes the service worker that keeps it.
 * @param {string} folder
 */
export async function stampVersion(folder) {
  rmSync(join(folder, "sw.js"), { force: true });
  /** @param {string} path */
  const digest = (path) =>
    `sha256-${createHash("sha256")
      .update(readFileSync(join(folder, path)))
      .digest("base64")}`;
  const build = createHash("sha256")
    .update(
      listFiles(folder)
        .map((path) => path + digest(path))
        .join(),
    )
    .digest("hex")
    .slice(0, 16);
  const page = join(folder, "index.html");
  writeFileSync(
    page,
    readFileSync(page, "utf8").replace(/<html( data-build="\w+")?/, `<html data-build="${build}"`),
  );

  // The page is fetched as the folder, since some servers redirect index.html there.
  const files = Object.fromEntries(
    listFiles(folder).map((path) => [path === "index.html" ? "./" : encodeURI(path), digest(path)]),
  );
  await bundle("", {
    entryPoints: { sw: "www/service-worker.js" },
    outdir: folder,
    format: "iife",
    minify: true,
    target: TARGET,
    banner: { js: `self.BUILD="${build}";self.FILES=${JSON.stringify(files)};` },
  });
}
