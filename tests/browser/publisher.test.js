// A studio's publisher on the site and under `mount`, and the portals' against their doubles.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, verify } from "danzhu";
import { useSite } from "../support/phone.js";
import { crazyGames, poki } from "../support/portals.js";

await init();
const open = useSite();
const openPackage = useSite(".");
const GAMES = JSON.parse(readFileSync("resource/games.json", "utf8"));
const LEVEL = JSON.parse(readFileSync("resource/tables/pegs-30.json", "utf8"));
/** It is lost in one shot. */
const table = JSON.stringify({ ...LEVEL, rules: { ...LEVEL.rules, balls: 1 } });
const script = (body) => ({ contentType: "text/javascript", body });

async function visit(t, publisher, routes = {}) {
  const complaints = [];
  const prepare = async (page) => {
    page.on(
      "console",
      (line) => line.text().includes("OUT OF ORDER") && complaints.push(line.text()),
    );
    // The portals' own scripts are never fetched.
    await page.route(/^https:/, (route) => route.abort());
    const all = {
      "**/games.json": { json: { ...GAMES, publisher } },
      "**/pegs-30.json": { body: table },
      ...routes,
    };
    for (const [url, response] of Object.entries(all))
      await page.route(url, (route) => route.fulfill(response));
  };
  t.after(() => assert.deepEqual(complaints, []));
  return open(t, { query: "?table=pegs-30", prepare });
}

/** Loses the game, and waits for this button. */
async function lose(phone, button) {
  await phone.until("s?.phase === 'waiting'");
  await phone.page.waitForTimeout(600);
  await phone.setPace(8);
  while ((await phone.snapshot()).phase !== "gameOver") {
    await phone.hold(100, [200, 600]);
    await phone.page.waitForTimeout(100);
    await phone.until("s.phase !== 'playing'");
  }
  await phone.page.getByRole("button", { name: button }).waitFor();
  await phone.setPace(1);
  await phone.page.waitForTimeout(600);
}

const calls = (phone) => phone.page.evaluate("portal.calls.join(' ')");
async function closeAd(phone, result) {
  await phone.page.waitForFunction("portal.state === 'ad'");
  await phone.page.evaluate((result) => portal.close(result), result);
}

test("by default there is no offer, and no request leaves the site", async (t) => {
  const urls = [];
  const prepare = (page) => page.on("request", (request) => urls.push(request.url()));
  const phone = await open(t, { query: "?table=pegs-01", prepare });
  await phone.playOut();
  assert.deepEqual(
    urls.filter((url) => !url.includes("/games/danzhu/") || /api|publisher/.test(url)),
    [],
  );
});

test("the example's campaign: its seed, a continue, a coupon and a button, all of which verify", async (t) => {
  const module = script(readFileSync("examples/publisher/publisher.js", "utf8"));
  const spy = script(`export default (player) => {
    window.heard = [];
    for (const type of ["start", "screen", "gameOver"]) player.on(type, (event) => heard.push(event));
    return { reward: () => new Promise((close) => Object.assign(window, { close })) };
  }`);
  const phone = await visit(t, ["publisher.js", "spy.js"], {
    "**/publisher.js": module,
    "**/spy.js": spy,
  });
  const { page } = phone;
  await lose(phone, "Watch an ad");
  await phone.press("Watch an ad");
  await phone.says("One moment");
  const sounds = await page.evaluate("[spy.played, spy.loops]");
  await phone.tap(320, 600);
  await page.keyboard.press("Space");
  assert.deepEqual(await page.evaluate("[spy.played, spy.loops]"), sounds);
  await page.evaluate("close(true)");
  await lose(phone, "Challenge the shop");
  await phone.says("Your code: TEA");

  const heard = await page.evaluate("heard");
  assert.equal(
    heard.map((it) => it.name ?? it.type).join(" "),
    "start play continue ad play gameOver results",
  );
  const { replay, score, table: id } = heard.find(({ type }) => type === "gameOver");
  assert.deepEqual(
    [id, verify(replay, { table, seed: 7, continues: 1 }).score],
    ["pegs-30", score],
  );
  const [line] = await Promise.all([
    page.waitForEvent("console"),
    phone.press("Challenge the shop"),
  ]);
  assert.match(line.text(), /pegs-30/);
});

