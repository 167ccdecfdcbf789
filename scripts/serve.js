// `npm run serve [-- FLAGS]`: builds the site and the server, and serves the game with its boards.

import { spawn } from "node:child_process";
import { setUpPackages } from "./lib/packages.js";
import { ROOT } from "./lib/run.js";
import { buildServer } from "./lib/server.js";

setUpPackages();
await (await import("./dist/index.js")).writeDist(["web"]);
const flags = process.argv.slice(2);
if (process.env.PORT && !flags.some((flag) => flag.startsWith("--port")))
  flags.unshift("--port", process.env.PORT);
const server = spawn(buildServer("release"), flags, { cwd: ROOT, stdio: "inherit" });
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM"]))
  process.on(signal, () => server.kill(signal));
server.on("exit", (code) => process.exit(code ?? 1));
