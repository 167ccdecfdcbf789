// `npm run test:installs`: installs the last commit in all four ways, outside the checkout, and
// uses each. The installs from git build everything from nothing, so this takes several minutes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../scripts/lib/run.js";

const GIT_URL = pathToFileURL(ROOT).href.replace(/\/$/, "");
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });

function elsewhere(t) {
  const folder = mkdtempSync(join(tmpdir(), "danzhu install "));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

for (const [way, source] of Object.entries({
  "npm pack's tarball": (folder) =>
    `./${run(ROOT, "npm", "pack", "--silent", "--pack-destination", folder).trim().split("\n").at(-1)}`,
  "a git URL": () => `git+${GIT_URL}`,
})) {
  test(`the package, from ${way}, plays a game and has types`, (t) => {
    const folder = elsewhere(t);
    writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
    run(folder, "npm", "install", source(folder));
    cpSync(join(ROOT, "examples/node/play.js"), join(folder, "play.js"));
    assert.match(run(folder, process.execPath, "play.js"), /^Scored [1-9]/);

    const misuse = "// @ts-expect-error\nnew Game('').input('jump', 1);";
    writeFileSync(
      join(folder, "use.ts"),
      `import { Game, mount } from "danzhu";\n(await mount(document.body)).stage.width.toFixed();\n${misuse}`,
    );
    run(
      folder,
      process.execPath,
      join(ROOT, "node_modules/typescript/bin/tsc"),
      "--strict",
      "--noEmit",
      "--module",
      "nodenext",
      "use.ts",
    );
  });
}

for (const [way, source] of Object.entries({
  "the path": ["--path", ROOT],
  "a git URL": ["--git", GIT_URL],
})) {
  test(`the command, from ${way}, works from any folder`, (t) => {
    const folder = elsewhere(t);
    run(folder, "cargo", "install", ...source, "--root", folder);
    cpSync(join(ROOT, "resource/tables/pegs-01.json"), join(folder, "关卡.json"));
    assert.match(
      run(folder, join(folder, "bin/danzhu"), "check", "关卡.json", "--games", "3"),
      /The table is sound/,
    );
  });
}
