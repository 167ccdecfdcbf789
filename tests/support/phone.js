// The built game in Chromium, at phone size, under real touch events.

import assert from "node:assert/strict";
import { after, before } from "node:test";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { launchChromium, NO_WEBGL } from "../../scripts/lib/browser.js";
import { serve } from "../../scripts/lib/serve.js";

export const PHONE = {
  viewport: { width: 375, height: 667 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** Runs in the page. It counts sounds, and lets a test make each frame last longer than it does. */
function instrument() {
  window.spy = { decoded: 0, played: 0, loops: 0, pace: 1 };
  const { decodeAudioData } = AudioContext.prototype;
  AudioContext.prototype.decodeAudioData = function (...args) {
    return decodeAudioData.apply(this, args).then((buffer) => ++window.spy.decoded && buffer);
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    const isAudible =
      this.context.state === "running" &&
      this.buffer.getChannelData(0).some((sample) => sample > 0.05);
    if (isAudible) window.spy[this.loop ? "loops" : "played"]++;
    return start.apply(this, args);
  };
  const request = window.requestAnimationFrame;
  let [last, gained] = [0, 0];
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      gained += (time - last) * (window.spy.pace - 1);
      last = time;
      draw(time + gained);
    });
}

/** Serves a folder for a file of tests, and returns a function that opens a page of it. */
export function useSite(folder = "dist/web", { hasWebGl = false } = {}) {
  let [browser, site] = [];
  before(async () => {
    [browser, site] = await Promise.all([
      launchChromium(hasWebGl ? [] : NO_WEBGL),
      serve(folder, "/games/danzhu/"),
    ]);
  });
  after(async () => {
    await browser.close();
    site.close();
  });

  return async (
    t,
    { query = "?table=lantern-night", device = PHONE, prepare, loads = true } = {},
  ) => {
    const context = await browser.newContext({
      serviceWorkers: "block",
      locale: "en",
      permissions: ["clipboard-read", "clipboard-write"],
      ...device,
    });
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    t.after(async () => {
      await context.close();
      assert.deepEqual(errors, []);
    });
    await page.addInitScript(instrument);
    await prepare?.(page);
    await page.goto(query.startsWith("http") ? query : site.url + query);
    if (loads) await page.waitForFunction("window.danzhu", null, { polling: 20 });
    return new Phone(page, await context.newCDPSession(page));
  };
}

class Phone {
  constructor(page, session) {
    Object.assign(this, { page, session });
  }

  /** `points` are in the 640×1136 design area. */
  async touch(type, ...points) {
    const { stage, box } = await this.page.evaluate(() => ({
      stage: window.danzhu.stage,
      box: document.querySelector("canvas").getBoundingClientRect().toJSON(),
    }));
    const scale = box.width / stage.width;
    const touchPoints = points.map(([x, y], id) => ({
      id,
      x: box.left + (x + (stage.width - 640) / 2) * scale,
      y: box.top + (y + (stage.height - 1136) / 4) * scale,
    }));
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async hold(ms, ...points) {
    await this.touch("touchStart", ...points);
    await this.page.waitForTimeout(ms);
    await this.touch("touchEnd");
  }

  tap(x, y) {
    return this.hold(30, [x, y]);
  }

  /** Holds a finger down for long enough, on the game's clock, to launch in any mode. */
  async plunge() {
    await this.touch("touchStart", [120, 900]);
    await this.wait(750);
    await this.touch("touchEnd");
  }

  /** Taps a button, which it finds as a screen reader does. */
  press(name) {
    return this.page.getByRole("button", { name }).first().tap();
  }

  /** Launches every ball and lets it drain, and waits for the results. */
  async playOut() {
    await this.setPace(14);
    while ((await this.snapshot()).phase !== "gameOver") {
      await this.hold(100, [200, 600]);
      await this.until("s.phase !== 'playing'");
    }
    await this.page.getByRole("button", { name: "Play again" }).waitFor();
    await this.setPace(1);
    return this.snapshot();
  }

  /** What a screen reader is told of the screen. */
  says(words) {
    return this.page.getByRole("status").filter({ hasText: words }).waitFor({ state: "attached" });
  }

  snapshot() {
    return this.page.evaluate("danzhu.snapshot()");
  }

  /** Waits for a condition on the snapshot `s`. */
  until(condition, timeout = 60_000) {
    return this.page.waitForFunction(`(s => ${condition})(danzhu.snapshot())`, null, {
      timeout,
      polling: 20,
    });
  }

  /** Waits for the game's clock. */
  async wait(ms) {
    await this.until(`s.timeMs >= ${(await this.snapshot()).timeMs + ms}`);
  }

  setPace(pace) {
    return this.page.evaluate(`spy.pace = ${pace}`);
  }

  /** Collects events of these types in the page, and returns a function that reads them. */
  async record(...types) {
    const list = await this.page.evaluateHandle((types) => {
      const events = [];
      for (const type of types) window.danzhu.on(type, (event) => events.push(event));
      return events;
    }, types);
    return () => list.jsonValue();
  }

  /** How many different colours are on a coarse grid over the screen. */
  async colours() {
    const pixels = await pixelsOf(await this.page.screenshot(), 32, 32);
    return new Set(new Uint32Array(pixels.buffer)).size;
  }
}

/** Red, green, blue and alpha, of an image's file at this size. */
export async function pixelsOf(file, width, height) {
  const context = createCanvas(width, height).getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(await loadImage(file), 0, 0, width, height);
  return Uint8Array.from(context.getImageData(0, 0, width, height).data);
}

/** Drops a file at a point of the page. */
export function dropFile(page, name, type, contents, [clientX, clientY]) {
  return page.evaluate(
    ({ name, type, bytes, ...point }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name, { type }));
      const event = new DragEvent("drop", {
        ...point,
        dataTransfer,
        bubbles: true,
        cancelable: true,
      });
      document.elementFromPoint(point.clientX, point.clientY).dispatchEvent(event);
    },
    { name, type, bytes: [...Buffer.from(contents)], clientX, clientY },
  );
}
