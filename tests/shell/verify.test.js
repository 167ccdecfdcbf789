import assert from "node:assert/strict";
import { before, test } from "node:test";
import { Game, init, verify } from "danzhu";
import { drainAll, shot, tableText, tickFor } from "../support/replays.js";

const table = tableText("pegs-01");

before(() => init());

test("an honest replay gives its score and its length", () => {
  const game = shot({ seed: 7 });
  const { score, timeMs } = game.snapshot();
  assert.ok(score > 0);
  assert.deepEqual(verify(game.replay(), { table, seed: 7 }), { score, timeMs });
  const recoloured = JSON.stringify({ ...JSON.parse(table), name: "Tea", theme: {} });
  assert.equal(verify(game.replay(), { table: recoloured }).score, score);
});

test("each way to cheat is refused, by name", () => {
  const file = JSON.parse(table);
  const rich = JSON.stringify({ ...file, rules: { ...file.rules, balls: 99 } });
  const rewound = shot();
  rewound.input("rewind");
  for (const [replay, cause] of [
    [shot({ seed: 8 }).replay(), /seed is 8/],
    [shot({ table: rich }).replay(), /different table/],
    [shot({ tuning: { gravity: 10 } }).replay(), /gravity 10/],
    [shot({ tuning: { flipperSensitivity: 1.5 } }).replay(), /flipperSensitivity/],
    [tickFor(rewound, 10).replay(), /wound back/],
    [JSON.stringify({ ...JSON.parse(shot().replay()), score: 1e9 }), /claims a score/],
    [shot().save(), /kind/],
    ["{", /replay: .*JSON/],
  ])
    assert.throws(() => verify(replay, { table, seed: 0 }), cause);
});

test("the caller's own tuning, and any setting of the flippers, are allowed", () => {
  const tuning = { gravity: 900 };
  const game = shot({ tuning: { ...tuning, flipperSensitivity: 1.2 } });
  assert.equal(verify(game.replay(), { table, tuning }).score, game.snapshot().score);
  assert.throws(() => verify(shot().replay(), { table, tuning }), /gravity/);
});

test("a continue gives one ball after the last, and is allowed only when told", () => {
  const table = tableText("lantern-night");
  const game = new Game(table);
  game.input("continue");
  assert.equal(tickFor(game, 10).snapshot().lives, 3);
  const before = drainAll(game).snapshot().score;
  assert.equal(verify(game.replay(), { table }).score, before);
  game.input("continue");
  const { phase, lives } = tickFor(game, 10).snapshot();
  assert.deepEqual([phase, lives], ["waiting", 1]);
  const later = drainAll(Game.load(game.save()));
  assert.throws(() => verify(later.replay(), { table }), /more continues than allowed/);
  assert.ok(verify(later.replay(), { table, continues: 1 }).score > before);
});

test("bad arguments name their cause", () => {
  const replay = shot().replay();
  assert.throws(() => verify(replay), /table: expected/);
  assert.throws(() => verify(JSON.parse(replay), { table }), /replay: expected/);
  assert.throws(() => verify(replay, { table, sede: 1 }), /sede/);
  assert.throws(() => verify(replay, { table, continues: -1 }), /continues/);
  assert.throws(() => verify(replay, { table: "{}" }), /^Error: table: /);
});
