// Packages with everything switched on, against each host's rules.

import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { describe, test } from "node:test";
import { writeMiniGame } from "../../kit/mini-games.js";
import { Project } from "../../kit/project.js";
import { sqliteFile, startServer } from "../support/server.js";
import { MiniGame } from "./simulator.js";

const GAMES = JSON.parse(readFileSync("resource/games.json", "utf8"));
const PINBALL = { table: "lantern-night" };
const EVERYTHING = {
  appid: "test",
  rewardedAd: "adunit-1",
  interstitialAd: "adunit-2",
  analytics: true,
  friends: ["lantern-night"],
};

async function build(host, name, settings, games = {}) {
  const folder = resolve(`target/configured/${host}-${name}`);
  const source = `${folder}-source`;
  for (const old of [folder, source]) rmSync(old, { recursive: true, force: true });
  cpSync("resource", source, { recursive: true });
  cpSync("examples/publisher/publisher.js", `${source}/publisher.js`);
  writeFileSync(`${source}/games.json`, JSON.stringify({ ...GAMES, ...games }));
  writeFileSync(`${source}/mini-games.json`, JSON.stringify({ [host]: settings }));
  const [fault] = await writeMiniGame(new Project(source), host, folder);
  if (fault) throw new Error(fault.message);
  return folder;
}

const called = (game, name) => game.calls.filter((call) => call.name === name);

