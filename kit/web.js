// A game as a site that can be installed, and that plays offline.

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isFile, PACKAGE, RUNTIME, writeFile } from "./files.js";
import { MANIFEST, manifestText } from "./manifest.js";
import { ICONS } from "./project.js";
import { bundlePublisher, bundlingFaults } from "./publishers.js";
import { stamp } from "./stamp.js";

/** @import { Fault, Project } from "./project.js" */

/**
 * @typedef {object} SiteOptions
 * @property {boolean} [hasEditor]
 * @property {string} [storageKey]
 * @property {string} [portal] Its publisher goes before the game's own.
 */

const WEB_APP = "web-app.json";

/** @param {string} text */
const escapeHtml = (text) => text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);

/** @type {(project: Project, options: SiteOptions) => Record<string, string>} The page and its styles, by file. */
export function pageOf({ brand }, { hasEditor, storageKey }) {
  const { title, colours, languages } = brand;
  const read = (/** @type {string} */ name) => readFileSync(join(RUNTIME, "site", name), "utf8");
  const settings = [
    'id="game"',
    ...(hasEditor ? ['data-editor="editor/"'] : []),
    ...(storageKey ? [`data-storage-key="${escapeHtml(storageKey)}"`] : []),
  ];
  return {
    "index.html": read("index.html")
      .replace('lang="en"', () => `lang="${escapeHtml(languages[0] ?? "en")}"`)
      .replace(/(?<=<title>).*(?=<\/title>)/, () => escapeHtml(title))
      .replace(/(?<=name="theme-color" content=")#\w+/, colours.background)
      .replace('id="game"', () => settings.join(" ")),
    "page.css": `${read("page.css")}html,body{background:${colours.background};color:${colours.text};accent-color:${colours.trim}}\n`,
  };
}

/** @type {(project: Project) => string | Buffer} What a browser installs it as: the game's own file, if it has one. */
export function webAppOf({ root, brand: { title, colours } }) {
  if (isFile(join(root, WEB_APP))) return readFileSync(join(root, WEB_APP));
  const icons = ICONS.map((src) => ({
    src,
    sizes: src.replace(/\D*(\d+).*/, "$1x$1"),
    type: "image/png",
  }));
  const { background } = colours;
  return JSON.stringify(
    {
      name: title,
      start_url: "../",
      scope: "../",
      display: "standalone",
      background_color: background,
      theme_color: background,
      icons,
    },
    null,
    2,
  );
}

/** @type {(project: Project, folder: string, options: SiteOptions) => Promise<Fault[]>} */
export async function writeSite(project, folder, options) {
  const { root, games } = project;
  const resource = (/** @type {string} */ path) => join(folder, "resource", path);
  cpSync(join(RUNTIME, "site"), folder, { recursive: true });
  if (options.hasEditor)
    cpSync(join(RUNTIME, "editor"), join(folder, "editor"), { recursive: true });
  for (const [name, text] of Object.entries(pageOf(project, options)))
    writeFile(join(folder, name), text);

  const { manifest, files } = project.shipped();
  for (const path of [...files, ...ICONS.filter((icon) => isFile(join(root, icon)))])
    writeFile(resource(path), readFileSync(join(root, path)));
  writeFile(resource(MANIFEST), manifestText(manifest));
  writeFile(resource(WEB_APP), webAppOf(project));
  if (games && options.portal) {
    const portal =
      project.publishers.find((name) => name.startsWith(`${options.portal}-`)) ?? options.portal;
    writeFile(
      resource(games.file),
      JSON.stringify({ ...games.json, publisher: [portal, ...project.modules()] }),
    );
  }
  try {
    for (const path of project.modules())
      writeFile(resource(path), await bundlePublisher(project, path));
  } catch (error) {
    return bundlingFaults(error);
  }
  cpSync(join(PACKAGE, "kit/stamp.js"), join(folder, "stamp.mjs"));
  stamp(folder);
  return [];
}
