#!/usr/bin/env node
// The `danzhu-kit` command. It exits 0 if all is well, 1 for faults in the game, and 2 if it could not run.

import { join } from "node:path";
import { parseArgs } from "node:util";
import { build, ZIPS } from "./build.js";
import { check, findBlemishes } from "./check.js";
import { dev } from "./dev.js";
import { isFile, KitError } from "./files.js";
import { init } from "./init.js";
import { readPort } from "./listen.js";
import { Project } from "./project.js";
import { printable, printFaults } from "./report.js";

const USAGE = `Makes a game of your own, with no Rust.

danzhu-kit init DIR          Writes a small game that works.
  --from ID                  Starts from a stock table, such as lantern-night or pegs-01.
danzhu-kit dev DIR           Serves it, with live reload and the editor.
  --port N, --lan            --lan lets a phone on your network play.
danzhu-kit check DIR         Names each fault, and exits 1 if there is any.
  --games N                  For each of four bots, on each table. 10 unless given.
danzhu-kit build DIR -o OUT  Writes OUT/web, OUT/wechat and OUT/douyin.
  --zip NAME                 Also OUT/NAME.zip, for ${Object.keys(ZIPS).join(", ")}. It may be repeated.
  --storage-key KEY          Keeps the site's saves apart from other games' on its origin.

The manual is in the package: docs/kit.md.`;

const TEXT = /** @type {const} */ ({ type: "string" });

/** @type {Record<string, { options: import("node:util").ParseArgsConfig["options"], run: (folder: string, flags: any) => Promise<unknown> }>} */
const COMMANDS = {
  init: {
    options: { from: TEXT },
    async run(folder, { from }) {
      init(folder, from);
      console.log(printable(`Wrote a game in ${folder}. To play it: npx danzhu-kit dev ${folder}`));
    },
  },
  dev: {
    options: { port: TEXT, lan: { type: "boolean" } },
    run: (folder, { port, lan }) =>
      dev(folder, { port: readPort(port ?? process.env.PORT), isOnLan: lan }),
  },
  check: {
    options: { games: TEXT },
    async run(folder, { games = "10" }) {
      if (!/^\d{1,4}$/.test(games))
        throw new KitError(`--games: expected 0 to 9999, found "${games}"`);
      const onTable = (/** @type {string} */ file) =>
        process.stderr.isTTY && console.error(printable(`The bots are playing ${file}`));
      const count = printFaults(await check(new Project(folder), Number(games), onTable));
      console.log(count === 0 ? "No faults found." : `\n${count} to mend.`);
      if (count > 0) process.exitCode = 1;
    },
  },
  build: {
    options: {
      out: { ...TEXT, short: "o" },
      zip: { ...TEXT, multiple: true },
      "storage-key": TEXT,
    },
    async run(folder, { out, zip = [], "storage-key": storageKey }) {
      if (!out) throw new KitError("build: expected -o and a folder to write to");
      const zips = zip.flatMap((/** @type {string} */ names) =>
        names.toLowerCase().replace("itch.io", "itch").split(","),
      );
      const unknown = zips.find((/** @type {string} */ name) => !Object.hasOwn(ZIPS, name));
      if (unknown !== undefined)
        throw new KitError(
          `--zip: expected one of ${Object.keys(ZIPS).join(", ")}, found "${unknown}"`,
        );
      const project = new Project(folder);
      printFaults(findBlemishes(project), "warning: ");
      const { written, faults } = await build(project, out, { zips, storageKey });
      const leftovers = [
        ...project.unlistedTables().map(({ file }) => ({
          file,
          message: "games.json does not list it, but it is in the build",
        })),
        ...Object.keys(ZIPS)
          .filter((name) => !zips.includes(name) && isFile(join(out, `${name}.zip`)))
          .map((name) => ({
            file: join(out, `${name}.zip`),
            message: `it is from an earlier build: renew it with --zip ${name}`,
          })),
      ];
      printFaults(leftovers, "warning: ");
      for (const path of written) console.log(printable(`Wrote ${path}`));
      if (printFaults(faults) > 0) process.exitCode = 1;
    },
  },
};

/** @param {string[]} words */
async function main([name, ...args]) {
  if ([name, ...args].some((word) => word === "--help" || word === "-h")) return console.log(USAGE);
  if (!Object.hasOwn(COMMANDS, name)) {
    console.error(
      name === undefined ? USAGE : `${printable(`There is no command "${name}".`)}\n\n${USAGE}`,
    );
    process.exitCode = 2;
    return;
  }
  const { options, run } = COMMANDS[name];
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (positionals.length !== 1)
    throw new KitError(`${name}: expected one folder, as in: danzhu-kit ${name} my-game`);
  await run(positionals[0], values);
}

await main(process.argv.slice(2)).catch((error) => {
  // An error with a code is Node's, about a flag or a file.
  if (!(error instanceof KitError || error.code)) throw error;
  console.error(printable(error.message));
  process.exitCode = 2;
});
