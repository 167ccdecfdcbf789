import assert from "node:assert/strict";
import { test } from "node:test";
import { Governor } from "../../www/governor.js";

function settle(intervalAt) {
  const governor = new Governor();
  for (let frame = 0; frame < 2000; frame++) governor.note(intervalAt(governor.sharpness, frame));
  return governor.sharpness;
}

test("a slow device gives up only as much resolution as it has to", () => {
  assert.deepEqual(
    [40, 120].map((ms) => settle((sharpness) => Math.max(ms * sharpness ** 2, 16.7))),
    [0.75, 0.5],
  );
});

test("a hitch now and then, or a screen at 30 Hz, costs no resolution", () => {
  assert.deepEqual([settle((_, frame) => (frame % 9 ? 16.7 : 200)), settle(() => 33.3)], [1, 1]);
});
