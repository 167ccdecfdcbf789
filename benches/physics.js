// The cost of a step, against general engines and as scenes grow.

import { brickScene, pegScene, wholeGame } from "./ours.js";
import { createPeers } from "./peers.js";
import { race, report } from "./race.js";

export default async function benchPhysics() {
  const peers = await createPeers();
  const results = race({
    ...peers,
    danzhu: pegScene(),
    "danzhu, Lantern Night": wholeGame("lantern-night"),
    "danzhu, 600 pegs": pegScene({ copies: 10 }),
    "danzhu, 20 balls": pegScene({ ballsPerCopy: 20 }),
    "danzhu, 200 balls": pegScene({ copies: 10, ballsPerCopy: 20 }),
    "danzhu, 500 bricks": brickScene(500),
    "danzhu, 5,000 bricks": brickScene(5000),
  });
  for (const [name, { ns, speed }] of Object.entries(results)) {
    console.log(
      `${name.padEnd(26)}${ns.toFixed(0).padStart(8)} ns a step, ball at ${speed.toFixed(0)} px/s`,
    );
  }
  const cost = (/** @type {string} */ name) => results[name].ns;
  const fastest = Math.min(...Object.keys(peers).map(cost));
  console.log();
  report("our step, against the fastest peer's", fastest / cost("danzhu"), "at least", 120);
  report(
    "a ms of Lantern Night, against that peer's step",
    fastest / cost("danzhu, Lantern Night"),
    "at least",
    60,
  );
  report("ten times the colliders", cost("danzhu, 600 pegs") / cost("danzhu"), "at most", 1.5);
  report(
    "ten times the balls",
    cost("danzhu, 200 balls") / cost("danzhu, 20 balls"),
    "at most",
    11,
  );
  report(
    "ten times the bricks, with 100 balls",
    cost("danzhu, 5,000 bricks") / cost("danzhu, 500 bricks"),
    "at most",
    2,
  );
}
