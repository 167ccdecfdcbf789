import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { Game, init } from "danzhu";
import { checkScoresKept, KEYS, MONKEY_MOVES, pick, seeded } from "../support/monkey.js";
import { pixelsOf } from "./canvas.js";
import { MENU_BUTTON, MiniGame, QUIRKS } from "./simulator.js";

const PINBALL = { table: "lantern-night" };
const [LEFT, RIGHT] = [
  [60, 700],
  [330, 700],
];
const everyQuirk = (value) => Object.fromEntries(Object.keys(QUIRKS).map((name) => [name, value]));

for (const host of ["wechat", "douyin"]) {
  const start = async (t, options) => {
    const game = await MiniGame.start(host, options);
    t.after(() => assert.deepEqual(game.complaints, []));
    return game;
  };

  describe(host, () => {
    for (const way of [false, true]) {
      test(`a game of each mode from the menus, with every quirk ${way ? "on" : "off"}`, async (t) => {
        const game = await start(t, everyQuirk(way));
        for (const path of [
          ["Pinball", "Star Port"],
          ["Pegs", "1 Jade Rabbit"],
          ["Bricks", "1 Lanterns"],
        ]) {
          assert.equal(game.player.snapshot(), null);
          for (const words of path) await game.press(words);
          const { phase, score } = (await game.playOut()).player.snapshot();
          assert.ok(phase === "gameOver" && score > 0, path.join());
          await game.press("Menu");
          await game.hold([28, 107]);
        }
        assert.equal(JSON.parse(game.storage.get("profile")).tables.length, 3);
        assert.ok(
          game.sound.started > 30 && game.sound.mostAtOnce <= 10 && game.sound.players.size <= 10,
        );
        const buzzes = game.calls.filter(({ name }) => name === "vibrateShort").map(({ at }) => at);
        assert.ok(
          buzzes.length > 3 &&
            buzzes.every((at, index) => index === 0 || at - buzzes[index - 1] > 400),
        );
      });
    }

    test("a name is typed, and a daily is played and shared as text and as a picture", async (t) => {
      const game = await start(t);
      for (const words of ["★ 0", "Add your name"]) await game.press(words);
      for (const event of ["Confirm", "Complete"]) game.emit(`Keyboard${event}`, { value: "小明" });
      assert.ok((await game.wait(100)).find("小明"));
      assert.deepEqual([game.listeners.KeyboardConfirm, game.listeners.KeyboardComplete], [[], []]);

      await game.hold([28, 107]);
      for (const words of ["Daily", "Play"]) await game.press(words);
      const { score } = (await game.playOut()).player.snapshot();
      await game.wait(3000);
      for (const words of ["Share text", "Share picture"]) await game.press(words);
      assert.ok(game.clipboard.includes(score.toLocaleString("en")));
      assert.ok(game.calls.find(({ name }) => name === "shareAppMessage").imageUrl);
    });

    test("each quirk alone leaves the game the same, to the hash of the web build", async (t) => {
      await init();
      for (const quirk of Object.keys(QUIRKS)) {
        const game = await start(t, { query: PINBALL, [quirk]: true });
        const web = new Game(readFileSync("resource/tables/lantern-night.json", "utf8"), {
          seed: 7,
        });
        const { timeMs } = game.player.snapshot();
        await (await (await game.hold(LEFT, 450)).wait(3000)).hold(RIGHT, 200);
        for (const [name, value, at] of [
          ["left", 1, 0],
          ["left", 0, 250],
          ["launch", 1, 250],
          ["launch", 0, 450],
          ["right", 1, 3850],
          ["right", 0, 4050],
        ])
          web.input(name, value, timeMs + at);
        for (let left = game.player.snapshot().timeMs; left > 0; left -= 250)
          web.tick(Math.min(left, 250));
        assert.equal(game.player.snapshot().hash, web.snapshot().hash, quirk);
      }
    });

    test("hiding pauses and keeps the game, and showing waits for the player", async (t) => {
      const game = await start(t, { query: PINBALL });
      await (await game.plunge()).wait(3000);
      game.emit("Hide");
      const paused = game.player.snapshot();
      const relaunched = await start(t, { storage: new Map(game.storage) });
      assert.equal(relaunched.player.snapshot().hash, paused.hash);
      game.clock.now += 3_600_000;
      game.emit("Show", { query: PINBALL });
      assert.deepEqual((await game.wait(500)).player.snapshot(), paused);
      await (await game.press("Resume")).wait(1800);
      assert.ok(
        game.player.snapshot().timeMs > paused.timeMs &&
          game.player.snapshot().timeMs < paused.timeMs + 500,
      );
    });

    test("with storage full it plays on, and keeps the best score in memory", async (t) => {
      const game = await start(t, { query: PINBALL });
      game.isStorageFull = true;
      const { score } = (await game.playOut()).player.snapshot();
      assert.ok((await game.press("Play again")).find(`BEST ${score.toLocaleString("en")}`));
    });

    for (const hasWebAudio of [false, true]) {
      test(`sound comes back after an interruption, ${hasWebAudio ? "with" : "without"} Web Audio`, async (t) => {
        const game = await start(t, { query: PINBALL, hasWebAudio, hasOptionalEvents: true });
        await game.plunge();
        game.sound.interrupt();
        game.emit("AudioInterruptionBegin");
        assert.ok((await game.wait(1000)).find("Paused"));
        game.sound.isInterrupted = false;
        game.emit("AudioInterruptionEnd");
        const before = game.sound.started;
        await (await (await game.press("Resume")).wait(1800)).hold(LEFT);
        assert.ok(
          game.sound.started > before + 1 &&
            [...game.sound.playing.keys()].some((voice) => voice.loop),
        );
      });
    }

    test("a three-finger cancel that leaves fingers out still drops both flippers", async (t) => {
      const game = await start(t, { query: PINBALL });
      const flips = [];
      await game.plunge();
      game.player.on("flip", ({ side, pressed }) => flips.push(`${side} ${pressed}`));
      for (const [finger, point] of [LEFT, RIGHT, RIGHT].entries())
        game.touch("Start", finger, point);
      await game.wait(100);
      game.touch("Cancel", 2, RIGHT);
      await game.wait(100);
      assert.deepEqual(flips, ["left true", "right true", "left false", "right false"]);
    });

    test("on a PC, a held key's repeats do not toggle the pause", async (t) => {
      const game = await start(t, { query: PINBALL, hasOptionalEvents: true });
      for (let repeat = 0; repeat < 2; repeat++) game.emit("KeyDown", { code: "Escape" });
      assert.ok((await game.wait(500)).find("Paused"));
    });

    test("a shared card is a challenge, at launch or on a return, and an unknown table opens the menu", async (t) => {
      const game = await start(t, { query: { table: "pegs-classic" } });
      await (await game.playOut()).press("Challenge a friend");
      const { name: _, ...card } = game.calls.find(({ name }) => name === "shareAppMessage");
      assert.deepEqual({ ...game.emit("ShareAppMessage") }, card);
      const { title, query } = card;
      assert.ok(
        game.calls.some(({ name }) => name === "showShareMenu") && title.startsWith("弹珠"),
      );

      const friend = await start(t, { query: { table: "no-such-table" } });
      assert.ok(friend.find("Pinball"));
      friend.emit("Show", { query: Object.fromEntries(new URLSearchParams(query)) });
      const beat = `BEAT ${game.player.snapshot().score.toLocaleString("en")}`;
      assert.ok((await (await friend.wait(300)).press("Play")).find(beat));
      const another = await start(t, { query: Object.fromEntries(new URLSearchParams(query)) });
      assert.ok((await another.press("Play")).find(beat));
    });

    test("it speaks the host's language, and a profile goes from one phone to another by the clipboard", async (t) => {
      const game = await start(t, { query: { table: "pegs-classic" }, language: "zh_CN" });
      const score = (await game.playOut()).player.snapshot().score.toLocaleString("en");
      await (await (await game.press("菜单")).hold([28, 107])).hold([28, 107]);
      await game.press("导出存档");
      const other = Object.assign(await start(t), { clipboard: game.clipboard });
      await (await (await other.hold([28, 107])).press("Import")).hold([28, 107]);
      assert.ok((await other.press("★ 0")).find(score));
    });

    test("the example skin's images are drawn", async (t) => {
      const names = readdirSync("examples/skin", { recursive: true }).filter((name) =>
        name.includes("."),
      );
      const files = Object.fromEntries(
        names.map((name) => [`resource/${name}`, readFileSync(`examples/skin/${name}`)]),
      );
      const game = await start(t, { query: { table: "orchard" }, files, rasterises: true });
      const pixels = new Uint32Array(
        pixelsOf(game.screen).getContext("2d").getImageData(0, 0, 780, 1688).data.buffer,
      );
      // The carrot's orange, and the cherry's red.
      assert.ok(pixels.includes(0xff1e8aff) && pixels.includes(0xff552dff));
    });

    test("a monkey finds no error and no dead end, and loses no score", async (t) => {
      const random = seeded(host.length);
      const options = { storage: new Map(), hasOptionalEvents: true, hasWebAudio: true };
      let [game, best] = [await start(t, options), {}];
      const visits = [game];
      const point = () => [390 * random(), 844 * random()];
      const words = () => game.texts[Math.floor(random() * game.texts.length)] ?? { x: 0, y: 0 };
      for (let move = 0; move < MONKEY_MOVES * 3; move++) {
        const roll = random();
        if (roll < 0.3) await game.hold((({ x, y }) => [x, y])(words()), 20);
        else if (roll < 0.6)
          game.touch(
            pick(random, ["Start", "Move", "End", "End", "Cancel"]),
            pick(random, [0, 1, 2]),
            point(),
          );
        else if (roll < 0.8)
          game.emit(pick(random, ["KeyDown", "KeyUp"]), { code: pick(random, KEYS) });
        else if (roll < 0.83) game.emit(pick(random, ["Hide", "Show", "WindowResize"]), {});
        else if (roll < 0.84) game = visits[visits.push(await start(t, options)) - 1];
        else if (roll < 0.85) game.clock.now += pick(random, [-1, 1]) * random() * 1e10;
        else if (roll < 0.87) game.isStalled = random() < 0.3;
        else if (roll < 0.92) await game.plunge();
        else await game.wait(3000, 250);
        best = checkScoresKept(best, options.storage.get("profile"));
      }
      assert.ok(Object.keys(best).length > 0);
      for (const each of visits)
        each.complaints = each.complaints.filter((words) => !words.includes("no answer in"));
      game.emit("Hide");
      await game.wait(1500);
      assert.ok(game.texts.length > 1, "there is a screen with something on it");
    });

    test("a publisher's notice comes first, even before a shared table", async (t) => {
      const games = {
        ...JSON.parse(readFileSync("resource/games.json", "utf8")),
        notice: ["健康游戏忠告", "适龄提示 8+"],
      };
      const game = await start(t, {
        query: PINBALL,
        files: { "resource/games.json": JSON.stringify(games) },
      });
      game.emit("Show", { query: { table: "pegs-01" } });
      await game.wait(300);
      assert.ok(game.find("适龄提示 8+") && game.player.snapshot() === null);
      assert.equal((await game.press("Continue")).player.snapshot().phase, "waiting");
    });

    test("a missing file is named, with a retry", async (t) => {
      const game = await start(t, { files: { "resource/config.json": null } });
      assert.match(game.modal.content, /config\.json/);
      assert.match(game.complaints.pop(), /Could not load config\.json/);
      delete game.files["resource/config.json"];
      game.modal.complete();
      assert.ok((await game.wait(2000)).find("Pinball"));
    });

    test("it paints a whole picture, clear of the host's button and the home bar", async (t) => {
      const game = await start(t, { query: PINBALL, hasSafeArea: true, rasterises: true });
      assert.ok(
        game.texts.length > 3 &&
          game.texts.every(({ y }) => y > MENU_BUTTON.bottom + 15 && y < 810),
      );
      const pixels = new Uint32Array(
        pixelsOf(game.screen).getContext("2d").getImageData(0, 0, 780, 1688).data.buffer,
      );
      assert.ok(new Set(pixels).size > 5000 && pixels.every((pixel) => pixel >>> 24 === 255));
    });
  });
}

test("Douyin leads to its sidebar, and a return from there has a gift", async () => {
  const game = await (await MiniGame.start("douyin")).hold([78, 107]);
  await game.press("Open the sidebar");
  assert.equal(game.calls.find(({ name }) => name === "navigateToScene").scene, "sidebar");
  const comeBack = (location) => {
    game.emit("Hide");
    game.emit("Show", { launch_from: "homepage", location });
    return game.wait(300);
  };
  assert.ok(!(await comeBack("feed")).find("Claim"));
  await (await comeBack("sidebar_card")).press("Claim");
  assert.ok((await comeBack("sidebar_card")).find("Claimed for today"));
});
