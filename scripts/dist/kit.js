// dist/kit: all that `danzhu-kit` needs which takes Rust to make.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import loadWabt from "wabt";
import { listFiles, RUNTIME } from "../../kit/files.js";
import { ROOT, stop } from "../lib/run.js";
import { buildEditorWasm, buildMiniGameWasm, buildReleaseWasm, WASM_FILE } from "../lib/wasm.js";
import { startFolder } from "./common.js";
import { writeEditor } from "./editor.js";
import { writeBareSite } from "./site.js";

/** Everything that has been added to WebAssembly since 1.0, by wabt's names. */
const LATER_FEATURES =
  `exceptions mutable_globals sat_float_to_int sign_extension simd threads function_references
  multi_value tail_call bulk_memory reference_types annotations code_metadata gc memory64 multi_memory
  extended_const relaxed_simd`.split(/\s+/);

/** The kit reads a game's files with the editor's engine. */
export async function writeKitEngine() {
  const engine = buildEditorWasm();
  await writeEditor(engine, join(RUNTIME, "editor"));
  cpSync(join(engine, "danzhu.js"), join(RUNTIME, "engine.js"));
  // From the source, since resource/ may have been reskinned.
  const read = (/** @type {string} */ path) => readFileSync(join(ROOT, path), "utf8");
  const app = listFiles(join(ROOT, "src/app")).map((path) => read(`src/app/${path}`));
  const effects = [...new Set(app.join().match(/(?<=")\w+_mp3/g))];
  const texts = read("src/view/text_id.rs")
    .match(/(?<=^ {4})[A-Z]\w*(?=,)/gm)
    ?.map((name) => name[0].toLowerCase() + name.slice(1));
  writeFileSync(join(RUNTIME, "vocabulary.json"), JSON.stringify({ effects, texts }));
}

export const writeKitSite = () => writeBareSite(buildReleaseWasm(), join(RUNTIME, "site"));

export async function writeKitMiniGame() {
  const engine = buildMiniGameWasm();
  const folder = startFolder(join(RUNTIME, "mini-game"), engine);
  cpSync(join(engine, "danzhu.js"), join(folder, "danzhu.js"));
  const faults = await findWasmFaults(readFileSync(join(folder, WASM_FILE)));
  if (faults.length > 0) stop(`The mini games' wasm would not work:\n- ${faults.join("\n- ")}`);
}

/**
 * Whatever would stop it from starting on an old iPhone.
 * @param {Uint8Array<ArrayBuffer>} wasm
 */
export async function findWasmFaults(wasm) {
  const exported = WebAssembly.Module.exports(new WebAssembly.Module(wasm));
  const faults = exported
    .filter(({ kind }) => kind === "global")
    .map(({ name }) => `it exports the global ${name}`);
  try {
    const features = Object.fromEntries(LATER_FEATURES.map((name) => [name, false]));
    (await loadWabt()).readWasm(wasm, { check: true, ...features }).validate();
  } catch (error) {
    faults.push(
      `it is not plain WebAssembly 1.0: ${String(error).split("\n").slice(0, 2).join(" ")}`,
    );
  }
  return faults;
}
