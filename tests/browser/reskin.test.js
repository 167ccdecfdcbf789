import assert from "node:assert/strict";
import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { useSite } from "../support/phone.js";

const SITE = "target/reskinned-site";
const edit = (path, from, to) =>
  writeFileSync(
    `${SITE}/resource/${path}`,
    readFileSync(`${SITE}/resource/${path}`, "utf8").replace(from, to),
  );

// As docs/reskin.md has it: on a built site, with no compiler.
rmSync(SITE, { recursive: true, force: true });
cpSync("dist/web", SITE, { recursive: true });
cpSync("examples/skin", `${SITE}/resource`, { recursive: true });
renameSync(`${SITE}/resource/images/carrot.png`, `${SITE}/resource/images/胡 萝卜.png`);
edit("default.res.json", "carrot.png", "胡 萝卜.png");
edit("lang/en.json", '"Daily challenge"', '"Fruit of the day"');
edit("config.json", "1390", "1500");
const open = useSite(SITE);

/** The middle of the pixels of a colour in the left half of the screen, in design pixels. */
const whereIs = ({ page }, rgb) =>
  page.evaluate((rgb) => {
    const { data, width } = document
      .querySelector("canvas")
      .getContext("2d")
      .getImageData(0, 0, 375, 1334);
    const found = [];
    for (let at = 0; at < data.length; at += 4)
      if (rgb.every((level, index) => data[at + index] === level)) found.push(at / 4);
    return (
      found.length > 20 &&
      found.reduce((sum, pixel) => sum + pixel / width, 0) / found.length / (750 / 640)
    );
  }, rgb);

test("the title, the texts, the list of games and the tuning are the skin's", async (t) => {
  const phone = await open(t, { query: "" });
  assert.equal(await phone.page.title(), "Fruit Stall");
  await phone.page.getByRole("button", { name: "Fruit of the day" }).waitFor();
  await phone.press("Orchard");
  const launches = await phone.record("launch");
  // Any sooner, a touch near the card would be the second half of a double tap.
  await phone.until("s?.timeMs > 600");
  await phone.plunge();
  await phone.until("s.phase === 'playing'");
  assert.ok((await launches())[0].speed >= 1500);
});

test("a flipper's image turns about its pivot", async (t) => {
  const phone = await open(t, { query: "?table=orchard" });
  const down = await whereIs(phone, [0xff, 0x8a, 0x1e]);
  await phone.page.keyboard.down("KeyZ");
  await phone.wait(200);
  const up = await whereIs(phone, [0xff, 0x8a, 0x1e]);
  assert.ok(down > 1020 && down < 1040 && up > 990 && up < 1008, `${down} ${up}`);
});

test("pegs and bricks have their images, and one that is missing is named", async (t) => {
  assert.ok(await whereIs(await open(t, { query: "?table=grove" }), [0x9b, 0xe1, 0x5d]));
  assert.ok(await whereIs(await open(t, { query: "?table=crates" }), [0x6b, 0x3d, 0x17]));
  const prepare = (page) => page.route("**/lime.png", (route) => route.fulfill({ status: 404 }));
  const { page } = await open(t, { query: "?table=grove", loads: false, prepare });
  assert.match(await page.getByRole("alert").innerText(), /lime\.png/);
});
