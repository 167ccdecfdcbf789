// The scene that every engine steps: a ball, 60 pegs and a driven flipper in a box. In px, y down.

export const GRAVITY = 1000;
export const TOP_SPEED = 2000;
export const BALL = { x: 318, y: 120, vx: -600, vy: 0, radius: 14 };
export const BOX = { width: 640, height: 1136 };
export const PEG_RADIUS = 10;
export const FLIPPER = { x: 240, y: 1000, length: 76, radius: 10 };
/** The flipper's button changes this often, in steps. */
export const BEAT = 250;

/** @param {number} [left] */
export const pegs = (left = 0) =>
  Array.from({ length: 60 }, (_, index) => {
    const row = Math.floor(index / 6);
    return { x: left + 62 + 94 * (index % 6) + 47 * (row % 2), y: 200 + 74 * row };
  });

/** @type {[number, number][]} */
export const CORNERS = [
  [0, 0],
  [BOX.width, 0],
  [BOX.width, BOX.height],
  [0, BOX.height],
];

/**
 * @typedef {object} Contender
 * @property {() => void} beat Runs `BEAT` steps.
 * @property {() => { x: number, y: number, speed: number }} ball
 * @property {() => void} [prepare] Called before each beat, and not timed.
 * @property {number} [width] Of its box, if that is not the usual one.
 * @property {number} [height]
 */
