// The packed package, under strict TypeScript and in a bundled server.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { useStudio } from "../support/studio.js";

const { path, write } = useStudio(["@types/node", "@types/react", "@types/react-dom"]);
write("package.json", '{ "type": "module" }');

function compile(...files) {
  const flags =
    "--strict --noEmit --allowJs --checkJs --module nodenext --jsx react-jsx --types node".split(
      " ",
    );
  const script = resolve("node_modules/typescript/bin/tsc");
  const { stdout, status } = spawnSync(process.execPath, [script, ...flags, ...files], {
    cwd: path(),
    encoding: "utf8",
  });
  assert.deepEqual([stdout, status], ["", 0]);
}

test("every sample in the docs compiles, and so do the React examples", () => {
  const files = [];
  // That page quotes the source, which tests/shell/docs.test.js checks.
  const hasSamples = (name) => name.endsWith(".md") && name !== "one-flip.md";
  for (const page of readdirSync("docs").filter(hasSamples)) {
    for (const [, extension, code] of readFileSync(`docs/${page}`, "utf8").matchAll(
      /```(js|tsx?)\n([\s\S]*?)```/g,
    )) {
      files.push(`${page}-${files.length}.${extension}`);
      write(files.at(-1), code);
    }
  }
  assert.ok(files.length >= 5);
  cpSync("examples/react/main.tsx", path("react.tsx"));
  cpSync("examples/tea-chain/site/main.tsx", path("tea.tsx"));
  compile(...files, "react.tsx", "tea.tsx");
});

test("events are typed by name, and code for the first release still compiles", () => {
  const kinds = readFileSync("src/event.rs", "utf8")
    .split("pub enum EventKind")[1]
    .split("\n}")[0]
    .match(/(?<=^ {4})[A-Z]\w+/gm);
  write(
    "use.ts",
    `import { init, Game, mount, type GameEvent, type Player, type Snapshot } from "danzhu";
    import type { EventOf, GameOptions, MountOptions, Publisher, Tuning, VerifyOptions } from "danzhu";

    await Promise.resolve().then(init);
    const player: Player = await mount(document.body, { locale: "zh-CN", scaleMode: "showAll" });
    const log = (event: GameEvent) => console.log(event.anything, event.part?.length);
    for (const name of ["score", "some later event"]) player.on(name, log)();
    player.on("score", (event) => console.log(event.points as number, event.other, event.timeMs));
    const game = new Game("", { seed: 1 });
    const now: Snapshot = game.snapshot();
    game.events().filter((event) => event.type === "some later event");

    player.on("score", ({ points }) => points.toFixed());
    player.on("gameOver", ({ replay, won }) => won && replay.length);
    // @ts-expect-error A score has no replay.
    player.on("score", ({ replay }) => replay.length);
    ${kinds.map((kind) => `let ${kind}Event: EventOf<"${kind[0].toLowerCase() + kind.slice(1)}">;`).join("\n")}`,
  );
  compile("use.ts");
});

test("a bundled server gives init the wasm's bytes, path or URL", async () => {
  cpSync("dist/npm/danzhu_bg.wasm", path("server/engine.wasm"));
  for (const source of [
    'fs.readFileSync("engine.wasm")',
    '"engine.wasm"',
    'require("node:url").pathToFileURL("engine.wasm")',
  ]) {
    const contents = `import fs from "node:fs"; import { init, Game } from "danzhu";
      init().catch(() => init(${source})).then(() => console.log(new Game(fs.readFileSync(0, "utf8")).snapshot().table));`;
    await build({
      stdin: { contents, resolveDir: path() },
      bundle: true,
      platform: "node",
      outfile: path("server/main.cjs"),
      logLevel: "error",
    });
    const input = readFileSync("resource/tables/pegs-01.json");
    assert.equal(
      String(execFileSync(process.execPath, ["main.cjs"], { cwd: path("server"), input })),
      "pegs-01\n",
    );
  }
});
