// What each renderer draws. `UPDATE_PICTURES=1` writes the reference images again.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { inMultiball } from "../../benches/page.js";
import { takeOverPage } from "../../scripts/lib/autoplay.js";
import { filmNinths, mostFlashes } from "../support/flashes.js";
import { pixelsOf, useSite } from "../support/phone.js";

const open = useSite("dist/web", { hasWebGl: true });
const SMALL = { viewport: { width: 195, height: 422 }, hasTouch: true };
/** For long films, since WebGL runs in software. */
const TINY = { viewport: { width: 98, height: 211 }, hasTouch: true };
/** Pictures are compared at this size, where a machine's own fonts and edges hardly show. */
const GRID = [39, 84];
const MOST_CHANGED_CELLS = 0.01 * GRID[0] * GRID[1];

async function openStill(t, renderer, table, { json, device = SMALL } = {}) {
  const prepare = async (page) => {
    if (json) await page.route(`**/${table}.json`, (route) => route.fulfill({ json }));
    await page.addInitScript(takeOverPage);
  };
  const query = `?renderer=${renderer}&table=${table}`;
  return (await open(t, { query, device, prepare })).page;
}

const openMultiball = (t, renderer) =>
  openStill(t, renderer, "star-port", { json: inMultiball("star-port"), device: TINY });

async function pictureAfter(page, ms) {
  return Buffer.from((await page.evaluate(`playFor(${ms})`)).split(",")[1], "base64");
}

async function changedCells(...files) {
  const [one, other] = await Promise.all(files.map((file) => pixelsOf(file, ...GRID)));
  const changed = [...one.keys()].filter((index) => Math.abs(one[index] - other[index]) > 40);
  return new Set(changed.map((index) => index >> 2)).size;
}

for (const renderer of ["webgl", "canvas"]) {
  for (const table of ["lantern-night", "pegs-11", "bricks-11"]) {
    test(`${renderer}: ${table} looks as its reference image does`, async (t) => {
      const picture = await pictureAfter(await openStill(t, renderer, table), 2600);
      const name = `${table}.${renderer}.png`;
      const folder = process.env.UPDATE_PICTURES ? "tests/fixtures/pictures" : "target/pictures";
      mkdirSync(folder, { recursive: true });
      writeFileSync(`${folder}/${name}`, picture);
      const cells = await changedCells(picture, readFileSync(`tests/fixtures/pictures/${name}`));
      assert.ok(cells <= MOST_CHANGED_CELLS, `${cells} cells differ: see ${folder}/${name}`);
    });
  }

  test(`${renderer}: a press shows in the very next frame`, async (t) => {
    const nextFrame = async (code) => {
      const page = await openStill(t, renderer, "lantern-night");
      return page.evaluate((code) => {
        window.idleFor(100);
        const event = new KeyboardEvent("keydown", { code });
        // In the middle of the 20 ms between two frames.
        Object.defineProperty(event, "timeStamp", { value: performance.now() + 10 });
        window.dispatchEvent(event);
        window.drawFrame();
        return document.querySelector("canvas").toDataURL();
      }, code);
    };
    const unpressed = await nextFrame("Space");
    assert.ok(unpressed === (await nextFrame("Space")) && unpressed !== (await nextFrame("KeyZ")));
  });

  test(`${renderer}: nothing large flashes more than three times a second`, async (t) => {
    const page = await openMultiball(t, renderer);
    const frames = await page.evaluate(filmNinths, 1000);
    for (let ninth = 0; ninth < 9; ninth++) {
      const levels = frames.map((frame) => frame[ninth]);
      assert.ok(Math.max(...levels) > 0.01 && mostFlashes(levels) <= 3, `ninth ${ninth}`);
    }
  });
}

test("the checks would see a strobe, and the other renderer's picture", async () => {
  const strobe = Array.from({ length: 100 }, (_, frame) => (frame % 10 < 5 ? 0.1 : 0.3));
  assert.ok(mostFlashes(strobe) > 3);
  const read = (renderer) => readFileSync(`tests/fixtures/pictures/pegs-11.${renderer}.png`);
  assert.ok((await changedCells(read("webgl"), read("canvas"))) > MOST_CHANGED_CELLS);
});

test("the renderer never changes a game's hash", async (t) => {
  const snapshots = [];
  for (const renderer of ["webgl", "canvas"]) {
    const page = await openMultiball(t, renderer);
    snapshots.push(await page.evaluate("playFor(8000), danzhu.snapshot()"));
  }
  assert.ok(snapshots[0].score > 0);
  assert.deepEqual(snapshots[0], snapshots[1]);
});
