// Builds the leaderboard server.

import { join } from "node:path";
import { ROOT, run } from "./run.js";
import { setUpNativeTools } from "./toolchain.js";

/**
 * Returns the program's path.
 * @param {"release" | "debug"} profile
 */
export function buildServer(profile) {
  // With the tests, the libraries have the same features as under `cargo test`, and are not built again.
  const flags = profile === "release" ? ["--release"] : ["--bins", "--tests"];
  run("cargo", ["build", "--locked", "--workspace", ...flags], { env: setUpNativeTools() });
  return serverPath(profile);
}

/** @param {"release" | "debug"} profile */
export const serverPath = (profile) =>
  join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), profile, "danzhu-server");
