// dist/wechat and dist/douyin: projects for each host's developer tools.

import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import loadWabt from "wabt";
import { describe } from "../../www/errors.js";
import { Manifest } from "../../www/manifest.js";
import { PORTALS } from "../../www/publishers/portals.js";
import { ROOT, stop } from "../lib/run.js";
import { WASM_FILE } from "../lib/wasm.js";
import { bundle, listFiles, startFolder } from "./common.js";
import { checkSettings, noticeOf } from "./mini-game-settings.js";

const SOUNDS = { name: "sounds", root: "resource/audio/" };
/**
 * Each host's limit for a main package, and its game.json, with its switch for a JIT on iOS.
 * @type {Record<string, { megabytes: number, settings: Record<string, unknown> }>}
 */
const HOSTS = {
  wechat: { megabytes: 4, settings: { iOSHighPerformance: true, subpackages: [SOUNDS] } },
  douyin: { megabytes: 20, settings: { enableIOSHighPerformanceMode: true } },
};
/** With its subpackages. */
const WHOLE_MEGABYTES = 20;
const UPLOADABLE = "js json wasm br png jpg jpeg gif svg mp3 wav m4a aac ogg ttf txt".split(" ");
/** Everything that has been added to WebAssembly since 1.0, by wabt's names. */
const LATER_FEATURES =
  `exceptions mutable_globals sat_float_to_int sign_extension simd threads function_references
  multi_value tail_call bulk_memory reference_types annotations code_metadata gc memory64 multi_memory
  extended_const relaxed_simd`.split(/\s+/);

const FRIENDS_FOLDER = "openDataContext";
/** @type {import("esbuild").BuildOptions} */
const SCRIPT = { format: "cjs", banner: { js: '"use strict";' }, minify: true, target: "es2017" };

/** @param {string} engine */
export async function writeMiniGames(engine) {
  for (const host of /** @type {const} */ (["wechat", "douyin"])) {
    const folder = startFolder(host, engine);
    await writeMiniGame(engine, host, folder, join(ROOT, "mini-games.json")).catch((error) =>
      stop(`dist/${host}: ${error.message}`),
    );
  }
}

/**
 * Makes a package of a folder that has the wasm and the resources.
 * @type {(engine: string, host: "wechat" | "douyin", folder: string, settingsFile: string) => Promise<void>}
 */
export async function writeMiniGame(engine, host, folder, settingsFile) {
  const readJson = await jsonReader(engine);
  const resource = (/** @type {string} */ path) => join(folder, "resource", path.split("?")[0]);
  const manifest = readJson(resource("default.res.json"), (json) => new Manifest(json));
  const gamesFile = resource(manifest.find("games_json")?.url ?? "games.json");
  const games = readJson(gamesFile, (json) => json);
  const ids = games.games.flatMap((/** @type {any} */ it) =>
    [it.levels ?? [], it.tables ?? []].flat(),
  );
  const settings = readJson(settingsFile, (json) => checkSettings(json[host], host, ids));

  const notice = noticeOf(settings);
  if (notice.length > 0) {
    const lines = new Set([...notice, ...(games.notice ?? [])]);
    writeFileSync(gamesFile, JSON.stringify({ ...games, notice: [...lines] }));
  }
  const modules = [games.publisher ?? []].flat().filter((name) => !PORTALS.includes(name));
  await bundle(engine, {
    entryPoints: { game: "www/hosts/mini-game/main.js" },
    inject: ["www/hosts/mini-game/stand-ins.js"],
    outdir: folder,
    plugins: [configure(host, settings, modules.map(resource))],
    ...SCRIPT,
  });
  // They are in the bundle, and a host would take them for scripts of its own.
  for (const path of listFiles(join(folder, "resource")).filter((it) => /\.m?js$/.test(it)))
    rmSync(resource(path));

  /** @type {Record<string, unknown>} */
  const game = { deviceOrientation: "portrait", ...HOSTS[host].settings };
  if (host === "wechat" && settings.friends) {
    game.openDataContext = FRIENDS_FOLDER;
    const entryPoints = { index: "www/publishers/wechat-friends.js" };
    await bundle(engine, { entryPoints, outdir: join(folder, FRIENDS_FOLDER), ...SCRIPT });
  }
  if (game.subpackages) {
    // A subpackage must have an entry, though this one has no code.
    mkdirSync(join(folder, SOUNDS.root), { recursive: true });
    writeFileSync(join(folder, SOUNDS.root, "game.js"), "");
  }
  // The bundle is already as old a dialect as it needs to be.
  const setting = { es6: false, minified: false };
  const project = { appid: settings.appid, projectname: "danzhu", compileType: "game", setting };
  writeFileSync(join(folder, "project.config.json"), JSON.stringify(project, null, 2));
  writeFileSync(join(folder, "game.json"), JSON.stringify(game, null, 2));
  const faults = await findFaults(folder, HOSTS[host].megabytes);
  if (faults.length > 0) throw new Error(`it would not work:\n- ${faults.join("\n- ")}`);
}