for (const host of ["wechat", "douyin"]) {
  const own = host === "douyin" && { shareTemplate: "template-1" };
  const folder = await build(
    host,
    "all",
    { ...EVERYTHING, ...own },
    { publisher: ["poki", "publisher.js"] },
  );
  const start = async (t, options) => {
    const game = await MiniGame.start(host, {
      folder,
      query: PINBALL,
      hasWebAudio: true,
      ...options,
    });
    t.after(() => assert.deepEqual(game.complaints, []));
    return game;
  };
  const toOffer = async (game) => (await game.playOut()).wait(600);
  const toResults = async (game) => (await (await toOffer(game)).press("No thanks")).wait(2000);

  describe(host, () => {
    test("the default package has no code for ads or analytics", () => {
      assert.doesNotMatch(
        readFileSync(`dist/${host}/game.js`, "utf8"),
        /VideoAd|reportEvent|reportAnalytics/,
      );
    });

    test("only an ad that is watched gives a continue, and the studio's module adds its coupon", async (t) => {
      const game = await toOffer(await start(t));
      game.failedShows = 1;
      const endings =
        host === "wechat"
          ? [{ isEnded: false }, { isEnded: true }]
          : [
              { isEnded: true, count: 0 },
              { isEnded: false, count: 1 },
            ];
      for (const ending of endings) {
        assert.equal(game.player.snapshot().phase, "gameOver");
        await game.press("Watch an ad");
        game.emit("Hide");
        game.ad.close(ending);
        game.emit("Show", {});
        await game.wait(600);
      }
      assert.equal(game.player.snapshot().lives, 1);
      const { score } = (await toOffer(game)).player.snapshot();
      assert.ok(game.find("Your code: TEA") && !existsSync(`${folder}/resource/publisher.js`));
      assert.deepEqual(
        called(game, "report").map(({ id }) => id),
        ["game_start", "ad", "ad", "game_over"],
      );
      assert.equal(called(game, "report").at(-1).score, score);
    });

    test("with no ad to show there is no offer", async (t) => {
      const whileLoading = (game) => Object.assign(game, { hasNoFill: true });
      assert.ok((await toOffer(await start(t, { whileLoading }))).find("Play again"));
    });

    test("an interstitial comes between games, and never soon after another ad", async (t) => {
      const game = await toResults(await start(t));
      await (await game.wait(30_000, 1000)).press("Play again");
      assert.deepEqual([game.ad.kind, game.player.snapshot()], ["interstitial", null]);
      game.ad.close();
      await (await toOffer(await game.wait(600))).press("Watch an ad");
      game.ad.close({ isEnded: false });
      await (await (await game.wait(600)).press("No thanks")).wait(2000);
      await game.press("Play again");
      assert.deepEqual([game.ad, game.player.snapshot().phase], [undefined, "waiting"]);
    });

    test("the friends' board needs the player's leave, and then has their best", async (t) => {
      const game = await toResults(await start(t));
      const { score } = game.player.snapshot();
      game.refusesConsent = true;
      assert.ok((await game.press("Friends")).find("needs your permission"));
      game.refusesConsent = false;
      const value = JSON.stringify({ wxgame: { score: 9e6, update_time: 1 } });
      game.friends = [
        { nickname: "梅", KVDataList: [{ value }] },
        { nickname: "New", KVDataList: [] },
      ];
      await (await game.wait(6000, 250)).press("Friends");
      if (host === "douyin") {
        assert.deepEqual(
          called(game, "setImRankData").map((it) => it.value),
          [String(score)],
        );
        return assert.equal(called(game, "getImRankList")[0].zoneId, "lantern-night");
      }
      assert.ok(game.overlay.join().includes(`1,梅,9,000,000,2,Me,${score.toLocaleString("en")},`));
      await game.press("Play again");
      assert.deepEqual([game.overlay, game.player.snapshot().phase], [[], "gameOver"]);
    });

    test("a card has its picture", async (t) => {
      const game = await start(t);
      const { imageUrl, templateId } = game.emit("ShareAppMessage");
      assert.ok(host === "wechat" ? imageUrl : templateId === "template-1");
      if (host === "wechat")
        assert.ok(game.canvases.some(({ width, height }) => width === 1125 && height === 900));
    });

    test("an update is offered only at the home screen", async (t) => {
      const game = await start(t, { folder: `dist/${host}` });
      game.finishUpdate();
      assert.equal((await game.playOut()).modal, undefined);
      await (await game.press("Menu")).hold([28, 107]);
      game.modal.success({ confirm: true });
      assert.equal(called(game, "applyUpdate").length, 1);
    });

    test("the whole health notice and the age rating come before play", async (t) => {
      const folder = await build(host, "notice", {
        appid: "a",
        healthNotice: true,
        ageRating: "8+",
      });
      const game = await start(t, { folder });
      assert.equal(
        game.texts
          .slice(0, 6)
          .map(({ text }) => text)
          .join(""),
        "健康游戏忠告抵制不良游戏，拒绝盗版游戏。注意自我保护，谨防受骗上当。适度游戏益脑，沉迷游戏伤身。合理安排时间，享受健康生活。适龄提示：8+",
      );
      assert.equal(game.player.snapshot(), null);
    });

    test("it joins the real leaderboard, and renames its player", async (t) => {
      const server = await startServer(t, sqliteFile(t));
      const files = {
        "resource/games.json": JSON.stringify({ ...GAMES, leaderboard: server.url }),
      };
      const game = await start(t, { folder: `dist/${host}`, query: {}, files });
      const untilStored = async (text) => {
        for (let turns = 0; ![...game.storage.values()].some((it) => it.includes(text)); turns++) {
          assert.ok(turns < 1000, text);
          await Promise.all([game.wait(1), new Promise((done) => setTimeout(done, 10))]);
        }
      };
      await untilStored('"ticket"');
      await (await game.press("★ 0")).press("Add your name");
      game.emit("KeyboardConfirm", { value: "Mei" });
      await untilStored('"name":"Mei","hasLeft"');
      const renamed = ({ method, status }) => method === "PUT" && status === 200;
      assert.ok(server.log.some(renamed), JSON.stringify(server.log));
    });

    test("a mistake in mini-games.json stops the build, and is named", async () => {
      for (const [settings, cause] of [
        [{}, /appid/],
        [{ appid: "a", rewardAd: "x" }, /unknown key "rewardAd"/],
        [{ appid: "a", analytics: "yes" }, /analytics must be boolean/],
        [{ appid: "a", friends: ["pinball"] }, /no table "pinball"/],
      ])
        await assert.rejects(build(host, "bad", settings), cause);
    });
  });
}
