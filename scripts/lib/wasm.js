// Compiles the engine to wasm, with its JavaScript glue.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run, runPackage } from "./run.js";
import { setUpWasmTools, WASM_TARGET } from "./toolchain.js";

export const WASM_FILE = "danzhu_engine_bg.wasm";

/** With the debug panel, into pkg/, where the unbundled shell imports it from. */
export function buildDevelopmentWasm() {
  return build("dev", ["--features", "debug-panel"], join(ROOT, "pkg"), () => {});
}

/** What players download. Returns its folder. */
export function buildReleaseWasm() {
  return build("wasm", [], join(ROOT, "target", "pkg-release"), (file) => {
    const features = [
      "bulk-memory",
      "nontrapping-float-to-int",
      "sign-ext",
      "reference-types",
      "multivalue",
    ];
    const flags = [
      ...features.map((name) => `--enable-${name}`),
      "--strip-debug",
      "--strip-producers",
      "-O2",
    ];
    runPackage("binaryen/bin/wasm-opt", [file, ...flags, "-o", file]);
  });
}

/** @type {(profile: string, flags: string[], folder: string, finish: (file: string) => void) => string} */
function build(profile, flags, folder, finish) {
  const env = setUpWasmTools();
  // As a cdylib alone, since an rlib beside it turns link-time optimisation off.
  const what = ["--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, "--profile", profile];
  run("cargo", ["rustc", "--locked", ...what, ...flags], { env });

  const compiled = join(
    env.CARGO_TARGET_DIR,
    WASM_TARGET,
    profile === "dev" ? "debug" : profile,
    "danzhu_engine.wasm",
  );
  const stampFile = join(folder, ".built-from");
  const stamp = createHash("sha256")
    .update(readFileSync(compiled))
    .update(String(finish))
    .digest("hex");
  if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== stamp) {
    run(
      "wasm-bindgen",
      [compiled, "--target", "web", "--omit-default-module-path", "--out-dir", folder],
      { env },
    );
    finish(join(folder, WASM_FILE));
    writeFileSync(stampFile, stamp);
  }
  return folder;
}
