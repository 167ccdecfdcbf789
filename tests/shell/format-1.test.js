import assert from "node:assert/strict";
import { before, test } from "node:test";
import { Game, init } from "danzhu";
import { corpus } from "../support/corpus.js";

before(() => init());

/** The hash of today is not that of format 1, whose snapshots had no `table`. */
const withoutHash = ({ hash: _, table: _table, ...snapshot }) => ({ run: null, ...snapshot });

test("the package opens every save, and plays it on to the same end", () => {
  for (const { name, text, opened, events, playedOn } of corpus.saves) {
    const game = Game.load(text);
    assert.deepEqual(withoutHash(game.snapshot()), withoutHash(opened), name);
    assert.deepEqual(
      game.events().map(({ type }) => type),
      events,
      name,
    );
    for (const [time, input, value] of corpus.playOn.inputs) game.input(input, value, time);
    for (let time = 0; time < corpus.playOn.lengthMs; time += 250) game.tick(250);
    assert.deepEqual(withoutHash(game.snapshot()), withoutHash(playedOn), name);
    game.free();
  }
});
