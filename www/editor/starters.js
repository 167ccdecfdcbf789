// A new part of each kind, about the origin, in the groups of the palette.

const at = [0, 0];
const colour = "#6ff2cf";

/** @type {Record<string, Record<string, import("./types.js").Entry>>} */
export const STARTERS = {
  "Any game": {
    wall: { path: "M-70 20 Q0 -40 70 20", width: 6 },
    post: { at, radius: 8, material: "rubber" },
    block: { at, width: 70, height: 20 },
    bumper: { at, radius: 30, kick: 520, points: 100 },
    slingshot: { from: [-35, -55], to: [40, 55], back: [-35, 10], kick: 330, points: 50 },
    gate: { from: [25, 0], to: [-25, 0] },
    drain: { at, width: 120 },
    lamp: { at, radius: 16, colour },
  },
  Pinball: {
    flipper: { side: "left", at, length: 76, droop: 30, stroke: 54 },
    plunger: { at },
    ramp: { path: "M0 0 C0 -200 130 -200 130 0 V120", width: 48, wireFrom: 0.5, points: 500 },
    dropTargets: { from: [-40, 0], to: [40, 0], count: 3, points: 500 },
    standup: { at, angle: 90, width: 30, points: 250 },
    rollover: { at, angle: 90, width: 44, points: 200 },
    spinner: { at, angle: -90, width: 50, points: 100 },
    saucer: { at, radius: 16, angle: 100, kick: 520, points: 500 },
    lock: { at, radius: 16, angle: 100, kick: 520, berths: [[50, -30]], points: 500 },
    kickback: { at, kick: 1150, lit: true },
    magnet: { at, radius: 45, kick: 900, points: 500 },
    captiveBall: { at },
    toy: { at, radius: 24, motion: { sway: [60, 0], seconds: 5 }, points: 500 },
    character: { at, radius: 32, health: 4, points: 1000 },
    turntable: { at, radius: 50, turns: 1.5, lit: true },
    cannon: { at, angle: -130, swing: 80, kick: 1800, points: 500 },
    subway: { at, radius: 18, exit: [-80, 120], angle: 95, kick: 200, points: 500 },
    upKicker: { path: "M0 0 C0 -120 110 -120 110 0 V80", radius: 17, points: 500 },
    diverter: {
      ramp: { path: "M0 0 C0 -200 130 -200 130 0 V120", width: 48, wireFrom: 0.5 },
      branch: "M65 -150 C120 -150 200 -120 200 60",
      alternates: true,
      points: 500,
    },
    deck: { level: 1, path: "M-110 -80 H110 V80 H-110 Z", fill: "#27406e" },
  },
  Pegs: {
    peg: { at, points: 10 },
    target: { type: "peg", at, target: true, points: 50 },
    launcher: { at },
    bucket: { at, width: 104, points: 250 },
  },
  Bricks: {
    brick: { at, size: [64, 30], points: 10 },
    paddle: { at, size: [140, 20], margin: 16 },
  },
  Run: { piece: { at, size: [44, 22], spare: true } },
  Volley: { numbered: { at, radius: 35, points: 10, spare: true } },
};

/** A table has exactly one part that serves balls, of its mode's kind. */
export const SERVERS = /** @type {Record<string, string>} */ ({
  pinball: "plunger",
  pegs: "launcher",
  bricks: "paddle",
  run: "plunger",
  volley: "launcher",
});

/** @param {string} name */
export function starter(name) {
  const keys = Object.values(STARTERS).find((group) => name in group)?.[name];
  return /** @type {import("./types.js").Entry} */ (structuredClone({ type: name, ...keys }));
}
