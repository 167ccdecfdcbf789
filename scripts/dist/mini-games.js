// dist/wechat and dist/douyin: projects for each host's developer tools.

import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import loadWabt from "wabt";
import { ROOT, stop } from "../lib/run.js";
import { WASM_FILE } from "../lib/wasm.js";
import { bundle, listFiles, startFolder } from "./common.js";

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

/** @param {string} engine */
export async function writeMiniGames(engine) {
  for (const [host, { megabytes, settings }] of Object.entries(HOSTS)) {
    const folder = startFolder(host, engine);
    await bundle(engine, {
      entryPoints: { game: "www/hosts/mini-game/main.js" },
      inject: ["www/hosts/mini-game/stand-ins.js"],
      outdir: folder,
      format: "cjs",
      banner: { js: '"use strict";' },
      minify: true,
      target: "es2017",
    });
    // The bundle is already as old a dialect as it needs to be.
    const setting = { es6: false, minified: false };
    const project = { appid: readAppId(host), projectname: "danzhu", compileType: "game", setting };
    writeFileSync(join(folder, "project.config.json"), JSON.stringify(project, null, 2));
    writeFileSync(
      join(folder, "game.json"),
      JSON.stringify({ deviceOrientation: "portrait", ...settings }, null, 2),
    );
    if (settings.subpackages) {
      // A subpackage must have an entry, though this one has no code.
      mkdirSync(join(folder, SOUNDS.root), { recursive: true });
      writeFileSync(join(folder, SOUNDS.root, "game.js"), "");
    }
    const faults = await findFaults(folder, megabytes);
    if (faults.length > 0)
      stop(`dist/${host} would not work:\n${faults.map((fault) => `- ${fault}`).join("\n")}`);
  }
}

/** @param {string} host */
function readAppId(host) {
  try {
    const { appid } =
      JSON.parse(readFileSync(join(ROOT, "mini-games.json"), "utf8").replace(/^\uFEFF/, ""))[
        host
      ] ?? {};
    if (typeof appid !== "string" || !appid.trim())
      throw new Error(`expected ${host}.appid to be text`);
    return appid.trim();
  } catch (error) {
    return stop(`mini-games.json: ${error instanceof Error ? error.message : error}`);
  }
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
