// Compiles the engine to wasm, with its JavaScript glue.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run, runPackage } from "./run.js";
import { splitWasm } from "./split-wasm.js";
import { setUpWasmTools, WASM_TARGET } from "./toolchain.js";

export const WASM_FILE = "danzhu_bg.wasm";
/** The same in two parts, for the site. */
export const WASM_PARTS = ["first.wasm", "later.wasm"];

/** What Rust's output uses beyond WebAssembly 1.0. */
const FEATURES = [
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "reference-types",
  "multivalue",
  "mutable-globals",
].map((name) => `--enable-${name}`);
/** Link-time optimisation would spread the standard library's newer features into our code. */
const PLAIN = { RUSTFLAGS: "-Ctarget-cpu=mvp", CARGO_PROFILE_WASM_LTO: "off" };
/** With no JIT every call costs, and a package has room to spare. */
const FAST = { CARGO_PROFILE_WASM_OPT_LEVEL: "3" };
/** wasm-bindgen exports two globals that nothing reads. */
const DROP_GLOBALS = ["--remove-exports=__abort_handler", "--remove-exports=__instance_terminated"];
const SHRINK = [
  // The stack comes first in memory, and grows down: only an overflow would reach its first kilobyte.
  "--low-memory-unused",
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
  "--one-caller-inline-max-function-size=100",
  "--reorder-functions-by-name",
];
const STRIP = ["--strip-debug", "--strip-producers"];
/** Takes out what only the package's `Game` uses. */
const DROP_SIMULATION = ["--remove-exports=simulation_*", "--remove-unused-module-elements"];

/** @type {(from: string, to: string, flags: string[]) => void} */
const optimise = (from, to, flags) =>
  runPackage("binaryen/bin/wasm-opt", [from, ...flags, "-o", to]);

/** With the debug panel and the editor, into pkg/, where the unbundled shell imports it from. */
export function buildDevelopmentWasm() {
  return build(
    { profile: "dev", flags: ["--features", "debug-panel,editor"], folder: "pkg" },
    (compiled, bind) => bind(compiled),
  );
}

/** @type {(compiled: string, bind: (wasm: string) => void, output: string) => void} */
function finishForBrowsers(compiled, bind, output) {
  bind(compiled);
  optimise(output, output, [...FEATURES, ...SHRINK, ...STRIP]);
}

/** What browsers download. Returns its folder. */
export function buildReleaseWasm() {
  return build({ folder: "target/pkg-release" }, (compiled, bind, output) => {
    const [named, first, later] = ["named.wasm", ...WASM_PARTS].map((name) =>
      join(output, "..", name),
    );
    bind(compiled);
    optimise(output, named, [...FEATURES, ...SHRINK, "--debuginfo"]);
    optimise(named, output, [...FEATURES, ...STRIP]);
    optimise(named, named, [...FEATURES, ...DROP_SIMULATION, "--debuginfo"]);
    splitWasm(named, first, later, [
      ...FEATURES,
      "--optimize-level=2",
      "--shrink-level=2",
      ...STRIP,
    ]);
  });
}

/** The release wasm with what the editor needs. */
export function buildEditorWasm() {
  const recipe = {
    folder: "target/pkg-editor",
    flags: ["--features", "editor"],
    suffix: "-editor",
  };
  return build(recipe, finishForBrowsers);
}

/** Plain WebAssembly 1.0 with no exported globals, which is all that old iPhones take in a mini game. */
export function buildMiniGameWasm() {
  const recipe = {
    folder: "target/pkg-mini-game",
    variables: { ...PLAIN, ...FAST },
    suffix: "-1.0",
  };
  return build(recipe, (compiled, bind, output) => {
    // The standard library still advertises reference types, and wasm-bindgen would then use them.
    const stripped = `${compiled}.stripped`;
    optimise(compiled, stripped, [...FEATURES, "--debuginfo", "--strip-target-features"]);
    bind(stripped);
    optimise(output, output, [
      ...FEATURES,
      "--debuginfo",
      "--llvm-memory-copy-fill-lowering",
      "--llvm-nontrapping-fptoint-lowering",
      "--signext-lowering",
    ]);
    optimise(output, output, ["--mvp-features", ...DROP_GLOBALS, ...SHRINK, ...STRIP]);
  });
}

/**
 * Compiles, and runs `finish` unless it has already been run on the same wasm.
 * Recipes of one profile would overwrite each other's work, so `suffix` names a target folder apart.
 * @param {{ folder: string, profile?: string, flags?: string[], variables?: Record<string, string>, suffix?: string }} recipe
 * @param {(compiled: string, bind: (wasm: string) => void, output: string) => void} finish
 */
function build({ folder, profile = "wasm", flags = [], variables, suffix = "" }, finish) {
  const tools = setUpWasmTools();
  const env = { ...tools, ...variables, CARGO_TARGET_DIR: tools.CARGO_TARGET_DIR + suffix };
  // As a cdylib alone, since an rlib beside it turns link-time optimisation off.
  const what = ["--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, "--profile", profile];
  run("cargo", ["rustc", "--locked", ...what, ...flags], { env });

  const compiled = join(
    env.CARGO_TARGET_DIR,
    WASM_TARGET,
    profile === "dev" ? "debug" : profile,
    "danzhu_engine.wasm",
  );
  const outDir = join(ROOT, folder);
  const stampFile = join(ROOT, folder, ".built-from");
  const stamp = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)))
    .update(readFileSync(new URL("split-wasm.js", import.meta.url)))
    .digest("hex");
  if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== stamp) {
    mkdirSync(outDir, { recursive: true });
    const glue = [
      "--target",
      "web",
      "--omit-default-module-path",
      "--out-name",
      "danzhu",
      "--out-dir",
      outDir,
    ];
    finish(
      compiled,
      (wasm) => run("wasm-bindgen", [wasm, ...glue], { env }),
      join(outDir, WASM_FILE),
    );
    writeFileSync(stampFile, stamp);
  }
  return outDir;
}
