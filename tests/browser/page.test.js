import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { useSite } from "../support/phone.js";

const open = useSite();
const canvasOf = (phone) =>
  phone.page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    return {
      pixels: [canvas.width, canvas.height],
      left: canvas.offsetLeft,
      stage: Object.values(window.danzhu.stage),
    };
  });

test("the canvas is sharp, and is fitted again after a rotation", async (t) => {
  const phone = await open(t);
  assert.deepEqual(await canvasOf(phone), { pixels: [750, 1334], left: 0, stage: [640, 1138] });
  await phone.page.setViewportSize({ width: 667, height: 375 });
  await phone.page.waitForFunction("danzhu.stage.width > 640");
  assert.deepEqual(await canvasOf(phone), { pixels: [1334, 750], left: 0, stage: [2022, 1136] });
  assert.ok((await phone.colours()) > 200);
});

test("showAll is a setting in index.html", async (t) => {
  const body = readFileSync("dist/web/index.html", "utf8").replace(
    'data-scale-mode="fixedWidth"',
    'data-scale-mode="showAll"',
  );
  const phone = await open(t, {
    device: { viewport: { width: 1920, height: 1080 } },
    prepare: (page) =>
      page.route(/danzhu\/\?/, (route) => route.fulfill({ body, contentType: "text/html" })),
  });
  assert.deepEqual(await canvasOf(phone), { pixels: [608, 1080], left: 656, stage: [640, 1136] });
});

for (const [file, answer] of [
  ["default.res.json", { status: 404 }],
  ["default.res.json", { body: "<html>" }],
  ["config.json", { body: '{ "gravity": -1 }' }],
  ["lantern-night.json", { status: 500 }],
  ["lantern-night.json", { body: "<b>{" }],
  ["danzhu_bg.wasm", { body: "not wasm" }],
]) {
  test(`${file} as ${JSON.stringify(answer)} is named, and a retry mends it`, async (t) => {
    const phone = await open(t, {
      loads: false,
      prepare: (page) => page.route(`**/${file}`, (route) => route.fulfill(answer)),
    });
    assert.match(await phone.page.getByRole("alert").innerText(), new RegExp(file));
    await phone.page.unrouteAll();
    await phone.page.getByRole("button", { name: "Retry" }).tap();
    await phone.page.waitForFunction("window.danzhu?.snapshot()?.phase === 'waiting'");
  });
}

test("a link to an unknown table says so, and leads to the menu", async (t) => {
  const { page } = await open(t, { query: "?table=<b>gone", loads: false });
  assert.equal(await page.getByRole("alert").innerText(), 'There is no table "<b>gone"');
  await page.getByRole("button", { name: "Menu" }).tap();
  await page.waitForFunction("window.danzhu?.snapshot() === null");
});

test("it plays with no sounds, no storage and the wrong type for .wasm", async (t) => {
  const phone = await open(t, {
    async prepare(page) {
      await page.route("**/*.mp3", (route) => route.fulfill({ body: "not an mp3" }));
      await page.route("**/*.wasm", (route) =>
        route.fulfill({ path: "dist/web/danzhu_bg.wasm", contentType: "text/plain" }),
      );
      await page.addInitScript(() => {
        Object.defineProperty(window, "localStorage", {
          get() {
            throw new DOMException("denied", "SecurityError");
          },
        });
      });
    },
  });
  await phone.tap(594, 42);
  await phone.tap(594, 42);
  await phone.tap(320, 600);
  await phone.until("s.score > 0");
});

test("long presses, selections and menus are cancelled", async (t) => {
  const { page } = await open(t);
  const allowed = await page.evaluate(() =>
    ["touchstart", "contextmenu", "selectstart"].filter((type) =>
      document
        .querySelector("canvas")
        .dispatchEvent(new Event(type, { bubbles: true, cancelable: true })),
    ),
  );
  assert.deepEqual(allowed, []);
});
