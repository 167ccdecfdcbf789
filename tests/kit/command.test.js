// `danzhu-kit`, from the packed package.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { cpSync, existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { request } from "node:http";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { listFiles } from "../../kit/files.js";
import { MiniGame } from "../mini-game/simulator.js";
import { useStudio } from "../support/studio.js";

const studio = useStudio();
const { kit, path, edit, read, write } = studio;
const PNG = readFileSync("resource/images/icon-192.png");
const TABLE = "tables/my-table.json";

function start(name, ...flags) {
  assert.equal(kit("init", name, ...flags).status, 0);
  return name;
}

test("init makes a game that has no faults, from any sort of table, and writes over nothing", () => {
  for (const flags of [[], ["--from", "volley"], ["--from", "pegs-01"], ["--from", "tin-robot"]])
    assert.deepEqual(kit("check", start(`new${flags.join("")}`, ...flags), "--games", "2"), {
      status: 0,
      output: "No faults found.\n",
    });
  write("mine/games.json", "mine");
  assert.deepEqual(
    [kit("init", "mine").status, listFiles(path("mine")), read("mine/games.json")],
    [2, ["games.json"], "mine"],
  );
});

test("a mistake in the command is named, and exits 2", () => {
  for (const [args, cause] of [
    [[], /danzhu-kit init DIR/],
    [["biuld", "x"], /no command "biuld"/],
    [["check", "nowhere"], /nowhere has no games\.json/],
    [["build", "new"], /expected -o/],
    [["build", "new", "-o", "out", "--zip", "steam"], /found "steam"/],
    [["check", "new", "--gmaes", "1"], /--gmaes/],
    [["init", "x", "--from", "nothing"], /no stock table "nothing"/],
    [["dev", "new", "--port", "x"], /not a port/],
  ]) {
    const { status, output } = kit(...args);
    assert.match(output, cause);
    assert.deepEqual([status, /^\s+at /m.test(output)], [2, false]);
  }
});

test("check names every fault at once, with no control codes, and exits 1", () => {
  const game = start("faulty");
  edit(`${game}/games.json`, (json) => {
    Object.assign(json, {
      logo: "logo.png",
      font: "round_ttf",
      mascot: "cup\u001b[2J",
      publisher: "ads.js",
    });
    json.theme.background = "#ffffff";
    json.games[0].tables.push("gone", "broken");
  });
  edit(`${game}/${TABLE}`, (json) => {
    json.name = "Tea Time";
    json.parts[5].image = "lemon_png";
    json.parts.splice(0, 1);
  });
  edit(`${game}/lang/zh-CN.json`, (json) => delete json.texts.resume);
  write(`${game}/images/logo.png`, PNG);
  write(`${game}/images/a/twin.png`, PNG);
  write(`${game}/images/b/twin.png`, PNG);
  write(`${game}/tables/broken.json`, '{ "format": 2, "nmae": 1 }');
  for (const file of ["audio/music.mp3", "audio/flipper.mp3", "images/icon-512.png"])
    rmSync(path(game, file));
  const { status, output } = kit("check", game, "--games", "2");
  for (const fault of [
    /^games\.json: "logo\.png" is missing: did you mean "logo_png"\?$/m,
    /"round_ttf" is missing: expected fonts\/round\.ttf/,
    /"cup\\u001b\[2J" is missing/,
    /no file ads\.js/,
    /"gone_json" is missing: expected tables\/gone\.json/,
    /^tables\/broken\.json: .*did you mean `name`/m,
    /^tables\/my-table\.json: "lemon_png" is missing/m,
    /"music_mp3" is missing/,
    /^audio\/flipper\.mp3: /m,
    /^images\/icon-512\.png: /m,
    /^images\/b\/twin\.png: .*images\/a\/twin\.png/m,
    /^lang\/zh-CN\.json: texts: no translation of resume$/m,
    /no translation of "Tea Time"/,
    /^games\.json: theme: `text` on `background` has a contrast of 1, /m,
    /^tables\/my-table\.json: .*through a gap/m,
  ])
    assert.match(output, fault);
  assert.equal(status, 1);
  assert.deepEqual(
    [kit("build", game, "-o", "never").status, existsSync(path("never"))],
    [1, false],
  );
});

