// The package's `verify`.

import { Simulation } from "../pkg/danzhu.js";
import { checkText, plainCopy } from "./arguments.js";

/**
 * Plays a stranger's replay on your own table. It throws the reason if its score is not to be believed.
 * @param {string} replay
 * @param {import("./types.js").VerifyOptions} options
 * @returns {{ score: number, timeMs: number }}
 */
export function verify(replay, options) {
  const { table, ...terms } = options ?? {};
  checkText(replay, "replay: expected a replay, as a string");
  checkText(table, "table: expected your own table's JSON, as a string");
  const [score, timeMs] = Simulation.verify(replay, table, plainCopy(terms, 2));
  return { score, timeMs };
}