/**
 * Reads files as the game does. An error, of the file's or of `check`'s, names the file.
 * @param {string} engine
 * @returns {Promise<<T>(path: string, check: (json: any) => T) => T>}
 */
async function jsonReader(engine) {
  const glue = await import(pathToFileURL(join(engine, "danzhu.js")).href);
  glue.initSync({ module: readFileSync(join(engine, WASM_FILE)) });
  return (path, check) => {
    try {
      return check(JSON.parse(glue.tidyJson(readFileSync(path))));
    } catch (error) {
      throw new Error(`${basename(path)}: ${describe(error)}`);
    }
  };
}

/**
 * Writes www/hosts/mini-game/configured.js. With nothing switched on, no code for ads is in the package.
 * @type {(host: string, settings: import("../../www/publishers/mini-game.js").Settings, modules: string[]) => import("esbuild").Plugin}
 */
function configure(host, settings, modules) {
  const { rewardedAd, interstitialAd, analytics, friends } = settings;
  const contents = [
    `export const settings = ${JSON.stringify(settings)};`,
    rewardedAd || interstitialAd || analytics || friends
      ? `export { default as hostPublisher } from "../../publishers/${host}.js";`
      : "export const hostPublisher = undefined;",
    `export const modules = [${modules.map((path) => `() => import(${JSON.stringify(path)})`)}];`,
  ].join("\n");
  return {
    name: "configuration",
    setup: (bundler) =>
      bundler.onLoad({ filter: /mini-game.configured\.js$/ }, () => ({ contents })),
  };
}

/**
 * Whatever in a package would stop it uploading, or starting on an old iPhone.
 * @param {string} folder
 * @param {number} [megabytes]
 */
export async function findFaults(folder, megabytes = HOSTS.wechat.megabytes) {
  const files = listFiles(folder);
  const faults = files
    .filter((path) => !UPLOADABLE.includes(extname(path).slice(1).toLowerCase()))
    .map((path) => `${path}: this type of file does not upload`);
  const main = files.filter((path) => !path.startsWith(SOUNDS.root));
  for (const { name, paths, limit } of [
    { name: "main", paths: main, limit: megabytes },
    { name: "whole", paths: files, limit: WHOLE_MEGABYTES },
  ]) {
    const bytes = paths.reduce((sum, path) => sum + statSync(join(folder, path)).size, 0);
    if (bytes > limit * 2 ** 20)
      faults.push(`the ${name} package is ${bytes} bytes, and must be under ${limit} MB`);
  }

  const wasm = readFileSync(join(folder, WASM_FILE));
  const globals = WebAssembly.Module.exports(new WebAssembly.Module(wasm)).filter(
    ({ kind }) => kind === "global",
  );
  faults.push(...globals.map(({ name }) => `${WASM_FILE} exports the global ${name}`));
  try {
    const features = Object.fromEntries(LATER_FEATURES.map((name) => [name, false]));
    (await loadWabt()).readWasm(wasm, { check: true, ...features }).validate();
  } catch (error) {
    faults.push(
      `${WASM_FILE} is not plain WebAssembly 1.0: ${String(error).split("\n").slice(0, 2).join(" ")}`,
    );
  }
  return faults;
}
