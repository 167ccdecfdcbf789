// dist/wechat and dist/douyin: projects for each host's developer tools.

import { readFileSync, statSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import loadWabt from "wabt";
import { ROOT, stop } from "../lib/run.js";
import { WASM_FILE } from "../lib/wasm.js";
import { bundle, listFiles, startFolder } from "./common.js";

/** Each host's own limits for a package with no subpackages, and its switch for a JIT on iOS. */
const HOSTS = {
  wechat: { megabytes: 4, settings: { iOSHighPerformance: true } },
  douyin: { megabytes: 20, settings: { enableIOSHighPerformanceMode: true } },
};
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
  const bytes = files.reduce((sum, path) => sum + statSync(join(folder, path)).size, 0);
  if (bytes > megabytes * 2 ** 20)
    faults.push(`the package is ${bytes} bytes, and must be under ${megabytes} MB`);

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
