// A frame of the mini-game package in Safari's engine, with its compilers off as they are on iPhones.

import { join } from "node:path";
import { installDebianPackages } from "../scripts/lib/browser.js";
import { ask, ROOT, stop, which } from "../scripts/lib/run.js";
import { report } from "./race.js";

const FRAME_MS = 1000 / 60;
/** The last night of its wildest build. */
const WILD = "temple-fair";
const SCENES = [
  "lantern-night",
  "star-port",
  "threads",
  "pegs-11",
  "pegs-13",
  "bricks-14",
  WILD,
  "volley",
];
const NO_COMPILERS = ["Baseline", "DFG", "FTL", "RegExp", "BBQ", "OMG"].map(
  (tier) => `--use${tier}JIT=false`,
);

/** @type {(table: string, renderer: string, flags: string[]) => { mean: number, slow: number, balls: number }} */
function measure(table, renderer, flags) {
  const output = ask(
    "jsc",
    [...flags, join(ROOT, "benches/jsc-frames.js"), "--", table, renderer],
    {
      cwd: join(ROOT, "dist/wechat"),
    },
  );
  return output?.startsWith("{")
    ? JSON.parse(output)
    : stop(`jsc could not run ${table}: ${output}`);
}

export default function benchNoJit() {
  if (!which("jsc") && !installDebianPackages(["libjavascriptcoregtk-4.0-bin"]))
    return console.log("Skipped: install JavaScriptCore's `jsc`.");
  console.log("table                   compilers off ÷ on   share of a 60 Hz frame: mean");
  const share = (/** @type {number} */ ms) => `${((100 * ms) / FRAME_MS).toFixed(1)}%`;
  for (const table of SCENES) {
    for (const renderer of ["webgl", "canvas"]) {
      const on = measure(table, renderer, []);
      const off = measure(table, renderer, NO_COMPILERS);
      console.log(
        `${table}, ${renderer}`.padEnd(24) +
          `${(off.mean / on.mean).toFixed(1)}×`.padStart(18) +
          share(off.mean).padStart(31),
      );
      report("  the slowest 1%", (100 * off.slow) / FRAME_MS, "at most", 50, "%");
      if (table === WILD || table === "volley") console.log(`  with ${off.balls.toFixed(0)} balls`);
    }
  }
}
