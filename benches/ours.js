// The scenes in our release wasm, through the package's public interface.

import { readFileSync } from "node:fs";
import { BALL, BEAT, BOX, FLIPPER, GRAVITY, PEG_RADIUS, pegs, TOP_SPEED } from "./scene.js";

/** @import { Contender } from "./scene.js" */

/** @type {typeof import("../www/index.js")} */
const { Game, init } = await import(new URL("../dist/npm/index.js", import.meta.url).href);
await init();

const RELAUNCH_BEATS = 60;

/** @param {InstanceType<typeof Game>} game */
function lastBall(game) {
  const { x, y, vx, vy } = game.snapshot().balls.at(-1) ?? { x: 0, y: 0, vx: 0, vy: 0 };
  return { x, y, speed: Math.hypot(vx, vy) };
}

/**
 * The scene, `copies` times side by side in one box. The ball comes in from a plunger's lane,
 * through a gate at the top, and cannot get back.
 * @param {{ copies?: number, ballsPerCopy?: number }} [options]
 * @returns {Contender}
 */
export function pegScene({ copies = 1, ballsPerCopy = 0 } = {}) {
  // Ten copies would be wider than a table may be, so they stand in two rows.
  const [columns, rows] = copies > 1 ? [copies / 2, 2] : [1, 1];
  const width = BOX.width * columns;
  const height = BOX.height * rows;
  const tiles = Array.from({ length: copies }, (_, index) => [
    BOX.width * (index % columns),
    BOX.height * Math.floor(index / columns),
  ]);
  // Balls lose speed to each other, so a crowd has bumpers for pegs to keep it moving.
  const peg = ballsPerCopy ? { type: "bumper", kick: 700 } : { type: "post", material: "elastic" };
  const parts = [
    {
      type: "wall",
      width: 0,
      material: "elastic",
      path: `M${width} 60 V${height} H0 V0 H${width} L${width + 40} 40 V200`,
    },
    { type: "gate", from: [width, 60], to: [width, 0] },
    { type: "plunger", at: [width + 20, 150] },
    {
      type: "flipper",
      side: "left",
      at: [FLIPPER.x, height - BOX.height + FLIPPER.y],
      length: FLIPPER.length,
      droop: 30,
      stroke: 54,
    },
    ...tiles.flatMap(([left, top]) => [
      ...pegs(left).map(({ x, y }) => ({ ...peg, at: [x, top + y], radius: PEG_RADIUS })),
      ...pegs(left)
        .slice(0, ballsPerCopy)
        .map(({ x, y }) => ({ type: "captiveBall", at: [x + 3, top + y - 22] })),
    ]),
  ];
  const table = {
    format: 1,
    id: "bench",
    name: "Bench",
    mode: "pinball",
    size: [width + 40, height],
    ballRadius: BALL.radius,
    parts,
  };
  const gravity = ballsPerCopy ? 50 : GRAVITY;
  const game = new Game(JSON.stringify(table), {
    tuning: { gravity, maxBallSpeed: TOP_SPEED, damping: 1, minPower: 900 },
  });
  let beats = 0;
  return {
    width: width + 40,
    height,
    ball: () => lastBall(game),
    prepare() {
      // The flipper's rubber takes more than it gives, so a lone ball is launched afresh.
      if (beats > 0 && (ballsPerCopy || beats % RELAUNCH_BEATS)) return;
      game.restart();
      game.input("launch", 1);
      game.input("launch", 0, beats % 249);
    },
    beat() {
      game.input("left", ++beats % 2);
      game.tick(BEAT);
    },
  };
}

/**
 * A shipped table, with its rules, under thumbs that never rest. Only beats with a ball in play count.
 * @param {string} id
 * @returns {Contender}
 */
export function wholeGame(id) {
  const text = readFileSync(new URL(`../resource/tables/${id}.json`, import.meta.url), "utf8");
  let seed = 0;
  let beats = 0;
  let game = new Game(text, { seed });
  return {
    ball: () => lastBall(game),
    prepare() {
      if (game.snapshot().phase === "gameOver") {
        game.free();
        game = new Game(text, { seed: ++seed });
      }
      if (game.snapshot().phase === "waiting") {
        game.input("launch", 1);
        game.input("launch", 0);
      }
    },
    beat() {
      game.input(++beats % 4 < 2 ? "left" : "right", beats % 2);
      game.tick(BEAT);
    },
  };
}

/**
 * A hundred balls among bricks that stand apart in a square, ten times as roomy for ten times as many.
 * @param {number} count
 * @returns {Contender}
 */
export function brickScene(count) {
  const columns = Math.ceil(Math.sqrt(count));
  const pitch = 54;
  const side = pitch * (columns + 1);
  /** @param {number} index */
  const cell = (index) =>
    [index % columns, Math.floor(index / columns)].map((place) => pitch * (place + 1));
  const parts = [
    { type: "wall", width: 0, material: "elastic", path: `M0 0 H${side} V${side} H0 Z` },
    { type: "paddle", at: [side / 2, side - 10], size: [60, 8] },
    ...Array.from({ length: count }, (_, index) => ({
      type: "brick",
      at: cell(index),
      size: [24, 12],
      hits: 9,
    })),
    ...Array.from({ length: 99 }, (_, index) => ({
      type: "captiveBall",
      at: cell((index * count) / 100).map((place) => place + pitch / 2),
      velocity: [Math.cos(index), Math.sin(index)].map((share) => 500 * share),
    })),
  ];
  const table = {
    format: 1,
    id: "bench",
    name: "Bench",
    mode: "bricks",
    size: [side, side],
    ballRadius: 8,
    parts,
  };
  const game = new Game(JSON.stringify(table), { tuning: { gravity: 0, damping: 1 } });
  let beats = 0;
  return {
    width: side,
    height: side,
    ball: () => lastBall(game),
    prepare() {
      // Before the smaller field has been thinned out.
      if (beats++ % 12) return;
      game.restart();
      game.input("launch", 1);
      game.input("launch", 0);
    },
    beat: () => game.tick(BEAT),
  };
}
