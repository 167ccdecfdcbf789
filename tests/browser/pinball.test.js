import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/phone.js";

const open = useSite();
const openIn3d = useSite("dist/web", { hasWebGl: true });
const [LEFT, RIGHT] = [
  [120, 900],
  [520, 900],
];

test("two thumbs play Lantern Night in 3D from the first launch to game over, and again", async (t) => {
  const device = { viewport: { width: 240, height: 426 }, hasTouch: true };
  const phone = await openIn3d(t, { device, query: "?table=lantern-night&renderer=webgl" });
  const heard = await phone.record("launch", "flip", "gameOver");
  assert.equal((await phone.snapshot()).phase, "waiting");

  await phone.touch("touchStart", LEFT);
  await phone.wait(1200);
  await phone.touch("touchEnd");
  await phone.until("s.phase === 'playing'");
  await phone.hold(150, LEFT, RIGHT);
  await phone.until("s.score > 0");
  const events = await heard();
  assert.equal(events.find((event) => event.type === "launch").speed, 1900);
  assert.deepEqual(
    events.filter((event) => event.pressed).map((event) => event.side),
    ["left", "left", "right"],
  );

  await phone.setPace(10);
  for (const lives of [2, 1]) {
    await phone.until(`s.lives === ${lives} && s.phase === 'waiting'`);
    await phone.plunge();
  }
  await phone.until("s.phase === 'gameOver'");
  await phone.says("Game over");
  assert.equal((await heard()).at(-1).type, "gameOver");
  await phone.press("Play again");
  await phone.until("s.phase === 'waiting' && s.lives === 3 && s.score === 0");

  const { decoded, played, loops } = await phone.page.evaluate("spy");
  assert.ok(decoded > 20 && played > 20 && loops > 0, JSON.stringify({ decoded, played, loops }));
});

test("the keyboard and the mouse play on a desktop", async (t) => {
  const phone = await open(t, { device: { viewport: { width: 1280, height: 720 } } });
  const flips = await phone.record("flip");
  await phone.page.keyboard.press("Space", { delay: 100 });
  await phone.until("s.phase === 'playing'");
  await phone.page.keyboard.press("KeyZ", { delay: 120 });
  await phone.page.mouse.click(1200, 400);
  await phone.wait(300);
  assert.deepEqual(
    (await flips()).map(({ side, pressed }) => `${side} ${pressed}`),
    ["left true", "left false", "right true", "right false"],
  );
});

test("a cancelled touch launches nothing, and lost focus pauses and drops a flipper", async (t) => {
  const phone = await open(t);
  await phone.touch("touchStart", LEFT);
  await phone.wait(500);
  await phone.touch("touchCancel");
  await phone.wait(200);
  assert.equal((await phone.snapshot()).phase, "waiting");

  await phone.plunge();
  await phone.until("s.phase === 'playing'");
  const flips = await phone.record("flip");
  await phone.touch("touchStart", LEFT);
  await phone.wait(300);
  await phone.page.evaluate("dispatchEvent(new Event('blur'))");
  await phone.says("Paused");
  await phone.page.evaluate("danzhu.resume()");
  await phone.wait(100);
  assert.deepEqual(
    (await flips()).map((flip) => flip.pressed),
    [true, false],
  );
});

test("a hidden page pauses, and waits for the player's word", async (t) => {
  const phone = await open(t);
  await phone.plunge();
  await phone.until("s.phase === 'playing'");
  await phone.page.evaluate(() => {
    for (const value of [true, false]) {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }
  });
  const paused = await phone.snapshot();
  await phone.page.waitForTimeout(500);
  assert.deepEqual(await phone.snapshot(), paused);
  assert.ok((await phone.colours()) > 200, "the picture is rebuilt");
  await phone.press("Resume");
  await phone.wait(100);
});

test("turning the phone pauses", async (t) => {
  const phone = await open(t);
  await phone.plunge();
  await phone.until("s.phase === 'playing'");
  await phone.page.setViewportSize({ width: 667, height: 375 });
  await phone.says("Paused");
});

test("the right button launches nothing, and the last Shift to lift drops both flippers", async (t) => {
  const phone = await open(t, { device: { viewport: { width: 1280, height: 720 } } });
  await phone.page.mouse.click(640, 400, { button: "right", delay: 600 });
  const flips = await phone.record("flip");
  await phone.page.evaluate(() => {
    for (const code of ["ShiftLeft", "ShiftRight"])
      dispatchEvent(new KeyboardEvent("keydown", { code, shiftKey: true }));
    dispatchEvent(new KeyboardEvent("keyup", { code: "ShiftRight" }));
  });
  await phone.wait(400);
  assert.equal((await phone.snapshot()).phase, "waiting");
  assert.equal((await flips()).filter(({ pressed }) => !pressed).length, 2);
});
