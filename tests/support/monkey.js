// What the monkeys of the page and of the mini games share.

import assert from "node:assert/strict";

/** Set these for a longer or a different run. */
export const MONKEY_MOVES = Number(process.env.MONKEY_MOVES ?? 250);
const SEED = Number(process.env.MONKEY_SEED ?? 1);

export const KEYS =
  "Enter Enter Space Escape ArrowLeft ArrowRight ArrowUp ArrowDown KeyZ KeyP KeyM KeyQ Tab".split(
    " ",
  );

export function seeded(salt) {
  let state = SEED * 7919 + salt;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export const pick = (random, items) => items[Math.floor(random() * items.length)];

/** Returns each table's best score in a stored profile, having checked that none has gone down. */
export function checkScoresKept(before, text) {
  const tables = text ? JSON.parse(text).tables : [];
  const best = Object.fromEntries(
    tables.flatMap(({ id, scores }) => (scores[0] ? [[id, scores[0].score]] : [])),
  );
  for (const [id, score] of Object.entries(before))
    assert.ok(best[id] >= score, `${id} has lost its best score`);
  return best;
}
