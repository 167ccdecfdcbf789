// `npm run fuzz`: runs libFuzzer on the readers. Arguments go to libFuzzer. It needs a C++ compiler.

import { run } from "./lib/run.js";
import { setUpNativeTools } from "./lib/toolchain.js";

/** What `cargo fuzz` would pass. */
const COVERAGE = ["level=4", "inline-8bit-counters", "pc-table", "trace-compares"];
const RUSTFLAGS = [
  "-Cpasses=sancov-module",
  ...COVERAGE.map((option) => `-Cllvm-args=-sanitizer-coverage-${option}`),
  "-Cdebug-assertions",
].join(" ");

const env = setUpNativeTools();
run("cargo", ["test", "write_the_corpus", "--", "--ignored"], { env });
// With a target named, the flags do not apply to build scripts and macros.
const target = ["--manifest-path=fuzz/Cargo.toml", "--example=readers", "--target=host-tuple"];
const options = ["-dict=fuzz/readers.dict", "-max_len=16000", "-artifact_prefix=fuzz/corpus/"];
run(
  "cargo",
  [
    "run",
    "--release",
    ...target,
    "--",
    "fuzz/corpus/readers",
    ...options,
    ...process.argv.slice(2),
  ],
  { env: { ...env, RUSTFLAGS } },
);
