// Volley, the daily challenge and the player's name, and the engine's later part that they need.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pixelsOf, useSite } from "../support/phone.js";

const open = useSite();
const LATER_PART = "**/danzhu_later_*.wasm";
/** A day of Pegs. */
const DAY = "2026-12-30T12:00:00";

test("Volley is played by touch to its first charm, which a reload still offers", async (t) => {
  const phone = await open(t, { query: "" });
  await phone.press("Volley");
  await phone.until("s?.phase === 'waiting'");
  await phone.page.waitForTimeout(500);
  await phone.setPace(14);
  for (let turn = 0; (await phone.snapshot()).run.offers.length === 0; turn++) {
    if ((await phone.snapshot()).phase === "gameOver") await phone.press("Play again");
    await phone.hold(60, [130 + ((turn * 149) % 380), 900]);
    await phone.page.waitForTimeout(60);
    await phone.until("s.phase !== 'playing'");
  }
  const { run, lives } = await phone.snapshot();
  await phone.page.reload();
  await phone.page.waitForFunction("window.danzhu");
  assert.deepEqual((await phone.snapshot()).run, run);
  await phone.page.waitForTimeout(1000);
  await phone.press("Resume");
  await phone.page.waitForTimeout(1000);
  await phone.press("Skip");
  await phone.until(`s.lives === ${lives + 3}`);
});

test("a name stays text, and a daily's result is shared as text and as a picture", async (t) => {
  const phone = await open(t, { query: "", prepare: (page) => page.clock.setFixedTime(DAY) });
  const { page } = phone;
  for (const button of ["Progress", "Add your name"]) await phone.press(button);
  await page.getByRole("textbox").fill("<b>Mei</b>");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "<b>Mei</b>" }).waitFor();

  for (const button of ["Back", "Daily", "Play"]) await phone.press(button);
  await phone.until("s?.phase === 'waiting'");
  const { score } = await phone.playOut();
  await phone.press("Share text");
  await page.waitForFunction("navigator.clipboard.readText()");
  const text = await page.evaluate("navigator.clipboard.readText()");
  assert.ok(text.includes("2026-12-30") && text.includes(score.toLocaleString("en")), text);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    phone.press("Share picture"),
  ]);
  const pixels = await pixelsOf(readFileSync(await download.path()), 32, 32);
  assert.ok(new Set(new Uint32Array(pixels.buffer)).size > 200);
});

test("a first ball of pinball does not wait for the later part, and outrunning it only blocks", async (t) => {
  const kinds = [];
  const stallFetches = (route) => {
    kinds.push(route.request().resourceType());
    if (kinds.at(-1) === "xhr") route.continue();
  };
  const phone = await open(t, { prepare: (page) => page.route(LATER_PART, stallFetches) });
  await phone.plunge();
  await phone.until("s.score > 0");
  assert.ok(!kinds.includes("xhr"));
  for (const button of ["Pause", "Settings"]) await phone.press(button);
  await phone.page.getByRole("button", { name: "Language" }).waitFor();
  assert.ok(kinds.includes("xhr"));
});
