// An hour of play with a hundred changes of table, watching the memory; and what is drawn when idle.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { takeOverPage } from "../scripts/lib/autoplay.js";
import { launchChromium } from "../scripts/lib/browser.js";
import { spyOnWebGl } from "../scripts/lib/gl-spy.js";
import { ROOT } from "../scripts/lib/run.js";
import { serve } from "../scripts/lib/serve.js";
import { report } from "./race.js";

const CHANGES = 100;
const EACH_MS = 36_000;
const KEPT = [
  "wasm memory",
  "JavaScript heap",
  "live canvases",
  "WebGL objects",
  "textures' bytes",
];

/** Runs in the page before it loads. It keeps count of canvases and of drawing, and finds the wasm's memory. */
function watch() {
  const spy = {
    draws: 0,
    canvases: /** @type {WeakRef<HTMLCanvasElement>[]} */ ([]),
    memory: /** @type {unknown} */ (undefined),
  };
  const { createElement } = document;
  const { instantiate } = WebAssembly;
  const { drawImage } = CanvasRenderingContext2D.prototype;
  Object.assign(window, { spy });
  // Rasterising an hour in software would take hours, and keeps nothing.
  Object.assign(WebGLRenderingContext.prototype, { drawArrays() {}, clear() {} });
  Reflect.set(document, "createElement", (/** @type {string} */ tag) => {
    const element = createElement.call(document, tag);
    if (element instanceof HTMLCanvasElement) spy.canvases.push(new WeakRef(element));
    return element;
  });
  Reflect.set(WebAssembly, "instantiate", async (/** @type {unknown[]} */ ...args) => {
    const result = await Reflect.apply(instantiate, WebAssembly, args);
    // The unpacker's comes before the engine's, and the later part has none of its own.
    spy.memory = result.instance?.exports.memory ?? spy.memory;
    return result;
  });
  Reflect.set(
    CanvasRenderingContext2D.prototype,
    "drawImage",
    /** @this {unknown} */ function (/** @type {unknown[]} */ ...args) {
      spy.draws++;
      Reflect.apply(drawImage, this, args);
    },
  );
}

/** @type {(browser: import("playwright-core").Browser, url: string) => Promise<void>} */
async function soak(browser, url) {
  // Small, so that an hour takes minutes. What is kept does not depend on the size.
  const page = await browser.newPage({
    viewport: { width: 160, height: 284 },
    hasTouch: true,
    serviceWorkers: "block",
  });
  const session = await page.context().newCDPSession(page);
  /** @type {{ games: { name: string, levels?: string[], tables: string[] }[] }} */
  const { games } = JSON.parse(readFileSync(join(ROOT, "resource/games.json"), "utf8"));
  const tables = games.flatMap(({ levels = [], tables }) =>
    [...levels, ...tables].map((id) => ({ id, stars: 1, played: 0, scores: [] })),
  );
  await page.addInitScript(
    (text) => localStorage.setItem("danzhu.profile", text),
    JSON.stringify({ format: 1, tables }),
  );
  for (const script of [takeOverPage, watch, spyOnWebGl]) await page.addInitScript(script);
  await page.goto(url);
  await page.waitForFunction("window.danzhu", undefined, { polling: 50 });

  /** @param {string | number} which A button's words, or its place. */
  const press = async (which) => {
    await page.evaluate("idleFor(2000)");
    const buttons = page.locator("button");
    await (typeof which === "number"
      ? buttons.nth(which)
      : buttons.filter({ hasText: which })
    ).dispatchEvent("click");
    await page.waitForLoadState("networkidle");
  };
  /** @param {string} [first] */
  const drawnWhenIdle = (first = "") =>
    page.evaluate(
      `${first}; idleFor(600); spy.draws = glCounts.draws = 0; idleFor(5000); spy.draws + glCounts.draws`,
    );

  /** @type {number[][]} */
  const samples = [];
  const idle = [];
  for (let change = 0; change < CHANGES; change++) {
    // Twenty tables, five times round, so that the same moments can be compared.
    const { name, levels = [], tables } = games[change % games.length];
    const ids = [...levels, ...tables];
    const place = Math.floor((change % 20) / games.length) % ids.length;
    await press(`${name}.`);
    if (ids.length > 1) await press(place);
    await page.waitForFunction("danzhu.snapshot()", undefined, { polling: 20 });
    await page.evaluate(`danzhu.resume(); window.mode = "${ids[place]}"; playFor(${EACH_MS})`);
    if (change === 0) {
      if (!(await page.evaluate("spy.draws"))) throw new Error("Drawing is not being counted");
      idle.push(
        await drawnWhenIdle("danzhu.pause()"),
        await drawnWhenIdle("danzhu.resume(); dispatchEvent(new Event('pagehide'))"),
      );
      await page.evaluate("dispatchEvent(new Event('pageshow'))");
    }
    await page.evaluate("danzhu.pause(); idleFor(9000)");
    // A choice of charms has to be paused by its button.
    if (!(await page.locator("button").filter({ hasText: "Menu" }).count())) await press("Pause");
    await press("Menu");
    if (ids.length > 1 && change === 1) idle.push(await drawnWhenIdle());
    if (ids.length > 1) await press("Back");
    // On the home screen, since a game has as many sprites as its luck has called for.
    if (change % 20 === 19) {
      // The spy's own list would count as a leak.
      await page.evaluate("glCounts.uploads = []");
      await session.send("HeapProfiler.collectGarbage");
      const { usedSize } = await session.send("Runtime.getHeapUsage");
      const canvases = await page.evaluate(
        "(spy.canvases = spy.canvases.filter((it) => it.deref()?.width > 0)).length",
      );
      samples.push([
        Number(await page.evaluate("spy.memory.buffer.byteLength")),
        usedSize,
        Number(canvases),
        Number(await page.evaluate("glCounts.objects")),
        Number(await page.evaluate("glCounts.bytes")),
      ]);
    }
  }
  report(
    "images drawn in five seconds of a menu, a pause and hiding",
    Math.max(...idle.map(Number)),
    "at most",
    0,
    "",
  );
  for (const [index, name] of KEPT.entries()) {
    const values = samples.map((sample) => sample[index]);
    if (!values.some(Boolean)) continue;
    report(`${name}, after 60 minutes ÷ after 24`, values[4] / values[1], "at most", 1.1);
    console.log(`  every 12 minutes: ${values.join(", ")}`);
  }
  await page.close();
}

export default async function benchSoak() {
  const [browser, site] = await Promise.all([launchChromium(), serve("dist/web")]);
  for (const renderer of ["canvas", "webgl"]) {
    console.log(renderer);
    await soak(browser, `${site.url}?renderer=${renderer}`);
  }
  await browser.close();
  site.close();
}
