// Stalls, crashes, old browsers, and the browser's own Back and address.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/phone.js";

const open = useSite();

test("a request that stalls at start is tried again, and stalled sounds hold up no table", async (t) => {
  const phone = await open(t, {
    query: "",
    async prepare(page) {
      await page.route("**/config.json", () => {}, { times: 1 });
      await page.route("**/*.mp3", () => {});
    },
  });
  for (const button of ["Pinball", "Star Port"]) await phone.press(button);
  await phone.until("s?.phase === 'waiting'", 5000);
});

test("a table that is missing says so on its card, and the rest of the game plays", async (t) => {
  const prepare = (page) =>
    page.route("**/lantern-night.json", (route) => route.fulfill({ status: 404 }));
  const phone = await open(t, { query: "", prepare });
  for (const button of ["Pinball", "Not loaded"]) await phone.press(button);
  await phone.says("the server answered 404");
  for (const button of ["Back", "Star Port"]) await phone.press(button);
  await phone.until("s?.phase === 'waiting'");
});

test("a trap in the wasm is a message, and a reload brings the last save", async (t) => {
  const phone = await open(t);
  await phone.plunge();
  await phone.until("s.timeMs > 4500");
  await phone.page.evaluate(() => {
    CanvasRenderingContext2D.prototype.beginPath = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  assert.match(await phone.page.getByRole("alert").innerText(), /has stopped/);
  await phone.page.getByRole("button", { name: "Reload" }).tap();
  await phone.says("Paused");
  assert.ok((await phone.snapshot()).timeMs > 3000);
});

test("Back goes back one screen at a time, and leaves the site only from home", async (t) => {
  const phone = await open(t, { query: "" });
  const { page } = phone;
  for (const button of ["Settings", "Keys"]) await phone.press(button);
  await phone.says("Nudge left");
  for (const words of ["High contrast", "D A N Z H U"]) {
    await page.evaluate("history.back()");
    await phone.says(words);
  }
  await page.evaluate("history.back()");
  await page.waitForURL("about:blank");
});

test("a link that has been opened leaves the address, so a reload does not open it again", async (t) => {
  const phone = await open(t, { query: "?table=pegs-01&from=chat" });
  assert.match(phone.page.url(), /danzhu\/\?from=chat$/);
  for (const button of ["Pause", "Menu", "Back"]) await phone.press(button);
  await phone.page.reload();
  await phone.page.waitForFunction("window.danzhu?.snapshot() === null");
});

test("a browser that cannot unpack a table's link is told so", async (t) => {
  const prepare = (page) => page.addInitScript("delete window.DecompressionStream");
  const { page } = await open(t, { query: "#table=eJwDAAAAAAE", prepare });
  await page.getByText("too old").waitFor({ state: "attached" });
});

test("a hidden tab stays silent when another turns the sound on", async (t) => {
  const phone = await open(t, { query: "" });
  await phone.press("Settings");
  await phone.page.waitForFunction("spy.loops === 1");
  await phone.press("sound off");
  await phone.page.evaluate(() => {
    dispatchEvent(new Event("pagehide"));
    const profile = JSON.parse(localStorage["danzhu.profile"]);
    profile.settings = { ...profile.settings, muted: false, changed: Date.now() + 1000 };
    localStorage["danzhu.profile"] = JSON.stringify(profile);
    dispatchEvent(new StorageEvent("storage", { key: "danzhu.profile" }));
  });
  await phone.page.getByRole("button", { name: "sound off" }).waitFor();
  assert.equal(await phone.page.evaluate("spy.loops"), 1);
  await phone.page.evaluate("dispatchEvent(new Event('pageshow'))");
  await phone.page.waitForFunction("spy.loops === 2");
});

test("the first finished game asks the browser to keep the storage", async (t) => {
  const prepare = (page) =>
    page.addInitScript("window.asked = 0; navigator.storage.persist = async () => ++asked");
  const phone = await open(t, { query: "?table=bricks-classic", prepare });
  assert.equal(await phone.page.evaluate("asked"), 0);
  await phone.playOut();
  assert.equal(await phone.page.evaluate("asked"), 1);
});
