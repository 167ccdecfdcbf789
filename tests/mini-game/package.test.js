import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import loadWabt from "wabt";
import { findFaults } from "../../kit/mini-games.js";
import { findWasmFaults } from "../../scripts/dist/kit.js";
import { playPinned } from "../support/pinned.js";
import { strictCanvas } from "./canvas.js";

const WASM = "danzhu_bg.wasm";

async function faultsWith(t, name, contents) {
  const folder = mkdtempSync(join(tmpdir(), "danzhu-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync("dist/wechat", folder, { recursive: true });
  writeFileSync(join(folder, name), contents);
  return JSON.stringify(findFaults(folder, "wechat"));
}

test("each package is a project with the app id from mini-games.json", async () => {
  for (const [host, { appid }] of Object.entries(
    JSON.parse(readFileSync("mini-games.json", "utf8")),
  )) {
    const read = (name) => readFileSync(`dist/${host}/${name}`, "utf8");
    const project = JSON.parse(read("project.config.json"));
    assert.deepEqual(
      [project.appid, project.compileType, JSON.parse(read("game.json")).deviceOrientation],
      [appid, "game", "portrait"],
    );
    assert.match(read("game.json"), /IOSHighPerformance(Mode)?": true/i);
    assert.ok(read("game.js").startsWith('"use strict"'));
    assert.deepEqual(findFaults(`dist/${host}`, host), []);
  }
});

test("the build's check catches each thing that a host would refuse", async (t) => {
  const withGlobal = (await loadWabt())
    .parseWat("", '(module (global (export "leak") i32 (i32.const 0)))')
    .toBinary({}).buffer;
  assert.match(
    String(await findWasmFaults(readFileSync(`dist/npm/${WASM}`))),
    /not plain WebAssembly 1\.0/,
  );
  assert.match(String(await findWasmFaults(withGlobal)), /exports the global leak/);
  assert.match(await faultsWith(t, "art.webp", ""), /art\.webp/);
  for (const name of ["font.ttf", "hit.wav", "photo.jpeg"])
    assert.equal(await faultsWith(t, name, ""), "[]");
  assert.match(await faultsWith(t, "long.mp3", Buffer.alloc(4_000_000)), /main .* under 4 MB/);
  assert.equal(await faultsWith(t, "resource/audio/long.mp3", Buffer.alloc(4_000_000)), "[]");
  assert.match(
    await faultsWith(t, "resource/audio/a.mp3", Buffer.alloc(3e7)),
    /whole .* 30 MB.*a\.mp3/,
  );
});

test("the mini-game wasm gives the pinned hashes of every mode", async () => {
  const glue = await import("../../target/pkg-mini-game/danzhu.js");
  glue.initSync({ module: readFileSync(`dist/wechat/${WASM}`) });
  for (const script of JSON.parse(readFileSync("tests/fixtures/pinned.json", "utf8"))) {
    assert.equal(
      playPinned(
        glue.Simulation,
        readFileSync(`resource/tables/${script.table}.json`, "utf8"),
        script,
        1000 / 60,
      ),
      script.hash,
    );
  }
});

test("the simulator's canvas refuses what a mini game's lacks", () => {
  const context = strictCanvas({ complain() {} }).getContext("2d");
  assert.throws(() => context.clip(), /no clip/);
  for (const setting of [
    { shadowBlur: 4 },
    { font: "12.5px sans-serif" },
    { globalCompositeOperation: "lighter" },
  ]) {
    assert.throws(() => Object.assign(context, setting), /cannot set/);
  }
});
