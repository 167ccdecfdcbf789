// The leaderboard server under load, on each database. server/benches/load.rs does the measuring.

import { startPostgres } from "../scripts/lib/postgres.js";
import { ask, stop } from "../scripts/lib/run.js";
import { setUpNativeTools } from "../scripts/lib/toolchain.js";
import { report } from "./race.js";

/** @type {(name: string, flags: string[]) => void} */
function measure(name, flags) {
  const bench = ["bench", "--locked", "--package", "danzhu-leaderboard", "--bench", "load"];
  const output = ask("cargo", [...bench, "--", ...flags], {
    env: setUpNativeTools(),
    stdio: ["ignore", "pipe", "inherit"],
  });
  const { cores, mixed, pinball, reads } = JSON.parse(output ?? stop("The benchmark failed"));
  for (const [games, [served, bare, bytes]] of Object.entries({ mixed, pinball })) {
    report(`${name}, ${games} games: submissions ÷ bare replays`, served / bare, "at least", 0.5);
    console.log(
      `  ${served.toFixed(0)} a second on ${cores} cores, of ${bytes.toFixed(0)} bytes each`,
    );
  }
  report(`${name}: a read among 1,000,000 ÷ among 100,000`, reads[0] / reads[1], "at most", 2);
  console.log(`  ${reads[1].toFixed(0)} a second from one client`);
}

export default function benchServer() {
  measure("SQLite", []);
  const postgres = startPostgres();
  measure("PostgreSQL", ["--database", postgres.createDatabase()]);
  postgres.remove();
}
