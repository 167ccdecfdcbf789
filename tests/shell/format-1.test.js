import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { before, test } from "node:test";
import { Game, init } from "danzhu";
import { corpus, FOLDER } from "../support/corpus.js";

before(() => init());

/** The hash of today is not that of format 1, whose snapshots had no `table`. */
const withoutHash = ({ hash: _, table: _table, ...snapshot }) => ({ run: null, ...snapshot });

test("the corpus is as it was recorded", () => {
  const names = readdirSync(FOLDER).filter((name) => name !== "README.md");
  const hash = createHash("sha256");
  for (const name of names.sort()) hash.update(name).update(readFileSync(`${FOLDER}/${name}`));
  assert.equal(
    hash.digest("hex"),
    "74b6244bdaf912b7eae81f62dbe62135af37023cf42e6c9d4e0636c65c2b3b33",
  );
});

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
