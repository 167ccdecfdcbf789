import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { useSite } from "../support/phone.js";

const open = useSite(".");

test("the debug panel pauses, steps, tunes and copies a config.json", async (t) => {
  const phone = await open(t, {
    query: "?table=lantern-night&debug",
    prepare: (page) =>
      page.addInitScript(
        "navigator.clipboard.writeText = async (text) => { window.copied = text; }",
      ),
  });
  await phone.wait(100);
  await phone.tap(45, 222);
  const { timeMs } = await phone.snapshot();
  await phone.tap(120, 222);
  await phone.page.waitForTimeout(200);
  assert.equal((await phone.snapshot()).timeMs, timeMs + 1);

  await phone.tap(345, 222);
  await phone.tap(352, 262);
  await phone.tap(190, 542);
  const config = JSON.parse(readFileSync("resource/config.json", "utf8"));
  assert.deepEqual(JSON.parse(await phone.page.evaluate("copied")), {
    ...config,
    gravity: config.gravity + 50,
  });
});

test("the panel is in the development wasm and not in the release", () => {
  const hasPanel = (folder) =>
    readFileSync(`${folder}/danzhu_bg.wasm`).includes("copy config.json");
  assert.deepEqual(["pkg", "dist/npm"].map(hasPanel), [true, false]);
});

test("config.json changes the game with no rebuild", async (t) => {
  const phone = await open(t, {
    prepare: (page) =>
      page.route("**/config.json", (route) => route.fulfill({ json: { maxBallSpeed: 700 } })),
  });
  const launches = await phone.record("launch");
  await phone.plunge();
  await phone.until("s.phase === 'playing'");
  assert.equal((await launches())[0].speed, 700);
});

test("Chromium gives the pinned hashes", async (t) => {
  const { page } = await open(t);
  const hashes = await page.evaluate(
    "import('./tests/support/pinned.js').then((pinned) => pinned.playAllPinned())",
  );
  assert.deepEqual(
    hashes,
    JSON.parse(readFileSync("tests/fixtures/pinned.json", "utf8")).map((script) => script.hash),
  );
});
