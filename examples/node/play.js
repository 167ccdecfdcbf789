// A whole game with no screen. The player launches each ball, and never flips.

import { readFileSync } from "node:fs";
import { Game, init } from "danzhu";

await init();
const table = new URL(import.meta.resolve("danzhu/resource/tables/lantern-night.json"));
const game = new Game(readFileSync(table, "utf8"), { seed: 7 });

while (game.snapshot().phase !== "gameOver") {
  game.input("launch", 1);
  game.input("launch", 0, 200);
  game.tick(250);
}
console.log(`Scored ${game.snapshot().score}`);
game.free();