test("check tries every twist of the daily, whichever day it is for", () => {
  const game = start("twisted");
  const twist = (name, balls) => ({
    name,
    text: name,
    medals: [1, 2, 3],
    change: { rules: { balls } },
  });
  const daily = (...twists) => ({ name: "My Table", table: "my-table", twists });
  const games = [daily(twist("One", 1)), daily(twist("Two", 2), twist("Many", "many"))];
  write(`${game}/daily-plan.json`, JSON.stringify({ games }));
  edit(`${game}/games.json`, (json) => Object.assign(json, { daily: "daily-plan_json" }));
  const { status, output } = kit("check", game, "--games", "2");
  assert.match(output, /^daily-plan\.json: Many: rules\.balls: expected /m);
  assert.doesNotMatch(output, /: (One|Two): /);
  assert.equal(status, 1);
});

test("the manifest follows the files, and keeps what a person has written in it", () => {
  const game = start("kept");
  const manifest = `${game}/default.res.json`;
  write(manifest, read(manifest).replace("{\n", "{\n  // Ask before changing the loop.\n"));
  write(`${game}/images/新 杯 #2.png`, PNG);
  cpSync(path(game, "audio/flipper.mp3"), path(game, "audio/my-table-flipper.wav"));
  cpSync(path(game, "audio/music.mp3"), path("music.mp3"));
  rmSync(path(game, "audio/music.mp3"));
  kit("check", game, "--games", "0");
  cpSync(path("music.mp3"), path(game, "audio/music.mp3"));
  assert.equal(kit("check", game, "--games", "0").status, 0);
  for (const kept of [
    /Ask before/,
    /"music_mp3".*"loop"/,
    /"新 杯 #2_png".*"images\/新 杯 %232\.png"/,
    /"voices".*my-table-flipper_mp3/,
  ])
    assert.match(read(manifest), kept);
  const { mtimeMs } = statSync(path(manifest));
  kit("check", game, "--games", "0");
  assert.equal(statSync(path(manifest)).mtimeMs, mtimeMs);
});

test("a build has only that game's files, with its own title, and replaces only an earlier build", () => {
  const game = start("small");
  edit(`${game}/games.json`, (json) => Object.assign(json, { title: "Tea </title> & $& 茶" }));
  for (const stray of ["images/unused.png", "images/art.psd", ".env", "notes.txt"])
    write(`${game}/${stray}`, PNG);
  const { status, output } = kit(
    "build",
    game,
    "-o",
    "out",
    "--zip",
    "poki",
    "--zip",
    "itch",
    "--storage-key",
    "tea",
  );
  assert.equal(status, 0, output);
  assert.deepEqual(
    listFiles(path("out")).filter((file) => /unused|psd|notes|lantern|editor|temple/.test(file)),
    [],
  );
  assert.match(
    read("out/web/index.html"),
    /<title>Tea &#60;\/title&#62; &#38; \$&#38; 茶<\/title>[\s\S]*data-storage-key="tea"/,
  );
  assert.equal(JSON.parse(read("out/web/resource/web-app.json")).name, "Tea </title> & $& 茶");
  assert.equal(JSON.parse(read("out/wechat/game.json")).subpackages, undefined);
  const [poki, itch] = ["poki", "itch"].map((name) =>
    unzipSync(readFileSync(path(`out/${name}.zip`))),
  );
  const publisherOf = (zip) => JSON.parse(Buffer.from(zip["resource/games.json"])).publisher;
  assert.deepEqual([publisherOf(poki), publisherOf(itch)], [["poki"], undefined]);
  assert.ok(poki["index.html"] && poki["publishers/poki.js"] && !itch["publishers/poki.js"]);

  assert.equal(kit("build", game, "-o", "out").status, 0);
  write("site/web/about.html", "theirs");
  assert.deepEqual(
    [kit("build", game, "-o", "site").status, listFiles(path("site"))],
    [2, ["web/about.html"]],
  );
});

