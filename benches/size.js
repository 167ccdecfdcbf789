// What is downloaded, and how long that takes. `npm test` checks the sizes too.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { listFiles } from "../kit/files.js";
import { launchChromium } from "../scripts/lib/browser.js";
import { ROOT } from "../scripts/lib/run.js";
import { serve } from "../scripts/lib/serve.js";
import { PHONE } from "./page.js";
import { median, report } from "./race.js";

/** Chromium's own presets: bytes a second, and ms. */
const NETWORKS = {
  "slow 4G, 1.6 Mbit/s and 150 ms": { downloadThroughput: 200_000, latency: 150 },
  "4G, 9 Mbit/s and 60 ms": { downloadThroughput: 1_125_000, latency: 60 },
};

/** @param {string[]} paths */
const kilobytes = (paths) =>
  paths.reduce(
    (sum, path) => sum + gzipSync(readFileSync(join(ROOT, "dist/web", path)), { level: 9 }).length,
    0,
  ) / 1000;

/**
 * Opens Lantern Night with nothing cached. Returns the time to first play, and what was asked for by then.
 * @type {(browser: import("playwright-core").Browser, url: string, locale: string, network?: object) => Promise<{ ms: number, paths: string[] }>}
 */
async function visit(browser, url, locale, network) {
  const page = await browser.newPage({ ...PHONE, locale, serviceWorkers: "block" });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 0,
    uploadThroughput: -1,
    downloadThroughput: -1,
    ...network,
  });
  await page.goto(`${url}?table=lantern-night`, { waitUntil: "commit" });
  const ms = Number(
    await (
      await page.waitForFunction("window.danzhu?.snapshot() && performance.now()")
    ).jsonValue(),
  );
  const urls = await page.evaluate(() => [
    ...performance.getEntriesByType("resource").map(({ name }) => name),
    // A browser fetches these for itself.
    ...[...document.querySelectorAll("link")].map(({ href }) => href),
  ]);
  await page.close();
  const paths = urls.map((each) => each.slice(url.length)).filter((path) => !path.endsWith(".mp3"));
  return { ms, paths: [...new Set(["index.html", ...paths])] };
}

/**
 * Each figure, its size in KB gzipped, and its limit.
 * @type {(browser: import("playwright-core").Browser, url: string) => Promise<[string, number, number][]>}
 */
export async function measureSizes(browser, url) {
  const { resources } = JSON.parse(readFileSync(join(ROOT, "resource/default.res.json"), "utf8"));
  const music = resources.flatMap((/** @type {any} */ it) =>
    it.soundType === "music" ? [`resource/${it.url}`] : [],
  );
  const files = listFiles(join(ROOT, "dist/web"));
  const tables = files.filter((path) => /^resource\/(tables|archive)\//.test(path));
  /** A song's layers, and a table's own effects, have names that begin with the song's. */
  const soundsOf = (/** @type {string} */ song) =>
    files.filter((path) => path.startsWith(song.replace(".mp3", "")));
  /** @type {string[][]} */
  const songs = music.map(soundsOf);
  const largestTable = Math.max(...tables.map((path) => kilobytes([path])));
  const first = (await visit(browser, url, "en")).paths;
  const later = files.filter((path) => path.startsWith("danzhu_later"));
  const counted = [...first, ...later, ...songs.flat(), ...tables];
  const rest = files.filter((path) => !path.startsWith("editor/") && !counted.includes(path));
  return [
    ["before Lantern Night can be played, in English", kilobytes(first), 500],
    ["the same in Chinese", kilobytes((await visit(browser, url, "zh-CN")).paths), 500],
    ["the later part of the engine", kilobytes(later), 200],
    ["the rest that every game shares", kilobytes(rest), 400],
    [
      "the largest table with the most sound",
      largestTable + Math.max(...songs.map(kilobytes)),
      400,
    ],
  ];
}

export default async function benchSize() {
  const [browser, site] = await Promise.all([
    launchChromium(),
    serve("dist/web", "/", { gzips: true }),
  ]);
  for (const [figure, size, limit] of await measureSizes(browser, site.url))
    report(figure, size, "at most", limit, " KB");
  for (const [name, network] of Object.entries(NETWORKS)) {
    const times = [];
    for (let run = 0; run < 3; run++)
      times.push((await visit(browser, site.url, "en", network)).ms);
    console.log(`time to first play on ${name}: ${(median(times) / 1000).toFixed(1)} s`);
  }
  await browser.close();
  site.close();
}
