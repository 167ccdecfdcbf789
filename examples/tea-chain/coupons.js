// Gives a seed for each game, and a coupon for a game on that seed whose score it has checked.
// It keeps them in memory. A real one would use a database, and tie each seed to a customer.

import { randomBytes, randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { init, verify } from "danzhu";

const GOAL = Number(process.env.GOAL ?? 100_000);
const MOST_BYTES = 1_000_000;
const MOST_GAMES = 100_000;

await init();
/** @param {string} path */
const read = (path) => readFileSync(new URL(`game/${path}`, import.meta.url), "utf8");
const table = read("tables/tea-time.json");
const tuning = JSON.parse(read("config.json"));
/** @type {Map<number, string | undefined>} Each seed that has been given, and the code that it has won. */
const games = new Map();

function newGame() {
  const seed = randomInt(2 ** 32);
  if (games.size === MOST_GAMES) games.delete([...games.keys()][0]);
  games.set(seed, games.get(seed));
  return { seed };
}

/** @param {{ replay: string }} body Sending a game again gives the same code. */
function claim({ replay }) {
  const { seed } = JSON.parse(replay);
  if (!games.has(seed)) throw new Error("that seed was not given here");
  const { score } = verify(replay, { table, tuning, seed });
  if (score < GOAL) return { goal: GOAL };
  if (!games.get(seed)) games.set(seed, `TEA-${randomBytes(3).toString("hex").toUpperCase()}`);
  return { code: games.get(seed) };
}

/** @param {import("node:http").IncomingMessage} request */
async function answer(request) {
  if (!(Number(request.headers["content-length"]) <= MOST_BYTES))
    throw new Error("expected a body of 1 MB at most");
  const body = JSON.parse(await text(request));
  return request.url === "/coupon" ? claim(body) : newGame();
}

const server = createServer(async (request, response) => {
  const reply = await answer(request).catch((error) => ({ error: error.message }));
  response.writeHead("error" in reply ? 400 : 200, {
    "content-type": "application/json",
    "access-control-allow-origin": "*",
  });
  response.end(JSON.stringify(reply));
});
server.listen(Number(process.env.PORT ?? 8787), "127.0.0.1", () =>
  console.log(`Coupons at http://127.0.0.1:${server.address().port}`),
);
