// What a frame of the flat view costs, rasterising included, against copying one canvas to another.

import { launchChromium } from "../scripts/lib/browser.js";
import { serve } from "../scripts/lib/serve.js";
import { openBusy, TABLES } from "./page.js";
import { median, report } from "./race.js";

const FRAMES = 600;
/** The same game is played so often, and each frame counts at its median, which leaves out the machine's own hiccups. */
const PASSES = 5;
/** A copy is timed once in so many frames. */
const EVERY = 5;

/**
 * Runs in the page. Reading a pixel back makes the canvas rasterise all that it has been given.
 * @param {{ frames: number, every: number }} plan
 */
async function timeFrames({ frames, every }) {
  const page = /** @type {any} */ (window);
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const copy = Object.assign(document.createElement("canvas"), {
    width: canvas.width,
    height: canvas.height,
  });
  copy.getContext("2d")?.drawImage(canvas, 0, 0);
  /** @param {() => void} work */
  const time = (work) => {
    const began = page.trueNow();
    work();
    context.getImageData(0, 0, 1, 1);
    return page.trueNow() - began;
  };
  // The first few after a wait for the network find everything cold, with the ball at rest.
  for (let frame = 0; frame < 5; frame++) time(page.drawFrame);
  const costs = /** @type {number[]} */ ([]);
  const copies = /** @type {number[]} */ ([]);
  let balls = 0;
  for (let frame = 0; frame < frames && page.danzhu.snapshot().phase !== "gameOver"; frame++) {
    page.moveThumbs();
    costs.push(time(page.drawFrame));
    balls = Math.max(balls, page.danzhu.snapshot().balls.length);
    if (frame % every > 0) continue;
    context.save();
    context.resetTransform();
    context.globalAlpha = 1;
    copies.push(time(() => context.drawImage(copy, 0, 0)));
    context.restore();
    await new Promise((resolve) => setTimeout(resolve));
  }
  return { costs, copies, balls };
}

export default async function benchFrames() {
  const [browser, site] = await Promise.all([launchChromium(), serve("dist/web")]);
  /** @type {(table: string, slowdown: number) => ReturnType<typeof timeFrames>} */
  const play = async (table, rate) => {
    const page = await openBusy(browser, site.url, table, "canvas");
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", {
      rate,
    });
    return page.evaluate(timeFrames, { frames: FRAMES, every: EVERY }).finally(() => page.close());
  };
  for (const table of TABLES) {
    /** @type {Awaited<ReturnType<typeof timeFrames>>[]} */
    const passes = [];
    for (let pass = 0; pass < PASSES; pass++) passes.push(await play(table, 1));
    // The machine's speed drifts, so each frame is set against the copies made about then.
    const ratios = passes.map(({ costs, copies }) =>
      costs.map((cost, frame) => {
        const nearest = Math.floor(frame / EVERY);
        return cost / median(copies.slice(Math.max(nearest - 2, 0), nearest + 3));
      }),
    );
    const costs = ratios[0].map((_, frame) => median(ratios.map((pass) => pass[frame])));
    const copy = median(passes.flatMap(({ copies }) => copies));
    const slowed = (await play(table, 4)).costs.sort((a, b) => a - b);
    report(`${table}: the busiest frame ÷ one drawImage`, Math.max(...costs), "at most", 3);
    console.log(
      `  median ${median(costs).toFixed(2)}×, 95% under ${[...costs].sort((a, b) => a - b)[Math.floor(0.95 * costs.length)].toFixed(2)}×; up to ${passes[0].balls} balls; drawImage ${copy.toFixed(1)} ms; ` +
        `with the CPU slowed 4×, the slowest 1% take ${slowed[Math.floor(0.99 * slowed.length)].toFixed(0)} ms`,
    );
  }
  await browser.close();
  site.close();
}
