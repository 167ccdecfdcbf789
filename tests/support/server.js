// The real server as a process, and a player of its API.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { serverPath } from "../../scripts/lib/server.js";
import { shot } from "./replays.js";

export function sqliteFile(t) {
  const folder = mkdtempSync(join(tmpdir(), "danzhu-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return `sqlite://${join(folder, "boards.db")}`;
}

export const command = (...args) => spawnSync(serverPath("debug"), args, { encoding: "utf8" });

export async function startServer(t, database, ...flags) {
  const port = flags.includes("--port") ? [] : ["--port", "0"];
  const child = spawn(serverPath("debug"), [...port, "--database", database, ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const stop = (signal) => {
    child.kill(signal);
    return exited;
  };
  t.after(() => stop("SIGKILL"));
  const log = [];
  const url = await new Promise((resolve, reject) => {
    exited.then(() => reject(new Error("the server stopped")));
    createInterface(child.stdout).on("line", (line) => {
      log.push(JSON.parse(line));
      if (log.at(-1).url) resolve(log.at(-1).url);
    });
  });

  async function call(route, { token, body, headers } = {}) {
    const [method, path] = route.split(" ");
    const response = await fetch(`${url}api/v1${path}`, {
      method,
      headers: {
        "content-type": "application/json",
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: text && JSON.parse(text),
    };
  }
  const ok = async (...args) => {
    const { status, body, text } = await call(...args);
    assert.equal(status, 200, text);
    return body;
  };
  return {
    url,
    log,
    stop,
    call,
    ok,
    join: (name) => ok("POST /players", { body: { name } }),
    board: (query = "", token = undefined) => ok(`GET /boards/pegs-01${query}`, { token }),
    /** A request that scores on the first level of Pegs. It is ready once its game could have been played. */
    async prepare({ token }, options) {
      const { ticket, seed } = await ok("POST /games", { token, body: { table: "pegs-01" } });
      const game = shot({ seed, ...options });
      const { score, timeMs } = game.snapshot();
      const request = { token, body: { ticket, replay: game.replay() }, score, seed };
      game.free();
      await sleep(timeMs);
      return request;
    },
  };
}
