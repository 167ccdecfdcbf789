// The server's routes and commands, on SQLite and on PostgreSQL.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { init, verify } from "danzhu";
import { startPostgres } from "../../scripts/lib/postgres.js";
import { setUpNativeTools } from "../../scripts/lib/toolchain.js";
import { shot, tableText, tickFor } from "../support/replays.js";
import { command, sqliteFile, startServer } from "../support/server.js";

await init();
const postgres = startPostgres();
const DATABASES = { SQLite: sqliteFile, PostgreSQL: () => postgres.createDatabase() };
const names = ({ entries }) => entries.map(({ name }) => name);
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, it) => make(it)));
/** A game too short to score. */
const NOUGHT = { ms: 50 };

for (const [kind, newDatabase] of Object.entries(DATABASES)) {
  describe(kind, () => {
    test("a board has each player's best, in order, and each can be watched", async (t) => {
      const server = await startServer(t, newDatabase(t));
      const [mei, li] = [await server.join("Mei"), await server.join("李")];
      const [good, bad, tied] = await Promise.all(
        [[mei], [mei, NOUGHT], [li, NOUGHT]].map((game) => server.prepare(...game)),
      );
      const ranks = [];
      for (const request of [tied, bad, good]) ranks.push(await server.ok("POST /scores", request));
      assert.deepEqual(
        ranks.map(({ score, rank }) => [score, rank]),
        [
          [0, 1],
          [0, 2],
          [good.score, 1],
        ],
      );
      for (const period of ["day", "week", "all"]) {
        assert.deepEqual((await server.board(`?period=${period}`)).entries, [
          { id: ranks[2].id, rank: 1, name: "Mei", score: good.score },
          { id: ranks[0].id, rank: 2, name: "李", score: 0 },
        ]);
      }
      const { entries, around, players } = await server.board("?limit=1", li.token);
      assert.deepEqual(
        [entries.length, around.map(({ you }) => you), players],
        [1, [undefined, true], 2],
      );
      const { text } = await server.call(`GET /replays/${ranks[2].id}`);
      assert.equal(
        verify(text, { table: tableText("pegs-01"), seed: good.seed }).score,
        good.score,
      );
    });

    test("a ticket is for one player, one table, one seed and one score", async (t) => {
      const server = await startServer(t, newDatabase(t));
      const [mei, li] = await times(2, () => server.join("Mei"));
      const request = await server.prepare(mei);
      const { seed, body } = request;
      const rewound = shot({ seed, ms: 500 });
      rewound.input("rewind");
      const refused = async (change, cause, token = mei.token) => {
        const answer = await server.call("POST /scores", { token, body: { ...body, ...change } });
        assert.ok(answer.status >= 400 && answer.status < 500, answer.text);
        assert.match(answer.body.error, cause);
      };
      await refused({}, /another player's/, li.token);
      await refused({}, /token/, "wrong");
      await refused({ ticket: `B${body.ticket.slice(1)}` }, /not from this server/);
      for (const [game, cause] of [
        [shot({ seed: seed ^ 1 ? (seed ^ 1) >>> 0 : 2 }), /seed/],
        [shot({ seed, tuning: { gravity: 50 } }), /gravity/],
        [shot({ seed, table: tableText("pegs-02") }), /different table/],
        [tickFor(rewound, 10), /wound back/],
        [shot({ seed, ms: 120_000 }), /longer than the time since/],
      ])
        await refused({ replay: game.replay() }, cause);
      await refused({ replay: body.replay.replace(/"score":\d+/, '"score":999999') }, /claims/);
      assert.deepEqual((await server.board()).entries, []);

      const first = await server.ok("POST /scores", request);
      await server.ok("POST /scores", await server.prepare(li, { ms: 2500 }));
      assert.deepEqual(await server.ok("POST /scores", request), first);
      await refused({ replay: shot({ seed, angle: 80 }).replay() }, /already been used/);
    });

    test("a player can rename and delete themselves, and no token is stored or logged", async (t) => {
      const database = newDatabase(t);
      const server = await startServer(t, database);
      const mei = await server.join("Mei");
      const { id } = await server.ok("POST /scores", await server.prepare(mei, NOUGHT));
      for (const [method, name] of [
        ["PATCH", "'); DROP TABLE--"],
        ["PUT", "<b>梅</b>"],
      ]) {
        await server.ok(`${method} /players/me`, { ...mei, body: { name } });
        assert.deepEqual(names(await server.board()), [name]);
      }
      const file = database.replace("sqlite://", "");
      const stored =
        kind === "SQLite"
          ? readFileSync(file) + readFileSync(`${file}-wal`)
          : postgres.dump(database);
      assert.ok(
        stored.includes(mei.id) && !(stored + JSON.stringify(server.log)).includes(mei.token),
      );

      await server.ok("DELETE /players/me", mei);
      assert.deepEqual(await server.board(), {
        entries: [],
        around: [],
        players: 0,
        replaysHidden: false,
      });
      assert.equal((await server.call(`GET /replays/${id}`)).status, 404);
      assert.equal((await server.call("DELETE /players/me", mei)).status, 401);
    });

    test("the operator exports a board, removes a score and bans a player, as it serves", async (t) => {
      const database = newDatabase(t);
      const operate = (...args) => command(...args, "--database", database);
      const server = await startServer(t, database);
      const [cheat, mei] = [await server.join('=HYPERLINK("x")'), await server.join('梅, "M"')];
      const requests = await Promise.all(
        [[cheat], [mei, NOUGHT], [cheat, NOUGHT]].map((game) => server.prepare(...game)),
      );
      const ids = [];
      for (const request of requests) ids.push((await server.ok("POST /scores", request)).id);
      const lines = operate("export", "pegs-01", "--period", "week").stdout.split("\n");
      assert.equal(lines[0], "\ufeffrank,name,score,set at,score id,player id");
      assert.ok(lines[1].startsWith(`1,"'=HYPERLINK(""x"")",${requests[0].score},20`), lines[1]);
      assert.ok(lines[2].startsWith('2,"梅, ""M""",0,') && lines[2].endsWith(mei.id), lines[2]);

      assert.equal(operate("remove-score", ids[0]).status, 0);
      await server.ok("POST /scores", requests[0]);
      for (const period of ["day", "all"])
        assert.deepEqual(
          (await server.board(`?period=${period}`)).entries.map(({ id }) => id),
          ids.slice(1),
        );
      assert.equal((await server.call(`GET /replays/${ids[0]}`)).status, 404);

      assert.equal(operate("ban", ids[2]).status, 0);
      assert.deepEqual(names(await server.board()), ['梅, "M"']);
      const again = await server.call("POST /games", { ...cheat, body: { table: "pegs-01" } });
      assert.deepEqual([again.status, again.body.error], [403, "this player is banned"]);
      assert.equal(operate("clear-name", ids[1]).status, 0);
      assert.deepEqual(names(await server.board()), ["—"]);
      for (const args of [
        ["ban", "nobody"],
        ["clear-name", "nobody"],
        ["remove-score", ids[0]],
        ["remove-score", "none"],
        ["export", "none"],
      ])
        assert.match(operate(...args).stderr, /there is no/);
    });

    test("two copies that start together, and are given one ticket at once, list it once", async (t) => {
      const database = newDatabase(t);
      const copies = await times(2, () => startServer(t, database));
      const players = await times(12, (index) => copies[index % 2].join(`P${index}`));
      const requests = await times(12, (index) =>
        copies[0].prepare(players[index], { angle: 70 + 4 * index }),
      );
      const rival = {
        ...requests[0].body,
        replay: shot({ seed: requests[0].seed, ms: 900 }).replay(),
      };
      const race = (first, second) =>
        Promise.all([
          copies[0].call("POST /scores", first),
          copies[1].call("POST /scores", second),
        ]);
      const [contested, ...doubled] = await Promise.all([
        race(requests[0], { ...requests[0], body: rival }),
        ...requests.slice(1).map((request) => race(request, request)),
      ]);
      assert.deepEqual(contested.map(({ status }) => status).sort(), [200, 409]);
      for (const [one, other] of doubled)
        assert.deepEqual([one.status, one.body], [200, other.body]);
      const board = await copies[1].board();
      assert.deepEqual([board.entries.length, board.players], [12, 12]);
    });

    test("a kill during writes loses no score that was acknowledged", async (t) => {
      const database = newDatabase(t);
      const server = await startServer(t, database);
      const requests = await times(48, async () =>
        server.prepare(await server.join("Mei"), NOUGHT),
      );
      const acknowledged = new Map();
      await times(requests.length, async (index) => {
        await sleep(2 * index);
        const answer = await server.call("POST /scores", requests[index]).catch(() => undefined);
        if (answer?.status === 200) acknowledged.set(index, answer.body);
        if (acknowledged.size === 8) await server.stop("SIGKILL");
      });
      assert.ok(acknowledged.size >= 8 && acknowledged.size < 48, `${acknowledged.size}`);

      const next = await startServer(t, database);
      const { entries, players } = await next.board();
      assert.equal(players, entries.length);
      for (const { id } of acknowledged.values()) assert.ok(entries.some((it) => it.id === id));
      for (const [index, request] of requests.entries()) {
        const answer = await next.ok("POST /scores", request);
        assert.deepEqual(answer, acknowledged.get(index) ?? answer);
      }
      assert.equal((await next.board()).players, 48);
    });
  });
}

test("PostgreSQL goes away and comes back, and the server needs no restart", async (t) => {
  const server = await startServer(t, postgres.createDatabase());
  const player = await server.join("Mei");
  const [before, during] = await Promise.all([
    server.prepare(player, NOUGHT),
    server.prepare(player),
  ]);
  const { id } = await server.ok("POST /scores", before);
  postgres.crash();
  const answers = await Promise.all([
    server.call("GET /health"),
    server.call("GET /boards/pegs-01"),
    server.call("POST /scores", during),
    fetch(server.url),
  ]);
  postgres.start();
  assert.deepEqual(
    answers.map(({ status }) => status),
    [503, 503, 503, 200],
  );
  assert.equal((await server.board()).entries[0].id, id);
  assert.equal((await server.ok("POST /scores", during)).score, during.score);
  await server.ok("GET /health");
});

test("the tests that need a clock pass on PostgreSQL too", () => {
  const env = { ...setUpNativeTools(), DANZHU_TEST_POSTGRES: postgres.url };
  const args = ["test", "--locked", "--workspace", "--test", "calendar"];
  assert.match(execFileSync("cargo", args, { env, encoding: "utf8", stdio: "pipe" }), /ok\. [1-9]/);
});

test("the frozen database of format 2 keeps its player, its board and its replay", async (t) => {
  const database = sqliteFile(t);
  copyFileSync("tests/fixtures/format-2/boards.db", database.replace("sqlite://", ""));
  const { token, score } = JSON.parse(readFileSync("tests/fixtures/format-2/boards.json", "utf8"));
  const server = await startServer(t, database);
  await server.ok("PATCH /players/me", { token, body: { name: "Mei" } });
  const { entries } = await server.board("?period=all");
  assert.deepEqual(
    entries.map(({ name, score }) => [name, score]),
    [["Mei", score]],
  );
  const { text } = await server.call(`GET /replays/${entries[0].id}`);
  assert.equal(verify(text, { table: JSON.stringify(JSON.parse(text).table) }).score, score);
});
