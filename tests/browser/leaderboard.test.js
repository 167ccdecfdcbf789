// The built site on the real server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "danzhu";
import { PHONE, useSite } from "../support/phone.js";
import { sqliteFile, startServer } from "../support/server.js";

await init();
const open = useSite();
const RIVAL = "<img src=x>";

async function takeShot(phone) {
  await phone.page.waitForTimeout(600);
  await phone.hold(100, [320, 600]);
  await phone.until("s.score > 0");
}

const untilStored = (page, text) =>
  page.waitForFunction((text) => Object.values(localStorage).some((it) => it.includes(text)), text);

test("a player finishes a game, sees its rank, and watches a rival", async (t) => {
  const server = await startServer(t, sqliteFile(t));
  const rival = await server.prepare(await server.join(RIVAL));
  await server.ok("POST /scores", rival);
  const phone = await open(t, { query: `${server.url}?table=pegs-01` });
  await untilStored(phone.page, '"ticket"');
  // At the real pace, since the server refuses a game that is longer than the time since its ticket.
  for (let turn = 0; (await phone.snapshot()).phase !== "gameOver"; turn++) {
    await phone.hold(100, [100 + ((turn * 170) % 440), 700]);
    await phone.page.waitForTimeout(100);
    await phone.until("s.phase !== 'playing'");
  }
  const { score } = await phone.snapshot();
  await phone.says("No. 1 on the leaderboard");
  assert.deepEqual(
    (await server.board()).entries.map((it) => it.score),
    [score, rival.score],
  );

  await phone.press("Leaderboard");
  await phone.page.getByRole("button", { name: "(you)" }).waitFor();
  await phone.page.waitForTimeout(600);
  await phone.press(RIVAL);
  await phone.until(`s.score === ${rival.score}`);
  assert.equal(await phone.page.locator("img").count(), 0);
});

test("the site is kept for offline play, and a score made then is sent when the server is back", async (t) => {
  const database = sqliteFile(t);
  const server = await startServer(t, database);
  const device = { ...PHONE, serviceWorkers: "allow" };
  const phone = await open(t, { query: server.url, device });
  const { page } = phone;
  await page.waitForFunction("navigator.serviceWorker.controller");
  await untilStored(page, '"table":"pegs-01"');
  await server.stop("SIGTERM");

  await page.goto(`${server.url}?table=pegs-01`);
  await page.waitForFunction("window.danzhu");
  await takeShot(phone);
  await phone.press("Pause");
  const { score } = await phone.snapshot();
  for (const _ of ["ask", "confirm"]) {
    await page.waitForTimeout(600);
    await phone.press(/^Restart$/);
  }
  await untilStored(page, '"replay":"');
  const next = await startServer(t, database, "--port", new URL(server.url).port);
  await page.reload();
  await page.waitForFunction("!Object.keys(localStorage).some((key) => key.includes('unsent'))");
  assert.equal((await next.board()).entries[0].score, score);
});
