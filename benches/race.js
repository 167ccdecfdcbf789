// Times contenders against each other, in turns, so that a busy moment slows them all alike.

import { BEAT, BOX } from "./scene.js";

const ROUNDS = 9;
const TURN_MS = 120;

/**
 * Each contender's median cost of a step, in ns, and its ball's mean speed.
 * @param {Record<string, import("./scene.js").Contender>} contenders
 */
export function race(contenders) {
  const entries = Object.entries(contenders);
  // The first round warms the compilers up.
  const rounds = Array.from({ length: ROUNDS + 1 }, () =>
    entries.map(([name, contender]) => turn(name, contender)),
  ).slice(1);
  return Object.fromEntries(
    entries.map(([name], index) => {
      const turns = rounds.map((round) => round[index]);
      const speed = turns.reduce((sum, { speed }) => sum + speed, 0) / ROUNDS;
      if (speed < 200) throw new Error(`${name}: the ball has stopped moving`);
      return [name, { ns: median(turns.map(({ ns }) => ns)), speed }];
    }),
  );
}

/** @param {number[]} values */
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** @type {(name: string, contender: import("./scene.js").Contender) => { ns: number, speed: number }} */
function turn(name, { prepare, beat, ball, width = BOX.width, height = BOX.height }) {
  let spent = 0;
  let beats = 0;
  let speeds = 0;
  for (; spent < TURN_MS; beats++) {
    prepare?.();
    const began = performance.now();
    beat();
    spent += performance.now() - began;
    const { x, y, speed } = ball();
    if (!(x >= 0 && x <= width && y >= 0 && y <= height))
      throw new Error(`${name}: the ball has left the box`);
    speeds += speed;
  }
  return { ns: (spent * 1e6) / (beats * BEAT), speed: speeds / beats };
}

/**
 * Prints a figure beside its target.
 * @type {(figure: string, value: number, bound: "at least" | "at most", target: number, unit?: string) => void}
 */
export function report(figure, value, bound, target, unit = "×") {
  const isMet = bound === "at least" ? value >= target : value <= target;
  const shown = value.toFixed(value < 20 ? 2 : 0) + unit;
  console.log(
    `${figure.padEnd(62)}${shown.padStart(9)}   ${bound} ${target}${unit}${isMet ? "" : "   MISSED"}`,
  );
}
