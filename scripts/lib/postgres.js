// Installs PostgreSQL if need be, and runs one of its own on loopback, for tests and benchmarks.

import { execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { installDebianPackages } from "./browser.js";
import { ask, attempt, ROOT, stop, which } from "./run.js";

const DEBIAN = "/usr/lib/postgresql";
const OWN = join(ROOT, ".tools", "postgres");
/** PostgreSQL refuses to run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

function findPrograms() {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((it) => join(DEBIAN, it, "bin")) : [];
  const folders = [...debian, join(OWN, "bin"), dirname(which("initdb") ?? "")];
  return folders.find((folder) => existsSync(join(folder, "initdb")));
}

function setUpPostgres() {
  if (!findPrograms()) {
    console.log("Installing PostgreSQL");
    installDebianPackages(["postgresql"]);
  }
  const create = ["create", "--yes", "--quiet", "--prefix", OWN, "--channel", "conda-forge"];
  if (!findPrograms() && which("micromamba")) attempt("micromamba", [...create, "postgresql"]);
  return findPrograms() ?? stop("Install PostgreSQL, or micromamba, and run this again.");
}

function freePort() {
  const script = `const server = net.createServer().listen(0, "127.0.0.1", () => {
    console.log(String(server.address().port));
    server.close();
  })`;
  return ask(process.execPath, ["--eval", script]);
}

export function startPostgres() {
  const programs = setUpPostgres();
  const folder = mkdtempSync(join(tmpdir(), "danzhu-postgres-"));
  if (NOBODY) chownSync(folder, NOBODY.uid, NOBODY.gid);
  const port = String(freePort());
  /** @type {(program: string, ...args: string[]) => string} */
  const run = (program, ...args) =>
    execFileSync(join(programs, program), args, { cwd: folder, encoding: "utf8", ...NOBODY });
  const login = ["--host", "127.0.0.1", "--port", port, "--username", "danzhu"];
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  run(
    "initdb",
    "data",
    "--username=danzhu",
    "--auth=trust",
    "--encoding=UTF8",
    "--locale=C",
    "--no-sync",
  );
  let isRunning = false;
  let count = 0;
  const postgres = {
    url: `postgres://danzhu@127.0.0.1:${port}`,
    start() {
      run("pg_ctl", "start", "--pgdata=data", "--log=log", "--wait", "-o", settings);
      isRunning = true;
    },
    /** As if its machine had lost power. */
    crash() {
      if (isRunning) run("pg_ctl", "stop", "--pgdata=data", "--mode=immediate");
      isRunning = false;
    },
    /** Returns its address. */
    createDatabase() {
      run("createdb", ...login, `boards${++count}`);
      return `${postgres.url}/boards${count}`;
    },
    /** @param {string} url */
    dump: (url) => run("pg_dump", url),
    remove() {
      postgres.crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  process.on("exit", postgres.remove);
  postgres.start();
  return postgres;
}
