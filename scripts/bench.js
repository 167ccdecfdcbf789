// `npm run bench [-- NAME...]`: measures the release build. Every figure is a ratio within one run.

import { setUpPackages } from "./lib/packages.js";
import { stop } from "./lib/run.js";

const BENCHES = ["physics", "no-jit", "readers", "size", "frames", "webgl", "soak", "server"];

const chosen = process.argv.length > 2 ? process.argv.slice(2) : BENCHES;
if (!chosen.every((name) => BENCHES.includes(name)))
  stop(`Usage: npm run bench -- [${BENCHES.join("] [")}]`);

setUpPackages();
await (await import("./dist/index.js")).writeDist();
for (const name of chosen) {
  console.log(`\n── ${name}`);
  await (await import(`../benches/${name}.js`)).default();
}
