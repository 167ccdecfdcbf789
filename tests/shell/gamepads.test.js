import assert from "node:assert/strict";
import { test } from "node:test";
import { watchGamepads } from "../../www/gamepads.js";

test("an axis that rests at -1 is ignored until it moves, and an unplugged pad is reported", () => {
  const heard = [];
  const read = watchGamepads(
    (code, isDown) => heard.push(`${code} ${isDown}`),
    () => heard.push("unplugged"),
  );
  for (const x of [-1, -0.99]) read([{ buttons: [], axes: [x, 0] }]);
  assert.deepEqual(heard, []);
  for (const x of [0, -1]) read([{ buttons: [], axes: [x, 0] }]);
  read([null]);
  assert.deepEqual(heard, ["Pad14 true", "unplugged", "Pad14 false"]);
});
