// Runs in `jsc`, in the folder of a mini-game package, as its host. The canvas does nothing, so
// what is timed is the simulation, the drawing logic and the calls to the canvas.

/** @type {any} The shell's own globals: `readFile`, `load`, `print`, `preciseTime` and `arguments`. */
const shell = globalThis;
const [table, renderer] = shell.arguments;
const WARM_UP = 600;
const FRAMES = 1800;
const FRAME_MS = 1000 / 60;

const nothing = () => {};
const drawing =
  "beginPath closePath moveTo lineTo bezierCurveTo fill stroke fillRect clearRect fillText strokeText drawImage setTransform save restore";
const gradient = () => ({ addColorStop: nothing });
const context = {
  ...Object.fromEntries(drawing.split(" ").map((name) => [name, nothing])),
  createLinearGradient: gradient,
  createRadialGradient: gradient,
  measureText: (/** @type {string} */ text) => ({ width: text.length * 10 }),
};

/** @type {any} Each of its methods does nothing, and is made when it is first wanted. */
const gl = Object.create(
  new Proxy(
    {},
    {
      get: (_, name) => Object.defineProperty(gl, name, { value: () => ({ precision: 23 }) })[name],
    },
  ),
  {
    drawingBufferWidth: { value: 1170 },
    drawingBufferHeight: { value: 2532 },
    isContextLost: { value: () => false },
  },
);

/** @type {Record<string, Function>} */
const listeners = {};
let now = 0;
let seed = 0;
Date.now = () => now;
Math.random = () => ++seed / 1000;
const events = [
  "TouchStart",
  "TouchMove",
  "TouchEnd",
  "TouchCancel",
  "Hide",
  "Show",
  "ShareAppMessage",
  "KeyDown",
  "KeyUp",
];
Object.assign(shell, {
  GameGlobal: {},
  setTimeout: nothing,
  clearTimeout: nothing,
  console: { warn: shell.print, error: shell.print },
  requestAnimationFrame: (/** @type {Function} */ draw) => Object.assign(listeners, { draw }),
  WXWebAssembly: {
    instantiate: async (/** @type {string} */ path, /** @type {WebAssembly.Imports} */ imports) =>
      new WebAssembly.Instance(new WebAssembly.Module(shell.readFile(path, "binary")), imports),
  },
  wx: {
    ...Object.fromEntries(
      events.map((name) => [
        `on${name}`,
        (/** @type {Function} */ listener) => Object.assign(listeners, { [name]: listener }),
      ]),
    ),
    ...Object.fromEntries(
      [
        "getStorageSync",
        "setStorageSync",
        "removeStorageSync",
        "showShareMenu",
        "vibrateShort",
      ].map((name) => [name, nothing]),
    ),
    createCanvas: () => ({
      getContext: (/** @type {string} */ kind) =>
        kind === "2d" ? context : renderer === "webgl" ? gl : null,
    }),
    createInnerAudioContext: () => ({ play: nothing, stop: nothing, destroy: nothing }),
    getWindowInfo: () => ({ windowWidth: 390, windowHeight: 844, pixelRatio: 3 }),
    getLaunchOptionsSync: () => ({ query: { table } }),
    getFileSystemManager: () => ({
      readFile: (/** @type {any} */ file) =>
        file.success({ data: shell.readFile(file.filePath, "binary").buffer }),
    }),
    showModal: (/** @type {any} */ modal) => shell.print(modal.content),
  },
});
shell.load("game.js");
shell.drainMicrotasks();

/** A thumb that follows the ball, and that holds for a while and lets go. */
function play(/** @type {number} */ frame) {
  const { phase, balls } = shell.GameGlobal.danzhu.snapshot();
  const beat = frame % (phase === "waiting" ? 50 : 14);
  const x = (balls[0]?.x ?? 0) + 30 * Math.sin(frame / 40);
  const touch = { identifier: 0, clientX: (x * 390) / 640, clientY: 600 };
  const type = beat === 0 ? "End" : beat === 6 ? "Start" : "Move";
  if (phase !== "gameOver")
    listeners[`Touch${type}`]({ touches: type === "End" ? [] : [touch], changedTouches: [touch] });
  // Now and then, since the results wait for the player to stop pressing.
  if (phase === "gameOver" && frame % 120 === 0)
    for (const type of ["KeyDown", "KeyUp"]) listeners[type]({ code: "Enter" });
  return phase !== "gameOver";
}

const costs = [];
for (let frame = 0; costs.length < WARM_UP + FRAMES; frame++) {
  const counts = play(frame);
  shell.drainMicrotasks();
  now += FRAME_MS;
  const began = shell.preciseTime();
  listeners.draw();
  if (counts) costs.push((shell.preciseTime() - began) * 1000);
}
const sorted = costs.slice(WARM_UP).sort((a, b) => a - b);
shell.print(
  JSON.stringify({
    mean: sorted.reduce((sum, cost) => sum + cost) / FRAMES,
    slow: sorted[FRAMES * 0.99],
  }),
);