test("a publisher that is missing, throws, rejects or never answers costs nothing", async (t) => {
  const faulty = script(`export default (player) => {
    window.errors = [];
    player.on("error", ({ message }) => errors.push(message));
    return {
      seed: () => new Promise(() => {}),
      reward() { throw new Error("no reward"); },
      interlude: () => Promise.reject(new Error("no interlude")),
      results: () => new Promise(() => {}),
      get muted() { throw new Error("no mute"); },
    };
  }`);
  const phone = await visit(t, ["gone.js", "broken.js", "faulty.js"], {
    "**/broken.js": script("export default () => { throw new Error('broken'); }"),
    "**/faulty.js": faulty,
  });
  await lose(phone, "Watch an ad");
  await phone.press("Watch an ad");
  await phone.page.getByText("No ad could be shown").waitFor({ state: "attached" });
  await phone.press("No thanks");
  await phone.press("Play again");
  await phone.until("s?.phase === 'waiting'");
  const errors = await phone.page.evaluate("errors.join()");
  for (const cause of ["gone.js", "broken", "no answer", "no reward", "no interlude", "no mute"])
    assert.ok(errors.includes(cause), cause);
});

test("`mount` takes the same module, and its game is ready when it returns", async (t) => {
  const { page } = await openPackage(t, { query: "examples/iframe/", loads: false });
  const found = await page.evaluate(async () => {
    const { mount, Game } = await import("../../dist/npm/index.js");
    const publisher = await import("../publisher/publisher.js");
    const player = await mount(document.body, { table: "volley", publisher });
    const start = new Promise((done) => player.on("start", done));
    const { table, hash } = player.snapshot();
    const own = new Game(await (await fetch("../../resource/tables/volley.json")).text(), {
      seed: 7,
    });
    const refusal = await mount(document.body, { publisher: 7 }).catch((error) => error.message);
    return [table, hash === own.snapshot().hash, (await start).table, refusal.split(":")[0]];
  });
  assert.deepEqual(found, ["volley", true, "volley", "publisher"]);
});

test("Poki hears of loading, play, pauses and ads in its order", async (t) => {
  const phone = await visit(t, "poki", { "**/poki-sdk.js": script(`(${poki})()`) });
  await phone.page.waitForFunction("portal.state === 'stopped'");
  assert.equal(await calls(phone), "init loaded");
  await lose(phone, "Watch an ad");
  await phone.press("Watch an ad");
  await closeAd(phone, true);
  await lose(phone, "Play again");
  assert.equal(await phone.page.getByRole("button", { name: "Challenge" }).count(), 0);
  await phone.press("Play again");
  await closeAd(phone);
  await phone.press("Pause");
  await phone.says("Paused");
  await phone.page.waitForTimeout(100);
  assert.equal(
    await calls(phone),
    "init loaded start stop reward closed start stop break closed start stop",
  );
});

test("CrazyGames hears the same, gets no second ad within three minutes, and can mute", async (t) => {
  const phone = await visit(t, "crazygames", {
    "**/crazygames-sdk-v3.js": script(`(${crazyGames})()`),
  });
  await lose(phone, "Watch an ad");
  await phone.press("Watch an ad");
  await closeAd(phone, "unfilled");
  await phone.page.waitForTimeout(600);
  await phone.press("Watch an ad");
  await closeAd(phone, true);
  await phone.page.evaluate("CrazyGames.SDK.game.settings.muteAudio = true");
  const played = await phone.page.evaluate("spy.played");
  await lose(phone, "Play again");
  await phone.press("Play again");
  await phone.until("s?.phase === 'waiting'");
  await phone.page.waitForTimeout(100);
  assert.equal(
    await calls(phone),
    "init loading loaded start stop reward closed reward closed start stop start",
  );
  assert.ok(played > 0 && (await phone.page.evaluate("spy.played")) === played);
});

for (const [when, publisher, source] of [
  ["Poki's script is blocked", "poki"],
  ["Poki fails to start", "poki", `(${poki})(true)`],
  ["CrazyGames is disabled", "crazygames", `(${crazyGames})("disabled")`],
  ["CrazyGames has no ads", "crazygames-no-ads", `(${crazyGames})()`],
]) {
  test(`there is no offer when ${when}`, async (t) => {
    const phone = await visit(t, publisher, source && { "https://**/*sdk*.js": script(source) });
    await lose(phone, "Play again");
    assert.equal(await phone.page.evaluate("window.portal?.calls[0]"), source && "init");
  });
}
