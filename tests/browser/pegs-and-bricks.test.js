import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/phone.js";

const open = useSite();

/** Shoots at the points that `aim` gives until the game is over, and returns whether it was won. */
async function playPegs(phone, aim, holdMs) {
  for (let shot = 0; ; shot++) {
    await phone.until("s.phase !== 'playing'");
    const { phase, won } = await phone.snapshot();
    if (phase === "gameOver") return won;
    await phone.hold(holdMs, aim(shot));
    await phone.page.waitForTimeout(40);
  }
}

test("Pegs is reached from the home screen, and played to a win and to a loss", async (t) => {
  const phone = await open(t, { query: "" });
  assert.equal(await phone.snapshot(), null);
  await phone.press("Pegs");
  await phone.page.waitForTimeout(300);
  await phone.press("1 Jade Rabbit");
  await phone.until("s?.phase === 'waiting'");
  await phone.setPace(14);

  // These shots are blind, so it may take more than one game.
  for (
    let games = 1;
    !(await playPegs(phone, (shot) => [130 + ((shot * 149 + games * 61) % 380), 500], 70));
    games++
  ) {
    assert.ok(games < 20);
    await phone.press("Play again");
  }
  await phone.press("Next level");
  await phone.until("s.phase === 'waiting' && s.score === 0");
  assert.equal(await playPegs(phone, () => [20, 190], 20), false);

  const { tables } = JSON.parse(await phone.page.evaluate("localStorage['danzhu.profile']"));
  assert.ok(tables.find(({ id }) => id === "pegs-01").stars >= 1);
});

test("Bricks is played to a win", async (t) => {
  const phone = await open(t, {
    query: "?table=bricks-01",
    device: { viewport: { width: 375, height: 667 }, hasTouch: true },
  });
  await phone.page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    const point = (type, x) =>
      canvas.dispatchEvent(
        new PointerEvent(type, {
          bubbles: true,
          pointerId: 5,
          clientX: (x * 375) / 640,
          clientY: 620,
        }),
      );
    const follow = () => {
      const { phase, balls, timeMs } = window.danzhu.snapshot();
      const [ball] = balls;
      if (phase === "gameOver") return;
      // Quickly while the ball is far off, and at its true pace as it comes to the paddle.
      window.spy.pace = ball.vy > 0 && ball.y > 760 ? 2 : 12;
      point("pointermove", ball.x + 28 * Math.sin(timeMs / 700));
      if (phase === "waiting") for (const type of ["pointerdown", "pointerup"]) point(type, 320);
      setTimeout(follow);
    };
    follow();
  });
  await phone.until("s.phase === 'gameOver'", 180_000);
  assert.equal((await phone.snapshot()).won, true);
});

test("Bricks follows the mouse on a wide screen, and is played to a loss", async (t) => {
  const phone = await open(t, {
    query: "?table=bricks-classic",
    device: { viewport: { width: 1280, height: 720 } },
  });
  await phone.page.mouse.click(300, 650);
  await phone.until("s.phase === 'gameOver'");
  const { won, score, lives } = await phone.snapshot();
  assert.deepEqual({ won, score, lives }, { won: false, score: 10, lives: 0 });
});

test("a level whose file is not a table is named, and a retry fetches it", async (t) => {
  const phone = await open(t, {
    query: "",
    prepare: (page) => page.route("**/pegs-01.json", (route) => route.fulfill({ body: "{}" })),
  });
  for (const button of ["Pegs", "Not loaded"]) await phone.press(button);
  await phone.says("pegs-01.json");
  await phone.page.unrouteAll();
  await phone.press("Retry");
  await phone.until("s?.phase === 'waiting'");
});