test("past 4 MB each mini game is split and plays, and past its limit the largest file is named", async () => {
  const game = start("large");
  write(`${game}/images/cloth.png`, Buffer.concat([PNG, randomBytes(3 << 20)]));
  edit(`${game}/${TABLE}`, (json) =>
    Object.assign(json.theme, { images: { playfield: "cloth_png" } }),
  );
  assert.equal(kit("build", game, "-o", "split").status, 0);
  for (const [host, key] of Object.entries({ wechat: "subpackages", douyin: "subPackages" })) {
    assert.deepEqual(
      JSON.parse(read(`split/${host}/game.json`))[key].map(({ name }) => name),
      ["audio", "images"],
    );
    const phone = await MiniGame.start(host, { folder: path("split", host), hasWebAudio: true });
    await (await phone.wait(600)).plunge();
    assert.deepEqual(
      [phone.player.snapshot().phase, phone.complaints, phone.missingFolders.size],
      ["playing", [], 0],
    );
  }
  write(`${game}/images/cloth.png`, Buffer.alloc(21 << 20));
  const { status, output } = kit("check", game, "--games", "0");
  assert.match(
    output,
    /^douyin: the whole package is 2\d\.\d+ MB, and must be under 20 MB.*images\/cloth\.png/,
  );
  assert.equal(status, 1);
  edit(`${game}/mini-games.json`, (json) => Object.assign(json, { douyin: false }));
  assert.equal(kit("check", game, "--games", "0").status, 0);
});

test("dev serves only the game's files, and takes only a table or an image from its own editor", async (t) => {
  const game = start("served");
  write(`${game}/secret.json`, "{}");
  const { url } = await studio.dev(t, game);
  const statusOf = (path, method = "GET", origin = url.slice(0, -1)) =>
    new Promise((done) =>
      request(url, { path, method, headers: { origin } }, (reply) =>
        done(reply.resume().statusCode),
      ).end(method === "PUT" ? "{}" : undefined),
    );
  const answers = [];
  for (const args of [
    ["/resource/games.json"],
    ["/resource/secret.json"],
    ["/resource/mini-games.json"],
    ["/resource/tables/other.json", "PUT", "http://127.0.0.1:1"],
    ["/resource/tables/..%2Fgames.json", "PUT"],
    ["/resource/publisher.js", "PUT"],
    ["/resource/tables/other.json", "PUT"],
  ])
    answers.push(await statusOf(...args));
  assert.deepEqual(answers, [200, 404, 404, 403, 403, 403, 204]);
  assert.match(read(`${game}/default.res.json`), /other_json/);
});

test("the project's own build ships all of resource/, and leaves its manifest as it is", () => {
  assert.deepEqual(listFiles("dist/web/resource"), listFiles("resource"));
  cpSync("resource", path("stock/resource"), { recursive: true });
  assert.deepEqual(kit("check", "stock", "--games", "0"), {
    status: 0,
    output: "No faults found.\n",
  });
  assert.equal(
    read("stock/resource/default.res.json"),
    readFileSync("resource/default.res.json", "utf8"),
  );
});

test("check names media that are not what they seem, and a language that is only a copy", () => {
  const game = start("seeming");
  edit(`${game}/games.json`, (json) => {
    Object.assign(json, {
      logo: "logo_png",
      font: "round_ttf",
      mascot: { idle: "cup", hit: "cup_svg" },
    });
    json.languages.push({ code: "fr", name: "Français" });
  });
  for (const file of ["images/logo.png", "fonts/round.ttf", "audio/music.mp3"])
    write(`${game}/${file}`, "hi");
  for (const file of ["images/icon-512.png", "images/sheet.png"]) write(`${game}/${file}`, PNG);
  write(
    `${game}/images/sheet.json`,
    JSON.stringify({ file: "sheet.png", frames: { cup: { x: 190, y: 0, w: 9, h: 9 } } }),
  );
  write(`${game}/lang/fr.json`, read(`${game}/lang/en.json`));
  const { status, output } = kit("check", game, "--games", "0");
  assert.equal(status, 1);
  for (const fault of [
    /logo\.png: this is not an image/,
    /round\.ttf: this is not a font/,
    /music\.mp3: this is not a sound/,
    /icon-512\.png: expected 512×512, found 192×192/,
    /sheet\.json: frames\.cup: it is outside/,
    /"cup_svg": an image has to be a PNG/,
    /fr\.json: texts: no translation of restartWarning/,
  ])
    assert.match(output, fault);
});

test("build warns of a stray table and of an old zip, and keeps out of the game's own folders", () => {
  const game = start("strays");
  write(`${game}/tables/my-table - Copy.json`, read(`${game}/${TABLE}`));
  write("strays-out/itch.zip", "");
  assert.match(
    kit("build", game, "-o", "strays-out").output,
    /Copy\.json: games\.json does not list it.*itch\.zip: it is from an earlier/s,
  );
  assert.match(
    kit("build", game, "-o", `${game}/images/out`).output,
    /among the game's own images/,
  );
});
