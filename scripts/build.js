// `npm run build`: writes dist/.

import { setUpPackages } from "./lib/packages.js";

setUpPackages();
const { writeDist } = await import("./lib/bundle.js");
await writeDist();
console.log("Wrote dist/");
