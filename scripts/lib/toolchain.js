// Finds or installs a Rust that compiles to wasm, and the matching wasm-bindgen.
// Whatever has to be installed goes into .tools/.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ask, attempt, ROOT, run, stop, which } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const TOOLS = join(ROOT, ".tools");
/** The oldest version for which conda-forge has both the compiler and its wasm library. */
const CONDA_RUST = "1.96.0";
/** rustup waits for ever where it cannot download. */
const RUSTUP_TIMEOUT_MS = 180_000;

/** @typedef {NodeJS.ProcessEnv} Environment */

/** @type {(folder: string, env: Environment) => Environment} */
const withPath = (folder, env) => ({ ...env, PATH: folder + delimiter + env.PATH });

/** @param {Environment} env */
function compilesWasm(env) {
  const libraries = ask("rustc", ["--print", "target-libdir", "--target", WASM_TARGET], { env });
  return libraries !== undefined && existsSync(libraries);
}

function setUpRust() {
  const own = withPath(join(TOOLS, "rust", "bin"), process.env);
  const installed = [process.env, own].find(compilesWasm);
  if (installed) return installed;

  console.log("Installing a Rust compiler for wasm");
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
  const create = [
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    join(TOOLS, "rust"),
    "--channel",
    "conda-forge",
    ...packages,
  ];
  if (which("micromamba") && attempt("micromamba", create) && compilesWasm(own)) return own;
  if (
    which("rustup") &&
    attempt("rustup", ["target", "add", WASM_TARGET], { timeout: RUSTUP_TIMEOUT_MS })
  )
    return process.env;
  return stop(
    `Install Rust 1.95 or later with the ${WASM_TARGET} target, or install micromamba, and run this again.`,
  );
}

/** The environment in which `cargo` builds wasm and `wasm-bindgen` is the right version. */
export function setUpWasmTools() {
  const env = withPath(join(TOOLS, "bin"), setUpRust());
  const lock = readFileSync(join(ROOT, "Cargo.lock"), "utf8");
  const version =
    /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1] ??
    stop("Cargo.lock has no wasm-bindgen");
  if (ask("wasm-bindgen", ["--version"], { env })?.split(" ")[1] !== version) {
    console.log(`Building wasm-bindgen ${version}, once. This takes a minute or two.`);
    const what = ["wasm-bindgen-cli", "--version", version, "--bin", "wasm-bindgen"];
    run("cargo", ["install", ...what, "--debug", "--force", "--quiet", "--root", TOOLS], { env });
  }
  // Its own folder, because two compilers that share one rebuild each other's work.
  return { ...env, CARGO_TARGET_DIR: join(ROOT, "target", "for-wasm") };
}

/** The environment for native builds: the machine's own Rust, if it has one. */
export function setUpNativeTools() {
  return which("cargo") ? process.env : setUpRust();
}
