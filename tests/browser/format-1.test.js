// A skin and a browser's storage from format 1, on today's build.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { corpus } from "../support/corpus.js";
import { useSite } from "../support/phone.js";

const SKINNED = "target/format-1-site";
rmSync(SKINNED, { recursive: true, force: true });
cpSync("dist/web", SKINNED, { recursive: true });
for (const [name, { text, base64 }] of Object.entries({ ...corpus.resources, ...corpus.skin })) {
  const path = `${SKINNED}/resource/${name}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text ?? Buffer.from(base64, "base64"));
}
const openSkinned = useSite(SKINNED);
const open = useSite();

const { items, games, tableLink } = corpus.browser;
const prepare = (page) => page.addInitScript((items) => Object.assign(localStorage, items), items);

test("the skin's three tables play", async (t) => {
  for (const table of ["orchard", "grove", "crates"]) {
    const phone = await openSkinned(t, { query: `?table=${table}` });
    assert.equal(await phone.page.title(), "Fruit Stall");
    await phone.until("s");
    await phone.plunge();
    await phone.until("s.phase === 'playing'");
  }
});

test("a returning player is back in the game that they left", async (t) => {
  const phone = await open(t, { query: "", prepare });
  await phone.until("s");
  const [, left] = Object.entries(games).find(([key]) => key.endsWith("game.tide-palace"));
  assert.deepEqual((await phone.snapshot()).balls, left.balls);
});

test("the editor lists both drafts", async (t) => {
  const device = { viewport: { width: 1280, height: 800 } };
  const { page } = await open(t, { query: "editor/", device, prepare, loads: false });
  await page.getByRole("button", { name: "Fit" }).waitFor();
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await page.getByRole("button", { name: /草稿 with a mistake/ }).waitFor();
  assert.equal(await page.getByRole("button", { name: /·/ }).count(), 2);
});

test("a link that carries a table opens it", async (t) => {
  const phone = await open(t, { query: tableLink.fragment });
  await phone.until("s");
  assert.equal((await phone.snapshot()).phase, "waiting");
});
