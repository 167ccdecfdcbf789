// A host that fails, refuses or runs short, and a page's own code that throws.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { MiniGame } from "./simulator.js";

const PINBALL = { table: "lantern-night" };
const CORNER = [28, 107];

/** A level with 300 large pegs, no two of which can share a sprite. */
const MANY_RADII = JSON.stringify({
  format: 1,
  id: "pegs-01",
  name: "Radii",
  mode: "pegs",
  parts: [
    { type: "launcher", at: [320, 1050] },
    ...Array.from({ length: 300 }, (_, at) => ({
      type: "peg",
      at: [320, 400],
      radius: 40 + at / 2,
    })),
  ],
});

const pixelsIn = (game) => game.canvases.reduce((sum, it) => sum + it.width * it.height, 0);

for (const host of ["wechat", "douyin"]) {
  const start = async (t, options) => {
    const game = await MiniGame.start(host, { hasWebAudio: true, ...options });
    t.after(() => assert.deepEqual(game.complaints, []));
    return game;
  };

  describe(host, () => {
    test("effects go on through a whole game, though some never report their end", async (t) => {
      const game = await start(t, { query: { table: "pegs-classic" } });
      for (let round = 0; game.sound.started < 200; round++) {
        assert.ok(round < 30);
        const before = game.sound.started;
        await (await game.playOut()).press("Play again");
        assert.ok(game.sound.started > before + 5);
      }
    });

    test("a listener or the host's audio may throw, and the others still hear the end", async (t) => {
      const game = await start(t, { query: PINBALL });
      const heard = [];
      game.sound.isBroken = true;
      for (const type of ["drain", "gameOver"]) {
        game.player.on(type, () => assert.fail("the page's own mistake"));
        game.player.on(type, () => heard.push(type));
      }
      assert.ok((await game.playOut()).find("Game over"));
      assert.equal(heard.at(-1), "gameOver");
      const reports = game.complaints.splice(0).join("\n");
      assert.match(reports, /gameOver listener failed: the page's own mistake/);
      assert.match(reports, /sound failed: the audio has failed/);
    });

    test("sprites stay within their budget of memory", async (t) => {
      const files = { "resource/tables/pegs-01.json": MANY_RADII };
      const game = await start(t, { query: { table: "pegs-01" }, files });
      await game.wait(500);
      assert.ok(game.find("Radii") && pixelsIn(game) > 10e6 && pixelsIn(game) <= 20e6);
    });

    test("with no canvases to be had it still draws, and caches again when there are", async (t) => {
      const whileLoading = (game) => Object.assign(game, { isOutOfCanvases: true });
      const game = await start(t, { query: PINBALL, whileLoading });
      assert.ok(game.find("SAVE"), "the playfield's own lettering is drawn on the screen");
      game.isOutOfCanvases = false;
      // At 60 Hz, since slow frames would lower the resolution.
      assert.ok(pixelsIn(await game.wait(1300, 16)) > 1e6);
    });

    test("a card that is tapped during loading opens, and so does the same card again", async (t) => {
      const card = { query: { table: "pegs-classic" }, scene: 1007 };
      const game = await start(t, { whileLoading: (game) => game.emit("Show", card) });
      await (await game.wait(300)).playOut();
      await game.press("Menu");
      game.emit("Show", { ...card, scene: 1089, launch_from: "homepage" });
      assert.equal((await game.wait(300)).player.snapshot(), null, "a plain return opens nothing");
      game.emit("Show", card);
      assert.equal((await game.wait(300)).player.snapshot().phase, "waiting");
    });

    test("a clipboard that the player refuses is explained", async (t) => {
      const game = Object.assign(await start(t), { refusesConsent: true });
      await (await game.hold(CORNER)).press("Import");
      assert.ok(game.find("needs your permission") && !game.find("could not be opened"));
    });

    test("a read that never answers is given up, and can be retried", async (t) => {
      const game = await start(t);
      await game.wait(2000);
      game.isStalled = true;
      await (await game.press("Pinball")).wait(40_000, 250);
      game.isStalled = false;
      assert.ok(game.find("Not loaded"));
      assert.match(game.complaints.splice(0).join(), /tide-palace.json: no answer in 6 s/);
      assert.equal((await game.press("Not loaded")).player.snapshot().phase, "waiting");
    });
  });
}

test("in WeChat's high-performance mode each return makes a new audio context", async () => {
  const options = { query: PINBALL, hasWebAudio: true, isHighPerformance: true };
  const game = await MiniGame.start("wechat", options);
  for (const event of ["Hide", "Show"]) game.emit(event, {});
  assert.deepEqual(
    game.sound.contexts.map(({ state }) => state),
    ["closed", "running"],
  );
});

test("WeChat's sounds wait for their subpackage, which is tried again if it fails", async () => {
  for (const hasWebAudio of [true, false]) {
    const whileLoading = (game) => Object.assign(game, { failedDownloads: 2 });
    const game = await MiniGame.start("wechat", { hasWebAudio, query: PINBALL, whileLoading });
    await game.plunge();
    await game.wait(3000);
    assert.deepEqual([game.complaints, game.failedDownloads], [[], -1]);
    assert.ok(game.sound.started > 1);
  }
});
