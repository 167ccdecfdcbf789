// `npm run build [-- NAME...]`: writes dist/.

import { setUpPackages } from "./lib/packages.js";
import { stop } from "./lib/run.js";

setUpPackages();
const { BUILDS, writeDist } = await import("./dist/index.js");
const chosen = process.argv.slice(2);
if (!chosen.every((name) => name in BUILDS))
  stop(`Usage: npm run build -- [${Object.keys(BUILDS).join("] [")}]`);
await writeDist(chosen.length > 0 ? chosen : undefined);
console.error("Wrote dist/");
