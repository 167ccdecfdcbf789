import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { useSite } from "../support/phone.js";

const open = useSite();

/** Temple Fair with only its parts on offer, and short nights that are sure to be passed. */
function shortFair() {
  const table = JSON.parse(readFileSync("resource/tables/temple-fair.json", "utf8"));
  const { rules } = table;
  rules.seconds = 5;
  rules.quotas.fill(1);
  rules.picks = rules.picks.filter(({ parts }) => parts);
  rules.always = JSON.parse('[{ "when": "night", "then": [{ "points": 1 }, { "coins": 9 }] }]');
  return table;
}

test("a night is played and a part is placed by touch, and no reload changes a choice", async (t) => {
  const phone = await open(t, {
    query: "",
    prepare: (page) =>
      page.route("**/temple-fair.json", (route) => route.fulfill({ json: shortFair() })),
  });
  const { page } = phone;
  const run = async () => (await phone.snapshot()).run;
  const choose = async (name) => {
    await page.getByRole("button", { name }).first().waitFor();
    await page.waitForTimeout(600);
    await phone.press(name);
  };
  const reload = async () => {
    const before = await run();
    await page.reload();
    await page.waitForFunction("window.danzhu?.snapshot()");
    assert.deepEqual(await run(), before);
    await phone.press("Resume");
  };

  await phone.press("Temple Fair");
  await phone.until("s?.run.round === 1");
  await phone.plunge();
  await phone.says("Night 1 passed");
  const { offers } = await run();
  await choose("Reroll");
  await phone.until(`s.run.offers[0] !== "${offers[0]}"`);
  await reload();

  const [wanted] = (await run()).offers;
  await choose(". Part");
  await phone.until("s.run.sockets.length === 6");
  await reload();
  await choose("Socket 2");
  await phone.until("s.run.held.length === 1");
  assert.deepEqual(await run(), { round: 2, quota: 1, offers: [], sockets: [], held: [wanted] });
});
