import assert from "node:assert/strict";
import { test } from "node:test";
import { checkScaleMode, fitStage } from "../../www/stage.js";

const fit = (width, height, mode = "fixedWidth", pixelRatio = 2) =>
  fitStage({ width, height, pixelRatio }, mode);

test("a tall screen is 640 wide, with an odd height taken up to even", () => {
  const heights = [
    [320, 568],
    [375, 667],
    [390, 844],
    [360, 800],
  ].map((screen) => fit(...screen).stage);
  assert.deepEqual(
    heights,
    [1136, 1138, 1386, 1422].map((height) => ({ width: 640, height })),
  );
});

test("a screen that would cut the flippers off keeps the height and widens", () => {
  assert.deepEqual(fit(768, 1024).stage, { width: 852, height: 1136 });
  assert.deepEqual(fit(1920, 1080).display, { width: 1920, height: 1080, left: 0, top: 0 });
});

test("showAll keeps the design and centres it", () => {
  assert.deepEqual(fit(390, 844, "showAll"), {
    stage: { width: 640, height: 1136 },
    insets: { top: 0, bottom: 0 },
    display: { width: 390, height: 692, left: 0, top: 76 },
    pixels: { width: 780, height: 1384 },
  });
});

test("a huge or an empty screen still gives a canvas that can be made", () => {
  const { width, height } = fit(3840, 2160, "fixedWidth", 4).pixels;
  assert.ok(width * height < 4_300_000);
  assert.deepEqual(fit(0, 0).stage, { width: 1136, height: 1136 });
});

test("an unknown scale mode is named", () => {
  assert.throws(() => checkScaleMode("noBorder"), /scaleMode.*noBorder/);
});
