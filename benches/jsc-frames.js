// Runs in `jsc`, in the folder of a mini-game package, as its host. The canvas does nothing, so
// what is timed is the simulation, the drawing logic and the calls to the canvas.

/** @type {any} The shell's own globals: `readFile`, `load`, `print`, `preciseTime` and `arguments`. */
const shell = globalThis;
const [scene, renderer] = shell.arguments;
/** Lantern Night, where every drain is wound back. Only the frames with a fan of threads count. */
const isThreads = scene === "threads";
const table = isThreads ? "lantern-night" : scene;
/** Few of their frames count. */
const isSparse = isThreads || scene === "volley";
const WARM_UP = isSparse ? 100 : 600;
const FRAMES = isSparse ? 400 : 1800;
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

const WILDEST =
  "glass shrapnel black-powder double-bang sparklers firecrackers dragon-dance storm-cloud";

/** Temple Fair with only its wildest picks, eight nights of a second, and balls topped up to 60. */
function wildFair(/** @type {string} */ path) {
  const fair = JSON.parse(shell.readFile(path));
  const { rules } = fair;
  rules.picks = rules.picks
    .filter((/** @type {any} */ pick) => WILDEST.split(" ").includes(pick.id))
    .map((/** @type {any} */ pick) => ({ ...pick, unlock: undefined }));
  rules.quotas.fill(1, 0, 8);
  const isEarly = [{ counter: "night", atMost: 8 }];
  const isShort = [{ counter: "balls", atMost: 59 }];
  // biome-ignore-start lint/suspicious/noThenProperty: a rule's actions are under `then`.
  rules.always.push(
    { when: "night", if: isEarly, then: [{ seconds: 1 - rules.seconds }, { points: 5 }] },
    { when: "second", if: isShort, then: [{ drop: 8 }] },
    { when: "drain", if: isShort, then: [{ drop: 1 }] },
  );
  // biome-ignore-end lint/suspicious/noThenProperty: as above.
  return toBytes(fair);
}

function withThreads(/** @type {string} */ path) {
  const file = JSON.parse(shell.readFile(path));
  // biome-ignore lint/suspicious/noThenProperty: a rule's actions are under `then`.
  file.rules.always.push({ when: "second", then: [{ threads: 1 }] });
  return toBytes(file);
}

/** Volley with 200 balls, and numbers that stand up to them. Only frames with 150 or more in flight count. */
function fullVolley(/** @type {string} */ path) {
  const file = JSON.parse(shell.readFile(path));
  file.rules.numbers.first = 400;
  file.rules.balls = 99;
  // biome-ignore lint/suspicious/noThenProperty: a rule's actions are under `then`.
  file.rules.always.push({ when: "lastBall", then: [{ balls: 99 }, { balls: 99 }] });
  return toBytes(file);
}

function toBytes(/** @type {object} */ file) {
  const text = JSON.stringify(file).replace(/[^ -~]/g, "?");
  return Uint8Array.from(text, (letter) => letter.charCodeAt(0));
}

function readBytes(/** @type {string} */ path) {
  if (path.endsWith("temple-fair.json")) return wildFair(path);
  if (path.endsWith("volley.json")) return fullVolley(path);
  if (isThreads && path.endsWith("lantern-night.json")) return withThreads(path);
  return shell.readFile(path, "binary");
}

/** @type {Record<string, Function>} */
const listeners = {};
const storage = new Map();
let now = 0;
let seed = 0;
let began = shell.preciseTime();
let lastTimeMs = -1;
// The search for threads watches the clock within a frame.
Date.now = () => now + (isThreads ? (shell.preciseTime() - began) * 1000 : 0);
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
    getStorageSync: storage.get.bind(storage),
    setStorageSync: storage.set.bind(storage),
    removeStorageSync: storage.delete.bind(storage),
    getStorageInfoSync: () => ({ keys: [...storage.keys()] }),
    showShareMenu: nothing,
    vibrateShort: nothing,
    createCanvas: () => ({
      getContext: (/** @type {string} */ kind) =>
        kind === "2d" ? context : renderer === "webgl" ? gl : null,
    }),
    createInnerAudioContext: () => ({ play: nothing, stop: nothing, destroy: nothing }),
    getWindowInfo: () => ({ windowWidth: 390, windowHeight: 844, pixelRatio: 3 }),
    getLaunchOptionsSync: () => ({ query: { table } }),
    getFileSystemManager: () => ({
      readFile: (/** @type {any} */ file) =>
        file.success({ data: readBytes(file.filePath).buffer }),
    }),
    showModal: (/** @type {any} */ modal) => shell.print(modal.content),
  },
});
shell.load("game.js");
shell.drainMicrotasks();

/** A thumb that follows the ball, and that holds for a while and lets go. Returns the balls to count. */
function play(/** @type {number} */ frame) {
  const { phase, balls, run, timeMs } = shell.GameGlobal.danzhu.snapshot();
  const isFrozen = isSparse && timeMs === lastTimeMs;
  lastTimeMs = timeMs;
  const isInMenu = isFrozen || phase === "gameOver" || run?.offers.length > 0;
  const beat = frame % (phase === "waiting" ? 50 : 14);
  const x = (balls[0]?.x ?? 0) + 30 * Math.sin(frame / 40);
  const touch = { identifier: 0, clientX: (x * 390) / 640, clientY: 600 };
  const type = beat === 0 ? "End" : beat === 6 ? "Start" : "Move";
  if (!isInMenu)
    listeners[`Touch${type}`]({ touches: type === "End" ? [] : [touch], changedTouches: [touch] });
  // Now and then, since the results wait for the player to stop pressing.
  if (isInMenu && frame % 120 === 0)
    for (const type of ["KeyDown", "KeyUp"]) listeners[type]({ code: "Enter" });
  if (isThreads) return isFrozen ? balls.length : undefined;
  if (scene === "volley") return isInMenu || balls.length < 150 ? undefined : balls.length;
  return isInMenu || run?.round < 9 ? undefined : balls.length;
}

const costs = [];
let balls = 0;
for (let frame = 0; costs.length < WARM_UP + FRAMES; frame++) {
  const count = play(frame);
  shell.drainMicrotasks();
  now += FRAME_MS;
  began = shell.preciseTime();
  listeners.draw();
  if (count === undefined) continue;
  costs.push((shell.preciseTime() - began) * 1000);
  if (costs.length > WARM_UP) balls += count;
}
const sorted = costs.slice(WARM_UP).sort((a, b) => a - b);
shell.print(
  JSON.stringify({
    mean: sorted.reduce((sum, cost) => sum + cost) / FRAMES,
    balls: balls / FRAMES,
    slow: sorted[FRAMES * 0.99],
  }),
);
