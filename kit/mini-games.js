// A game as a project for WeChat's or Douyin's developer tools.

import { readFileSync, statSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { build } from "esbuild";
import { describe } from "../www/errors.js";
import { readJson } from "./engine.js";
import { isFile, listFiles, PACKAGE, RUNTIME, WASM_FILE, writeFile } from "./files.js";
import { MANIFEST } from "./manifest.js";
import { checkSettings, noticeOf } from "./mini-game-settings.js";
import { bundlingFaults } from "./publishers.js";

/** @import { Settings } from "../www/publishers/mini-game.js" */
/** @import { Fault, Project } from "./project.js" */
/** @typedef {keyof typeof HOSTS} HostName */
/** @typedef {{ name: string, root: string }} Subpackage */

const MB = 2 ** 20;
const MAIN_MEGABYTES = 4;
/** Each host's limit with subpackages, its word for those, and its switch for a JIT on iOS. */
export const HOSTS = {
  wechat: {
    megabytes: 30,
    splitKey: "subpackages",
    jitKey: "iOSHighPerformance",
    testId: "touristappid",
  },
  douyin: {
    megabytes: 20,
    splitKey: "subPackages",
    jitKey: "enableIOSHighPerformanceMode",
    testId: "testAppId",
  },
};
export const SETTINGS = "mini-games.json";
export const TEST_SETTINGS = Object.fromEntries(
  Object.entries(HOSTS).map(([host, { testId }]) => [host, { appid: testId }]),
);
const UPLOADABLE = "js json wasm br png jpg jpeg gif svg mp3 wav m4a aac ogg ttf txt".split(" ");
/** The game can start without these, so they are the first to leave the main package. */
const LEAST_URGENT = ["audio", "archive"];
/** Left in the main package for game.json, and for the list of subpackages, in bytes. */
const MARGIN = 4096;

const FRIENDS_FOLDER = "openDataContext";
/** @type {import("esbuild").BuildOptions} */
const SCRIPT = {
  bundle: true,
  format: "cjs",
  banner: { js: '"use strict";' },
  minify: true,
  target: "es2017",
  logLevel: "silent",
};

/** @type {(project: Project) => Record<string, unknown>} With no file, each host has its test id. */
function settingsOf({ folder }) {
  if (isFile(join(folder, SETTINGS))) return readJson(join(folder, SETTINGS));
  return TEST_SETTINGS;
}

/** @type {(project: Project) => HostName[]} One that mini-games.json gives as `false` is not built. */
export function hostsOf(project) {
  const hosts = /** @type {HostName[]} */ (Object.keys(HOSTS));
  try {
    return hosts.filter((host) => settingsOf(project)[host] !== false);
  } catch {
    // Building each says what is wrong with the file.
    return hosts;
  }
}

/** @type {(folder: string, paths: string[]) => number} */
const bytesOf = (folder, paths) =>
  paths.reduce((sum, path) => sum + statSync(join(folder, path)).size, 0);

/** @type {(folder: string) => Subpackage[]} Folders of resources leave the main package until it fits. */
function split(folder) {
  const files = listFiles(folder);
  const names = new Set(files.flatMap((path) => /^resource\/([^/]+)\//.exec(path)?.[1] ?? []));
  const candidates = [...names].map((name) => {
    const root = `resource/${name}/`;
    const bytes = bytesOf(
      folder,
      files.filter((path) => path.startsWith(root)),
    );
    return { name, root, bytes, urgency: LEAST_URGENT.includes(name) ? 0 : 1 };
  });
  let excess = bytesOf(folder, files) + MARGIN - MAIN_MEGABYTES * MB;
  const subpackages = [];
  for (const { name, root, bytes } of candidates.sort(
    (a, b) => a.urgency - b.urgency || b.bytes - a.bytes,
  )) {
    if (excess > 0) subpackages.push({ name, root });
    excess -= bytes;
  }
  return subpackages;
}

/** @type {(project: Project, folder: string, settings: Settings) => void} */
function writeResources(project, folder, settings) {
  const { manifest, files } = project.shipped();
  const resource = (/** @type {string} */ path) => join(folder, "resource", path);
  for (const path of files) writeFile(resource(path), readFileSync(join(project.root, path)));
  // Without their spaces, since a package is measured as it is.
  for (const { file, json } of [...project.sources, ...project.languages])
    writeFile(resource(file), JSON.stringify(json));
  writeFile(resource(MANIFEST), JSON.stringify(manifest));
  if (!project.games) return;
  const { file, json } = project.games;
  const notice = [...new Set([...noticeOf(settings), ...(json.notice ?? [])])];
  writeFile(resource(file), JSON.stringify({ ...json, notice }));
}

/**
 * Returns whatever would stop it from uploading.
 * @type {(project: Project, host: HostName, folder: string) => Promise<Fault[]>}
 */
export async function writeMiniGame(project, host, folder) {
  /** @type {Settings} */
  let settings;
  try {
    settings = checkSettings(settingsOf(project)[host], host, project.games?.needs.tables ?? []);
  } catch (error) {
    return [{ file: SETTINGS, message: describe(error) }];
  }
  writeFile(join(folder, WASM_FILE), readFileSync(join(RUNTIME, "mini-game", WASM_FILE)));
  writeResources(project, folder, settings);

  /** @type {Record<string, unknown>} */
  const game = { deviceOrientation: "portrait", [HOSTS[host].jitKey]: true };
  if (host === "wechat" && settings.friends) {
    game.openDataContext = FRIENDS_FOLDER;
    const entryPoints = { index: join(PACKAGE, "www/publishers/wechat-friends.js") };
    await build({ entryPoints, outdir: join(folder, FRIENDS_FOLDER), ...SCRIPT });
  }
  const modules = project.modules().map((path) => join(project.root, path));
  const writeScript = (/** @type {Subpackage[]} */ subpackages) =>
    build({
      absWorkingDir: project.root,
      entryPoints: { game: join(PACKAGE, "www/hosts/mini-game/main.js") },
      inject: [join(PACKAGE, "www/hosts/mini-game/stand-ins.js")],
      outdir: folder,
      plugins: [configure(host, settings, modules, subpackages)],
      ...SCRIPT,
    });
  try {
    await writeScript([]);
  } catch (error) {
    return bundlingFaults(error);
  }
  // Only now is the script's own size known.
  const subpackages = split(folder);
  if (subpackages.length > 0) {
    await writeScript(subpackages);
    game[HOSTS[host].splitKey] = subpackages;
    // A subpackage must have an entry, though these have no code.
    for (const { root } of subpackages) writeFile(join(folder, root, "game.js"), "");
  }

  // The bundle is already as old a dialect as it needs to be.
  const setting = { es6: false, minified: false };
  const config = {
    appid: settings.appid,
    projectname: project.brand.title || basename(project.folder),
    compileType: "game",
    setting,
  };
  writeFile(join(folder, "project.config.json"), JSON.stringify(config, null, 2));
  writeFile(join(folder, "game.json"), JSON.stringify(game, null, 2));
  return findFaults(folder, host);
}

/**
 * Writes www/hosts/mini-game/configured.js. With nothing switched on, no code for ads is in the package.
 * @type {(host: string, settings: Settings, modules: string[], subpackages: Subpackage[]) => import("esbuild").Plugin}
 */
function configure(host, settings, modules, subpackages) {
  const { rewardedAd, interstitialAd, analytics, friends } = settings;
  const contents = [
    `export const settings = ${JSON.stringify(settings)};`,
    `export const subpackages = ${JSON.stringify(subpackages)};`,
    rewardedAd || interstitialAd || analytics || friends
      ? `export { default as hostPublisher } from "../../publishers/${host}.js";`
      : "export const hostPublisher = undefined;",
    `export const modules = [${modules.map((path) => `() => import(${JSON.stringify(path)})`)}];`,
  ].join("\n");
  return {
    name: "configuration",
    setup(bundler) {
      bundler.onLoad({ filter: /mini-game.configured\.js$/ }, () => ({ contents }));
      bundler.onResolve({ filter: /pkg\/danzhu\.js$/ }, () => ({
        path: join(RUNTIME, "mini-game/danzhu.js"),
      }));
    },
  };
}

/** @type {(folder: string, host: HostName) => Fault[]} */
export function findFaults(folder, host) {
  const files = listFiles(folder);
  const faults = files
    .filter((path) => !UPLOADABLE.includes(extname(path).slice(1).toLowerCase()))
    .map((path) => ({
      file: path.replace("resource/", ""),
      message: `${host} does not take this type of file`,
    }));
  /** @type {Subpackage[]} */
  const subpackages = readJson(join(folder, "game.json"))[HOSTS[host].splitKey] ?? [];
  const main = files.filter((path) => !subpackages.some(({ root }) => path.startsWith(root)));
  const megabytes = (/** @type {string[]} */ paths) => (bytesOf(folder, paths) / MB).toFixed(2);
  for (const { name, paths, limit } of [
    { name: "main", paths: main, limit: MAIN_MEGABYTES },
    { name: "whole", paths: files, limit: HOSTS[host].megabytes },
  ]) {
    if (bytesOf(folder, paths) <= limit * MB) continue;
    const own = paths.filter((path) => path !== WASM_FILE);
    const [largest] = own.sort((a, b) => bytesOf(folder, [b]) - bytesOf(folder, [a]));
    const advice = `Its largest file is ${largest.replace("resource/", "")}, at ${megabytes([largest])} MB`;
    faults.push({
      file: host,
      message: `the ${name} package is ${megabytes(paths)} MB, and must be under ${limit} MB. ${advice}`,
    });
  }
  return faults;
}
