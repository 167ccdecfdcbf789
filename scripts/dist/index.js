// Writes the folders of dist/. The site and the mini games are built by the kit, as any studio's are.

import { join } from "node:path";
import { ROOT, stop } from "../lib/run.js";
import { buildReleaseWasm } from "../lib/wasm.js";
import { writeKitEngine, writeKitMiniGame, writeKitSite } from "./kit.js";
import { writeNpm } from "./npm.js";

/** Each build that can be asked for, and the kit's targets in it. */
export const BUILDS = { web: ["web"], npm: [], "mini-games": ["wechat", "douyin"] };

/** @param {string[]} [names] */
export async function writeDist(names = Object.keys(BUILDS)) {
  const isPackage = names.includes("npm");
  await writeKitEngine();
  if (isPackage || names.includes("web")) await writeKitSite();
  if (isPackage || names.includes("mini-games")) await writeKitMiniGame();
  if (isPackage) await writeNpm(buildReleaseWasm());

  // These load the engine that has just been written.
  const { build } = await import("../../kit/build.js");
  const { Project } = await import("../../kit/project.js");
  const { printFaults } = await import("../../kit/report.js");
  const targets = Object.entries(BUILDS).flatMap(([name, own]) =>
    names.includes(name) ? own : [],
  );
  const { faults } = await build(new Project(ROOT), join(ROOT, "dist"), {
    targets,
    hasEditor: true,
  });
  if (printFaults(faults) > 0) stop("The game would not work.");
}
