// The built game at phone size in Chromium, played by a scripted thumb on a clock of its own.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { takeOverPage } from "../scripts/lib/autoplay.js";
import { spyOnWebGl } from "../scripts/lib/gl-spy.js";
import { ROOT } from "../scripts/lib/run.js";

export const TABLES = [
  "lantern-night",
  "tide-palace",
  "star-port",
  "monkey-peak",
  "thunder-drum",
  "tin-robot",
  "temple-fair",
  "volley",
  "pegs-13",
  "bricks-06",
];

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

/**
 * A pinball table as it is at its busiest: every ball is a multiball, and every shot a jackpot.
 * @param {string} id
 */
export function inMultiball(id) {
  const table = JSON.parse(readFileSync(join(ROOT, `resource/tables/${id}.json`), "utf8"));
  const { modes } = table.rules;
  const jackpots = modes?.find((/** @type {any} */ it) => it.jackpot && it.lasts === "multiball");
  if (!jackpots) return table;
  const shots = table.parts.flatMap((/** @type {any} */ part) =>
    ["bumper", "rollover", "slingshot"].includes(part.type) ? [part.id] : [],
  );
  const then = [{ multiball: 3 }, { start: jackpots.id }];
  modes.push({ id: "busy", starts: "withBall", shots, need: 1, then });
  return table;
}

/** @type {(browser: import("playwright-core").Browser, url: string, table: string, renderer: string) => Promise<import("playwright-core").Page>} */
export async function openBusy(browser, url, table, renderer) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  await page.route(`**/${table}.json`, (route) => route.fulfill({ json: inMultiball(table) }));
  await page.addInitScript(takeOverPage);
  await page.addInitScript(spyOnWebGl);
  await page.goto(`${url}?table=${table}&renderer=${renderer}`);
  await page.waitForFunction("window.danzhu", undefined, { polling: 50 });
  await page.waitForLoadState("networkidle");
  return page;
}
