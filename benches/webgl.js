// The 3D view's budgets: draw calls, uploads, texture memory, the time to be ready, and a frame's
// cost against one full-screen textured quad.

import { launchChromium } from "../scripts/lib/browser.js";
import { serve } from "../scripts/lib/serve.js";
import { openBusy, PHONE, TABLES } from "./page.js";
import { median, report } from "./race.js";

const FRAMES = 400;
/** The same game is played so often, and each frame counts at its median. */
const PASSES = 3;

/**
 * Runs in the page. Reading a pixel back waits for all that WebGL has been given.
 * @param {number} frames
 */
async function timeFrames(frames) {
  const page = /** @type {any} */ (window);
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const gl = /** @type {WebGLRenderingContext} */ (canvas.getContext("webgl"));
  /** @param {() => void} work */
  const time = (work) => {
    const began = page.trueNow();
    work();
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return page.trueNow() - began;
  };
  // Slow frames take the governor down one level, to middle quality.
  for (const { width } = canvas; canvas.width === width; ) time(() => page.drawFrame(200));
  for (let frame = 0; frame < 5; frame++) time(page.drawFrame);
  const { peakBytes } = page.glCounts;

  const program = gl.createProgram();
  for (const [kind, source] of /** @type {const} */ ([
    [
      gl.VERTEX_SHADER,
      "attribute vec2 p; varying vec2 uv; void main() { uv = p; gl_Position = vec4(2.0 * p - 1.0, 0, 1); }",
    ],
    [
      gl.FRAGMENT_SHADER,
      "precision highp float; varying vec2 uv; uniform sampler2D t; void main() { gl_FragColor = texture2D(t, uv); }",
    ],
  ])) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  const [buffer, texture] = [gl.createBuffer(), gl.createTexture()];
  const bind = () => {
    gl.useProgram(program);
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
    gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.disable(gl.BLEND);
  };
  bind();
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([0, 0, 1, 0, 0, 1, 1, 1]), gl.STATIC_DRAW);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
    gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
  time(() => gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4));

  const played = [];
  while (played.length < frames && page.danzhu.snapshot().phase !== "gameOver") {
    page.moveThumbs();
    Object.assign(page.glCounts, { draws: 0, uploads: [] });
    const cost = time(page.drawFrame);
    const { draws, uploads } = page.glCounts;
    // The display is as wide as the canvas, and far less tall.
    const others = uploads.filter(
      (/** @type {number[]} */ [width, height]) => width < canvas.width || height > width / 2,
    ).length;
    bind();
    const quad = time(() => gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4));
    played.push({
      cost,
      quad,
      draws,
      others,
      isSteady: page.danzhu.snapshot().phase === "playing",
    });
    await new Promise((resolve) => setTimeout(resolve));
  }
  return { played, peakBytes };
}

/** Runs in the page. It notes when the game has started, and its first frame has been rasterised. */
function noteReadiness() {
  Object.defineProperty(window, "danzhu", {
    set() {
      const pixel = /** @type {OffscreenCanvasRenderingContext2D} */ (
        new OffscreenCanvas(1, 1).getContext("2d")
      );
      pixel.drawImage(/** @type {HTMLCanvasElement} */ (document.querySelector("canvas")), 0, 0);
      pixel.getImageData(0, 0, 1, 1);
      Object.assign(window, { readyMs: performance.now() });
    },
  });
}

/**
 * From the start of the page's load, on loopback, to a table that can be played.
 * @type {(browser: import("playwright-core").Browser, url: string, table: string, renderer: string) => Promise<number>}
 */
async function timeToReady(browser, url, table, renderer) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  await page.addInitScript(noteReadiness);
  await page.goto(`${url}?table=${table}&renderer=${renderer}`);
  const ready = await page.waitForFunction("window.readyMs", undefined, { polling: 100 });
  return Number(await ready.jsonValue().finally(() => page.close()));
}

export default async function benchWebGl() {
  const [browser, site] = await Promise.all([launchChromium(), serve("dist/web")]);
  for (const table of TABLES) {
    /** @type {Awaited<ReturnType<typeof timeFrames>>[]} */
    const passes = [];
    /** @type {number[]} */
    const readiness = [];
    for (let pass = 0; pass < PASSES; pass++) {
      const page = await openBusy(browser, site.url, table, "webgl");
      passes.push(await page.evaluate(timeFrames, FRAMES).finally(() => page.close()));
      const flat = await timeToReady(browser, site.url, table, "canvas");
      readiness.push((await timeToReady(browser, site.url, table, "webgl")) / flat);
    }
    const ratios = passes.map(({ played }) =>
      played.map(
        ({ cost }, frame) =>
          cost / median(played.slice(Math.max(frame - 5, 0), frame + 6).map(({ quad }) => quad)),
      ),
    );
    const costs = ratios[0].map((_, frame) => median(ratios.map((pass) => pass[frame])));
    const [{ played, peakBytes }] = passes;
    const steady = played.filter(({ isSteady }) => isSteady);
    console.log(table);
    report(
      "  draw calls in the busiest frame",
      Math.max(...played.map(({ draws }) => draws)),
      "at most",
      60,
      "",
    );
    report("  textures at their most, at high quality", peakBytes / 1e6, "at most", 64, " MB");
    report("  time to be ready ÷ the flat view's", median(readiness), "at most", 1.5);
    report("  the busiest frame ÷ one textured quad", Math.max(...costs), "at most", 5);
    console.log(
      `  median ${median(costs).toFixed(2)}×; the quad takes ${median(played.map(({ quad }) => quad)).toFixed(1)} ms; ` +
        `${steady.filter(({ others }) => others).length} of ${steady.length} frames in play upload more than the display`,
    );
  }
  await browser.close();
  site.close();
}
