// Finds or installs the Chromium that tests and screenshots use.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { attempt, ROOT, stop, which } from "./run.js";

function findChromium() {
  const named = process.env.CHROMIUM ?? which("chromium", "google-chrome", "chromium-browser");
  return named ?? [chromium.executablePath()].find(existsSync);
}

/**
 * Installs Debian packages, where this user may do that without being asked for a password.
 * @param {string[]} packages
 */
export function installDebianPackages(packages) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  /** @param {string[]} args */
  const apt = (...args) =>
    attempt("apt-get", ["-qq", ...args], { env, stdio: ["ignore", "ignore", "inherit"] });
  const mayInstall = process.getuid?.() === 0 && which("apt-get") !== undefined;
  return (
    mayInstall && apt("update") && apt("install", "--yes", "--no-install-recommends", ...packages)
  );
}

export function setUpChromium() {
  if (!findChromium()) {
    console.log("Installing Chromium");
    installDebianPackages(["chromium", "fonts-noto-cjk"]);
  }
  if (!findChromium()) {
    attempt(process.execPath, [
      join(ROOT, "node_modules/playwright-core/cli.js"),
      "install",
      "chromium",
    ]);
  }
  return (
    findChromium() ??
    stop("Install Chromium or Chrome, or set CHROMIUM to its path, and run this again.")
  );
}

/** WebGL in software is slow, so what is not about the picture runs without it. */
export const NO_WEBGL = ["--disable-3d-apis"];

/** @param {string[]} [args] */
export function launchChromium(args = []) {
  return chromium.launch({ executablePath: setUpChromium(), args });
}
