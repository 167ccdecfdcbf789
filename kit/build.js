// `danzhu-kit build`: a site, each mini game, and a zip for each portal that is asked for.

import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { zipSync } from "fflate";
import { isFile, KitError, listFiles, writeFile } from "./files.js";
import { FOLDERS } from "./manifest.js";
import { hostsOf, writeMiniGame } from "./mini-games.js";
import { writeSite } from "./web.js";

/** @import { Fault, Project } from "./project.js" */
/** @import { SiteOptions } from "./web.js" */

/** Each portal's publisher, and its limits. */
export const ZIPS = {
  poki: { portal: "poki", files: Number.POSITIVE_INFINITY, megabytes: Number.POSITIVE_INFINITY },
  crazygames: { portal: "crazygames", files: 1500, megabytes: 250 },
  itch: { portal: undefined, files: 1000, megabytes: 500 },
};

/** @type {(path: string, folder: string) => boolean} */
const isWithin = (path, folder) => `${path}${sep}`.startsWith(`${folder}${sep}`);

/** @type {(project: Project, folder: string) => void} A build replaces a whole folder, so that has to be an earlier build. */
function checkReplaceable({ folder: source }, folder) {
  const files = listFiles(folder);
  const isBuild = files.length === 0 || files.some((path) => path.startsWith("danzhu_bg.wasm"));
  if (!isBuild || isFile(folder) || isWithin(source, folder))
    throw new KitError(
      `${folder} is not an earlier build, so it is left as it is. Choose another folder with -o.`,
    );
}

/** @type {(project: Project, name: keyof typeof ZIPS, site: string, options: SiteOptions) => Promise<Fault[]>} */
async function writeZip(project, name, site, options) {
  const { portal, files: mostFiles, megabytes } = ZIPS[name];
  const faults = await writeSite(project, site, { ...options, portal });
  // In a portal's frame nothing is kept for offline play.
  const isWanted = (/** @type {string} */ path) =>
    !/^(sw\.js|stamp\.mjs)$/.test(path) &&
    (!path.startsWith("publishers/") || path.startsWith(`publishers/${name}`));
  const paths = listFiles(site).filter(isWanted);
  const zip = zipSync(
    Object.fromEntries(paths.map((path) => [path, readFileSync(join(site, path))])),
  );
  writeFile(`${site}.zip`, zip);
  if (paths.length > mostFiles || zip.length > megabytes * 2 ** 20)
    faults.push({
      file: `${name}.zip`,
      message: `the portal takes ${mostFiles} files and ${megabytes} MB at most`,
    });
  return faults;
}

/**
 * Each target is put in its place only if it has no faults.
 * @param {Project} project
 * @param {string} out
 * @param {SiteOptions & { targets?: string[], zips?: (keyof typeof ZIPS)[] }} [options]
 * @returns {Promise<{ written: string[], faults: Fault[] }>}
 */
export async function build(project, out, { targets, zips = [], ...site } = {}) {
  const taken = Object.keys(FOLDERS).find((name) =>
    isWithin(resolve(out), join(project.root, name)),
  );
  if (taken)
    throw new KitError(`${out} is among the game's own ${taken}. Choose another folder with -o.`);
  if (project.faults.length > 0) return { written: [], faults: project.faults };
  /** @type {[string, (path: string) => Promise<Fault[]>][]} */
  const all = [["web", (path) => writeSite(project, path, site)]];
  for (const host of hostsOf(project))
    all.push([host, (path) => writeMiniGame(project, host, path)]);
  const writers = all.filter(([name]) => targets?.includes(name) ?? true);
  for (const [name] of writers) checkReplaceable(project, resolve(out, name));
  for (const name of new Set(zips))
    writers.push([
      `${name}.zip`,
      (path) => writeZip(project, name, path.replace(/\.zip$/, ""), site),
    ]);

  mkdirSync(out, { recursive: true });
  const scratch = mkdtempSync(resolve(out, ".building-"));
  /** @type {{ written: string[], faults: Fault[] }} */
  const result = { written: [], faults: [] };
  try {
    for (const [name, write] of writers) {
      const faults = await write(join(scratch, name));
      result.faults.push(...faults);
      if (faults.length > 0) continue;
      rmSync(join(out, name), { recursive: true, force: true });
      renameSync(join(scratch, name), join(out, name));
      result.written.push(join(out, name));
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
  return result;
}
