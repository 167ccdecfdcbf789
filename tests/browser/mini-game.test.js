// The mini-game packages on a real WebGL context: Chromium's, behind a thin stand-in for the host.
// tests/mini-game/ has the strict one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/phone.js";

const open = useSite("dist", { hasWebGl: true });

/** Runs in the page. The first canvas is the screen, and there is never another. */
function standIn([apiName, wasmName]) {
  const stored = new Map();
  const screen = { windowWidth: innerWidth, windowHeight: innerHeight, pixelRatio: 1 };
  const read = async (path) => (await fetch(path)).arrayBuffer();
  const nothing = () => {};
  const onTouch = (type) => (listener) =>
    addEventListener(type, ({ touches, changedTouches }) => {
      const copy = ({ identifier, clientX, clientY }) => ({ identifier, clientX, clientY });
      listener({ touches: [...touches].map(copy), changedTouches: [...changedTouches].map(copy) });
    });
  window.GameGlobal = window;
  window[wasmName] = {
    instantiate: async (path, imports) => WebAssembly.instantiate(await read(path), imports),
  };
  window[apiName] = {
    createCanvas() {
      const canvas = document.createElement("canvas");
      return document.querySelector("canvas") ? canvas : document.body.appendChild(canvas);
    },
    createInnerAudioContext: () => ({ play: nothing, stop: nothing, destroy: nothing }),
    getSystemInfoSync: () => ({ ...screen, language: "en" }),
    getLaunchOptionsSync: () => ({ query: { table: "lantern-night" } }),
    getFileSystemManager: () => ({
      readFile: ({ filePath, success }) => read(filePath).then((data) => success({ data })),
    }),
    getStorageInfoSync: () => ({ keys: [...stored.keys()] }),
    getStorageSync: (key) => stored.get(key),
    setStorageSync: (key, text) => stored.set(key, text),
    removeStorageSync: (key) => stored.delete(key),
    onTouchStart: onTouch("touchstart"),
    onTouchMove: onTouch("touchmove"),
    onTouchEnd: onTouch("touchend"),
    onTouchCancel: onTouch("touchcancel"),
    onHide: nothing,
    onShow: nothing,
    onShareAppMessage: nothing,
    showShareMenu: nothing,
    vibrateShort: nothing,
  };
}

const PAGE =
  '<meta name="viewport" content="width=device-width"><body style="margin: 0"><script src="game.js"></script>';

for (const [host, ...names] of [
  ["wechat", "wx", "WXWebAssembly"],
  ["douyin", "tt", "TTWebAssembly"],
]) {
  test(`the ${host} package plays in 3D, and asks nothing wrong of WebGL`, async (t) => {
    const prepare = async (page) => {
      await page.route(`**/${host}/`, (route) =>
        route.fulfill({ body: PAGE, contentType: "text/html" }),
      );
      await page.addInitScript(standIn, names);
    };
    const device = { viewport: { width: 270, height: 600 }, hasTouch: true };
    const phone = await open(t, { query: `${host}/`, device, prepare });
    assert.equal(await phone.page.evaluate("danzhu.renderer"), "webgl");
    await phone.plunge();
    await phone.until("s.score > 0");
    assert.ok((await phone.colours()) > 400);
    assert.equal(
      await phone.page.evaluate("document.querySelector('canvas').getContext('webgl').getError()"),
      0,
    );
  });
}
