// Writes the folders of dist/.

import { buildEditorWasm, buildMiniGameWasm, buildReleaseWasm } from "../lib/wasm.js";
import { writeMiniGames } from "./mini-games.js";
import { writeNpm } from "./npm.js";
import { writeWeb } from "./web.js";

export const BUILDS = {
  web: () => writeWeb(buildReleaseWasm(), buildEditorWasm()),
  npm: () => writeNpm(buildReleaseWasm()),
  "mini-games": () => writeMiniGames(buildMiniGameWasm()),
};

/** @param {string[]} [names] */
export async function writeDist(names = Object.keys(BUILDS)) {
  for (const [name, write] of Object.entries(BUILDS)) if (names.includes(name)) await write();
}
