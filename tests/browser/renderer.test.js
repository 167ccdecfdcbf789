// Which renderer is in use, and how it changes: by option, by speed, and when a context is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inMultiball } from "../../benches/page.js";
import { takeOverPage } from "../../scripts/lib/autoplay.js";
import { spyOnWebGl } from "../../scripts/lib/gl-spy.js";
import { useSite } from "../support/phone.js";

const open = useSite("dist/web", { hasWebGl: true });
const device = { viewport: { width: 195, height: 422 }, hasTouch: true };
const rendererOf = ({ page }) => page.evaluate("danzhu.renderer");
const onOwnClock = (page) => page.addInitScript(takeOverPage);

test("auto is WebGL, unless the address, high contrast or the browser rules it out", async (t) => {
  const withoutWebGl = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "webgl" ? null : getContext.call(this, kind, options);
    };
  };
  const withBadShaders = "WebGLRenderingContext.prototype.getProgramParameter = () => false";
  for (const script of [withoutWebGl, withBadShaders]) {
    const phone = await open(t, { device, prepare: (page) => page.addInitScript(script) });
    assert.ok((await rendererOf(phone)) === "canvas" && (await phone.colours()) > 200);
  }
  assert.equal(await rendererOf(await open(t, { device, query: "?renderer=canvas" })), "canvas");

  const phone = await open(t, { device, query: "" });
  assert.equal(await rendererOf(phone), "webgl");
  await phone.press("Settings");
  for (const renderer of ["canvas", "webgl"]) {
    await phone.press("High contrast");
    await phone.page.waitForFunction(`danzhu.renderer === "${renderer}"`);
  }
});

test("a device that is too slow goes flat, but never in mid-ball or against the option", async (t) => {
  const playSlowly = () => {
    window.playFor(2000);
    const seen = new Set();
    for (let frame = 0; frame < 600; frame++) {
      const { phase } = window.danzhu.snapshot();
      window.drawFrame(frame < 60 ? 45 : 100);
      seen.add(`${phase} ${window.danzhu.renderer}`);
      if (phase === "waiting") break;
    }
    return [...seen];
  };
  for (const [option, last] of Object.entries({ auto: "canvas", webgl: "webgl" })) {
    const query = `?table=lantern-night&renderer=${option}`;
    const { page } = await open(t, { device, query, prepare: onOwnClock });
    assert.deepEqual(await page.evaluate(playSlowly), ["playing webgl", `waiting ${last}`]);
  }
});

for (const comesBack of [true, false]) {
  const outcome = comesBack ? "comes back" : "is replaced";
  test(`a lost context pauses the game, and ${outcome} with the game intact`, async (t) => {
    const phone = await open(t, { device, query: "?table=lantern-night&renderer=webgl" });
    await phone.plunge();
    await phone.until("s.phase === 'playing'");
    await phone.page.evaluate(() => {
      window.lost = document.querySelector("canvas").getContext("webgl");
      window.lose = window.lost.getExtension("WEBGL_lose_context");
      window.lose.loseContext();
    });
    await phone.says("Paused");
    const paused = await phone.snapshot();
    if (comesBack) await phone.page.evaluate("lose.restoreContext()");
    await phone.page.waitForFunction(
      "!document.querySelector('canvas').getContext('webgl').isContextLost()",
    );
    assert.deepEqual(await phone.snapshot(), paused);
    await phone.page.evaluate("danzhu.resume()");
    await phone.wait(100);
    assert.ok((await rendererOf(phone)) === "webgl" && (await phone.colours()) > 400);
  });
}

test("a multiball keeps to 60 draw calls, uploads only the display, and makes no GPU objects", async (t) => {
  const prepare = async (page) => {
    await page.route("**/star-port.json", (route) =>
      route.fulfill({ json: inMultiball("star-port") }),
    );
    for (const script of [takeOverPage, spyOnWebGl]) await page.addInitScript(script);
  };
  const { page } = await open(t, { device, query: "?table=star-port", prepare });
  const frames = await page.evaluate(() => {
    window.playFor(2000);
    return Array.from({ length: 400 }, () => {
      Object.assign(window.glCounts, { draws: 0, uploads: [] });
      window.moveThumbs();
      window.drawFrame();
      return { ...window.glCounts, balls: window.danzhu.snapshot().balls.length };
    });
  });
  assert.ok(frames.some(({ balls }) => balls > 1));
  for (const { draws, uploads, objects } of frames) {
    assert.ok(draws > 5 && draws <= 60 && objects === frames[0].objects);
    // The display is as wide as the screen, and far less tall.
    assert.deepEqual(
      uploads.filter(([width, height]) => width !== 195 || height > 80),
      [],
    );
  }
});
