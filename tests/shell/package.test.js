import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { before, test } from "node:test";
import { Game, init } from "danzhu";
import { playPinned } from "../support/pinned.js";

const tableText = (id) => readFileSync(`resource/tables/${id}.json`, "utf8");
const TABLE = tableText("lantern-night");

before(async () => {
  assert.throws(() => new Game(TABLE), /await init\(\)/);
  await Promise.all([init(), init()]);
});

test("a game plays in Node, and reports plain events and snapshots", () => {
  const game = new Game(TABLE, { seed: 7, tuning: { maxBallSpeed: 1400 } });
  const first = game.snapshot();
  const balls = [{ x: 609, y: 1056, vx: 0, vy: 0 }];
  assert.deepEqual(first, {
    table: "lantern-night",
    phase: "waiting",
    won: false,
    timeMs: 0,
    score: 0,
    lives: 3,
    balls,
    rescues: 0,
    hash: first.hash,
    run: null,
  });
  game.input("launch", 1, 4.2);
  game.input("launch", 0, 200);
  game.input("aim", -90);
  game.tick(250);
  assert.deepEqual(game.events(), [
    { type: "charge", timeMs: 4 },
    { type: "launch", timeMs: 200, speed: 1400, part: "plunger", x: 609, y: 1056, ball: 1 },
  ]);
  assert.deepEqual(game.events(), []);
  game.restart();
  assert.deepEqual(game.snapshot(), first);
  game.free();
  assert.throws(() => game.tick(1), /freed/);
});

test("wasm gives the hashes that native code does, at any frame rate", () => {
  for (const script of JSON.parse(readFileSync("tests/fixtures/pinned.json", "utf8"))) {
    for (const hertz of [30, 60, 120, 144])
      assert.equal(playPinned(Game, tableText(script.table), script, 1000 / hertz), script.hash);
  }
});

test("bad arguments throw an Error that names the cause, and do no harm", () => {
  for (const [options, cause] of [
    [{ seed: -1 }, /seed/],
    [{ seed: 1.5 }, /seed/],
    [{ sede: 1 }, /sede/],
    [{ tuning: { gravity: Number.NaN } }, /gravity/],
    [{ tuning: { gravty: 1 } }, /gravty/],
    [{ tuning: { minPower: 5000 } }, /minPower/],
    [7, /options/],
  ]) {
    assert.throws(
      () => new Game(TABLE, options),
      (error) => error instanceof Error && cause.test(error.message),
    );
  }
  assert.throws(() => new Game(JSON.parse(TABLE)), /string/);
  assert.throws(() => new Game("{"), /JSON/);
  const game = new Game(TABLE);
  assert.throws(() => game.input("jump", 1), /jump/);
  assert.throws(() => game.input("left", Number.POSITIVE_INFINITY), /left/);
  for (const dt of [Number.NaN, -1, undefined, 1e99]) game.tick(dt);
  assert.equal(game.snapshot().timeMs, 250);
});

test("events that are never read do not pile up", () => {
  const game = new Game(TABLE);
  for (let press = 0; press < 5000; press++) {
    game.input("left", press % 2);
    game.tick(1);
  }
  assert.equal(game.events().length, 1024);
});

test("only the hosts name a host's globals", () => {
  const shell = readdirSync("www").filter((name) => name.endsWith(".js"));
  assert.deepEqual(
    shell.filter((name) =>
      /\b(window|document|wx|tt)\.\w/.test(readFileSync(`www/${name}`, "utf8")),
    ),
    [],
  );
});

test("a game is saved and loaded to the bit, with an input still queued", () => {
  const game = new Game(TABLE, { seed: 3, tuning: { gravity: 1000 / 3 + 700 } });
  game.input("launch", 1);
  game.input("launch", 0, 400);
  game.tick(216.7);
  const twin = Game.load(game.save());
  for (let frame = 0; frame < 400; frame++) for (const each of [game, twin]) each.tick(16.7);
  assert.ok(twin instanceof Game && twin.snapshot().score > 0);
  assert.deepEqual(
    [twin.snapshot(), twin.events(), twin.replay()],
    [game.snapshot(), game.events(), game.replay()],
  );
  assert.throws(() => Game.load(game.save().replace('"seed":3', '"seed":4')), /damaged/);
  assert.throws(() => Game.load(undefined), /saved game/);
  assert.equal(new Game(TABLE).snapshot().timeMs, 0);
});

test("wasm opens the saved games that native code wrote", () => {
  const contents = JSON.parse(readFileSync("tests/fixtures/format-1/contents.json", "utf8"));
  for (const [mode, { score, timeMs }] of Object.entries(contents)) {
    const game = Game.load(readFileSync(`tests/fixtures/format-1/${mode}.saved.json`, "utf8"));
    assert.deepEqual([game.snapshot().score, game.snapshot().timeMs], [score, timeMs]);
  }
});

test("the package exports four things", async () => {
  assert.deepEqual(Object.keys(await import("danzhu")), ["Game", "init", "mount", "verify"]);
});

test("options that throw, or that contain themselves, leave the engine working", () => {
  const text = readFileSync("resource/tables/pegs-01.json", "utf8");
  const loop = {};
  loop.gravity = loop;
  const trap = {
    get gravity() {
      throw new Error("the caller's own");
    },
  };
  for (let time = 0; time < 2000; time++)
    assert.throws(() => new Game(text, { tuning: trap }), /the caller's own/);
  assert.throws(() => new Game(text, { tuning: loop }), /gravity: expected a number/);
  assert.throws(() => new Game(text, { seed: null }), /seed: expected a whole number/);
  assert.equal(new Game(text).snapshot().phase, "waiting");
});
