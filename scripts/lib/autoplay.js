// Plays the page by touch, on a clock of its own, so that the same pictures come out every time.

/** Runs in the page before it loads, and adds the functions at its end to the window. */
export function takeOverPage() {
  const FRAME_MS = 20;
  let now = 0;
  /** @type {FrameRequestCallback | undefined} */
  let draw;
  Math.random = () => 0.25;
  const trueNow = performance.now.bind(performance);
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => {
    draw = callback;
    return 0;
  };
  const canvas = () => /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const held = new Set();
  const { search } = location;
  /** From the address that it was opened by, unless the page has been told by setting `mode`. */
  const mode = () => String(Reflect.get(window, "mode") ?? search);

  /** @type {(finger: number, isDown: boolean, x: number) => void} `x` is in design pixels. */
  function touch(finger, isDown, x) {
    const type = isDown === held.has(finger) ? "pointermove" : isDown ? "pointerdown" : "pointerup";
    if (isDown) held.add(finger);
    else held.delete(finger);
    const event = new PointerEvent(type, {
      bubbles: true,
      pointerId: finger,
      clientX: (x * innerWidth) / 640,
      clientY: innerHeight * 0.45,
    });
    canvas().dispatchEvent(Object.defineProperty(event, "timeStamp", { value: now }));
  }

  /** @param {import("../../www/types.js").Snapshot} game */
  function play({ phase, balls }) {
    const [ball] = [...balls].sort((a, b) => b.y - a.y);
    if (phase === "waiting")
      touch(0, now % 1600 > 700, 320 + 150 * Math.sin(Math.floor(now / 1600) * 2.4));
    else if (mode().includes("bricks")) touch(0, false, (ball?.x ?? 0) + 25 * Math.sin(now / 700));
    else if (!/pegs|volley/.test(mode())) {
      const isLow = ball !== undefined && ball.y + ball.vy * 0.03 > 1000 && ball.vy > -200;
      for (const x of [100, 540]) touch(x, isLow && Math.abs(ball.x - x) < 245, x);
    }
  }

  function moveThumbs() {
    const game = /** @type {any} */ (window).danzhu.snapshot();
    if (game && game.phase !== "gameOver") play(game);
  }

  function drawFrame(ms = FRAME_MS) {
    now += ms;
    draw?.(now);
  }

  /** @param {number} ms */
  function playFor(ms) {
    for (const end = now + ms; now < end; drawFrame()) moveThumbs();
    return canvas().toDataURL();
  }

  /** @param {number} ms */
  function idleFor(ms) {
    for (const end = now + ms; now < end; ) drawFrame();
  }

  Object.assign(window, { trueNow, moveThumbs, drawFrame, playFor, idleFor });
}
