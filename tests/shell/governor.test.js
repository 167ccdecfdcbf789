import assert from "node:assert/strict";
import { test } from "node:test";
import { FLAT_LEVELS, Governor, SOLID_LEVELS } from "../../www/governor.js";

function settle(levels, intervalAt) {
  const governor = new Governor(levels);
  for (let frame = 0; frame < 2000; frame++) governor.note(intervalAt(governor.level, frame));
  return governor;
}

test("a slow device gives up only as much resolution as it has to", () => {
  const device = (ms) => (level) => Math.max(ms * level.sharpness ** 2, 16.7);
  assert.deepEqual(
    [40, 120].map((ms) => settle(FLAT_LEVELS, device(ms)).level.sharpness),
    [0.75, 0.5],
  );
});

test("3D steps down through its levels, and is too slow only if the lowest is", () => {
  const device = (msPerMegapixel) => (level) => (msPerMegapixel * level.maxPixels) / 1e6;
  const governors = [6, 15, 60, 100].map((speed) => settle(SOLID_LEVELS, device(speed)));
  assert.deepEqual(
    governors.map(({ level, isTooSlow }) => [level.quality, isTooSlow]),
    [
      [0, false],
      [1, false],
      [2, false],
      [2, true],
    ],
  );
});

test("a hitch now and then, or a screen at 30 Hz, costs no quality", () => {
  for (const levels of [FLAT_LEVELS, SOLID_LEVELS]) {
    for (const device of [(_, frame) => (frame % 9 ? 16.7 : 200), () => 33.3]) {
      const { level, isTooSlow } = settle(levels, device);
      assert.deepEqual([level.quality, isTooSlow], [0, false]);
    }
  }
});
