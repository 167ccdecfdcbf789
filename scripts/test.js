// `npm test`: every check, the quick ones first.
// `npm run test:fast`: lint, the Rust tests and the shell tests.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setUpPackages } from "./lib/packages.js";
import { ROOT, run, runPackage } from "./lib/run.js";
import { buildServer } from "./lib/server.js";
import { setUpNativeTools, setUpWasmTools, WASM_TARGET } from "./lib/toolchain.js";
import { buildDevelopmentWasm } from "./lib/wasm.js";

/** @type {(name: string, work: () => unknown) => Promise<void>} */
async function step(name, work) {
  console.log(`\n── ${name}`);
  await work();
}

/** @param {string} folder */
function testsIn(folder) {
  const files = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(".test.js"));
  run(process.execPath, [
    "--test",
    "--test-concurrency=1",
    "--test-reporter=spec",
    ...files.map((name) => join(folder, name)),
  ]);
}

setUpPackages();
const native = { env: setUpNativeTools() };
const wasm = { env: setUpWasmTools() };
const { writeDist } = await import("./dist/index.js");
const { setUpChromium } = await import("./lib/browser.js");
const { writeNpm } = await import("./dist/npm.js");
const isFast = process.argv.includes("--fast");
const strictly = ["--", "--deny", "warnings"];

await step("rustfmt", () => run("cargo", ["fmt", "--all", "--check"], native));
await step("Biome", () => runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]));
await step("Clippy", () =>
  run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", ...strictly], native),
);
// The balance test has the bots play 1,200 games, which takes longer than all the others together.
const skips = isFast ? ["--", "--skip", "is_sound_and_balanced"] : [];
await step("Rust tests", () =>
  run("cargo", ["test", "--locked", "--workspace", "--quiet", ...skips], native),
);
await step("Builds", () => {
  const development = buildDevelopmentWasm();
  // The release wasm takes minutes to link, so the quick loop packages this one.
  return isFast ? writeNpm(development) : writeDist();
});
await step("Shell tests", () => testsIn("tests/shell"));
if (!isFast) {
  await step("Clippy, for wasm", () => {
    for (const features of ["--all-features", "--no-default-features"]) {
      run(
        "cargo",
        ["clippy", "--locked", "--lib", "--target", WASM_TARGET, features, ...strictly],
        wasm,
      );
    }
  });
  await step("Types", () => {
    for (const project of ["tsconfig.json", "www/tsconfig.worker.json"])
      runPackage("typescript/bin/tsc", ["--project", project]);
  });
  await step("Server tests", () => buildServer("debug") && testsIn("tests/server"));
  await step("Mini-game tests", () => testsIn("tests/mini-game"));
  await step("Kit tests", () => setUpChromium() && testsIn("tests/kit"));
  await step("Browser tests", () => setUpChromium() && testsIn("tests/browser"));
}
console.log("\nAll checks passed.");
