// Short games through the package, for tests that need a replay.

import { readFileSync } from "node:fs";
import { Game } from "danzhu";

export const tableText = (id) => readFileSync(`resource/tables/${id}.json`, "utf8");

export function tickFor(game, ms) {
  for (let left = ms; left > 0; left -= 250) game.tick(Math.min(left, 250));
  return game;
}

/** One shot on the first level of Pegs, which scores within its length. */
export function shot({ table = tableText("pegs-01"), angle = 90, ms = 1200, ...options } = {}) {
  const game = new Game(table, options);
  game.input("aim", angle);
  game.input("launch", 1, 100);
  game.input("launch", 0, 110);
  return tickFor(game, ms);
}

/** Launches every ball, and never flips. */
export function drainAll(game) {
  while (game.snapshot().phase !== "gameOver") {
    game.input("launch", 1);
    game.input("launch", 0, 400);
    tickFor(game, 1000);
  }
  return game;
}
