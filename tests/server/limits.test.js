// What the server refuses, and how it starts and stops.

import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { init } from "danzhu";
import { command, sqliteFile, startServer } from "../support/server.js";

await init();

test("each bad request gets a 4xx that names its cause", async (t) => {
  const server = await startServer(t, sqliteFile(t));
  const { token, body } = await server.prepare(await server.join("Mei"), { ms: 10 });
  for (const [route, sent, status, cause] of [
    ["POST /players", "{", 400, /JSON/],
    ["POST /players", {}, 422, /name/],
    ["POST /players", { name: "  " }, 422, /1 to 32/],
    ["POST /players", { name: "x".repeat(33) }, 422, /1 to 32/],
    ["POST /players", { name: "a\u0000b" }, 422, /control/],
    ["POST /players", { name: "a\u202eb" }, 422, /control/],
    ["POST /players", { name: "\u200b\u3164" }, 422, /can be seen/],
    ["POST /games", { table: "../config" }, 404, /no table/],
    ["POST /games", { table: "archive-pegs-01-1" }, 404, /no table/],
    ["POST /scores", { ...body, replay: "[".repeat(100_000) }, 422, /replay/],
    ["POST /scores", { ...body, replay: "x".repeat(2 ** 20) }, 413, /1 MB/],
    ["GET /boards/pegs-01?period=year", undefined, 400, /period/],
    ["GET /boards/pegs-01?limit=1000", undefined, 422, /limit/],
    ["GET /boards/nothing", undefined, 404, /no table/],
    ["GET /replays/%00", undefined, 404, /no such score/],
    ["GET /nothing", undefined, 404, /route/],
    ["GET /scores", undefined, 405, /method/],
  ]) {
    const answer = await server.call(route, { token, body: sent });
    assert.equal(answer.status, status, `${route}: ${answer.text}`);
    assert.match(answer.body.error, cause);
  }
  assert.ok(
    server.log.some((line) => line.path === "/players" && line.status === 422 && line.reason),
  );
});

test("one address is held to its rate, and only a proxy may speak for another", async (t) => {
  for (const [flags, statusOfOther] of [
    [[], 429],
    [["--behind-proxy"], 200],
  ]) {
    const server = await startServer(t, sqliteFile(t), "--requests-per-second", "1", ...flags);
    const from = (address) =>
      server.call("GET /boards/pegs-01", { headers: { "x-forwarded-for": `1.1.1.1, ${address}` } });
    let answer;
    let count = 0;
    for (; answer?.status !== 429 && count < 50; count++) answer = await from("10.0.0.1");
    assert.ok(count > 10 && answer.headers.has("retry-after"), `${count}`);
    const others = await Promise.all([from("10.0.0.2"), from("10.0.0.3")]);
    assert.equal(Math.max(...others.map(({ status }) => status)), statusOfOther);
    await server.ok("GET /health");
  }
});

test("with every core checking, a read is answered and one score too many is told to wait", async (t) => {
  const server = await startServer(t, sqliteFile(t), "--max-waiting", "0");
  const prepare = async () => {
    const request = await server.prepare(await server.join("Mei"), { ms: 10 });
    // The table that comes with a replay has to be read, and this one is long.
    const replay = JSON.parse(request.body.replay);
    replay.table.parts.push(
      ...Array(4000).fill({ type: "wall", path: `M0 0${"l1 1".repeat(30)}` }),
    );
    return { ...request, body: { ...request.body, replay: JSON.stringify(replay) } };
  };
  const requests = await Promise.all(Array.from({ length: 3 * availableParallelism() }, prepare));
  const order = [];
  const sent = requests.map(async (it) =>
    order.push((await server.call("POST /scores", it)).status),
  );
  await Promise.race(sent);
  await server.board();
  order.push("read");
  await Promise.all(sent);
  assert.deepEqual([order[0], order.at(-1)], [503, 422], `${order}`);
});

test("only the origins that are named may call it from a page", async (t) => {
  const server = await startServer(t, sqliteFile(t), "--allow-origin", "https://games.example/");
  const allowed = async (origin) => {
    const headers = { origin, "access-control-request-method": "POST" };
    return (await server.call("OPTIONS /scores", { headers })).headers.get(
      "access-control-allow-origin",
    );
  };
  assert.equal(await allowed("https://games.example"), "https://games.example");
  assert.equal(await allowed("https://other.example"), null);
  assert.match(server.url, /^http:\/\/127\.0\.0\.1:/);
});

test("told to stop, it finishes the request that it has begun", async (t) => {
  const server = await startServer(t, sqliteFile(t));
  const headers = { "content-type": "application/json", expect: "100-continue" };
  const slow = request(`${server.url}api/v1/players`, { method: "POST", headers });
  await once(slow, "continue");
  const exited = server.stop("SIGTERM");
  while (!server.log.some(({ message }) => message === "stopping")) await sleep(10);
  slow.end('{"name":"Mei"}');
  const [response] = await once(slow, "response");
  response.resume();
  assert.deepEqual([response.statusCode, await exited], [200, [0, null]]);
});

test("a bad flag stops it with the cause", (t) => {
  for (const [flags, cause] of [
    [["--site", "nowhere"], /--site should be/],
    [["--database", "mysql://x"], /expected sqlite/],
    [["--database", "sqlite://nowhere/boards.db"], /cannot open the database/],
    [["--allow-origin", "games.example"], /scheme and a host/],
    [["--utc-offset", "14.5"], /such as 8 or 5.5/],
    [["ban", "x", "--database", sqliteFile(t)], /no database at/],
  ]) {
    const { status, stderr } = command(...flags);
    assert.ok(status > 0 && cause.test(stderr), stderr);
  }
});

test("a replay that is damaged at random gets a 4xx, and the ticket still takes the true one", async (t) => {
  const server = await startServer(t, sqliteFile(t), "--requests-per-second", "10000");
  const request = await server.prepare(await server.join("Mei"));
  const whole = JSON.parse(request.body.replay);
  const ODD = [null, -1, 0.5, 1e300, 2 ** 32, "", "\u0000", "A".repeat(999), [], {}, true];
  const keys = [
    "format",
    "kind",
    "physics",
    "seed",
    "tuning",
    "inputs",
    "timeMs",
    "score",
    "hash",
    "table",
  ];
  // A replay need not claim a hash: its score is found by playing it.
  const oddFor = (key) => ODD.filter((value) => key !== "hash" || value !== null);
  const damaged = keys.flatMap((key) =>
    oddFor(key).map((value) => JSON.stringify({ ...whole, [key]: value })),
  );
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  for (let count = 0; count < 100; count++) {
    const at = below(whole.inputs.length - 1);
    const inputs = `${whole.inputs.slice(0, at)}${below(10)}${whole.inputs.slice(at)}`;
    damaged.push(
      JSON.stringify({ ...whole, inputs }),
      request.body.replay.slice(0, below(request.body.replay.length)),
    );
  }
  for (const replay of damaged) {
    const { status, body } = await server.call("POST /scores", {
      ...request,
      body: { ...request.body, replay },
    });
    assert.ok(
      status >= 400 && status < 500 && status !== 429 && body.error,
      `${status} ${replay.slice(0, 300)}`,
    );
  }
  assert.equal((await server.ok("POST /scores", request)).score, request.score);
});
