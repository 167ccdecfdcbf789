// The example job, built from the packed package: in React, in WeChat, and under `danzhu-kit dev`.

import assert from "node:assert/strict";
import { cpSync, readFileSync, rmSync, statSync } from "node:fs";
import { relative } from "node:path";
import { test } from "node:test";
import { Game, init } from "danzhu";
import { build } from "vite";
import { listFiles } from "../../kit/files.js";
import { MiniGame } from "../mini-game/simulator.js";
import { dropFile, PHONE, useSite } from "../support/phone.js";
import { useStudio } from "../support/studio.js";

const studio = useStudio(["react", "react-dom"]);
const { kit, path, read, write } = studio;
const open = useSite(relative(".", path()));
cpSync("examples/tea-chain", path(), {
  recursive: true,
  filter: (file) => !/node_modules|\/build$/.test(file),
});

/** Starts the shop's server, and builds the game to use it. */
async function openShop(t) {
  const { url } = await studio.serve(t, ["coupons.js"], { PORT: "0", GOAL: "1" });
  for (const file of ["game/publisher.js", "site/index.html"])
    write(file, read(file).replace(/http:\/\/127\.0\.0\.1:\d+/, url));
  assert.equal(kit("build", "game", "-o", "build").status, 0);
  return url;
}

test("it has no faults", () =>
  assert.equal(kit("check", "game", "--games", "2").output, "No faults found.\n"));

test("in the React site it has its font, keeps to the policy, and wins a coupon that a forged game does not", async (t) => {
  const shop = await openShop(t);
  await build({ configFile: path("vite.config.js"), root: path("site"), logLevel: "error" });
  const files = listFiles(path("build/site"));
  assert.deepEqual(
    files.filter((file) => /lantern|temple/.test(file)),
    [],
  );
  assert.ok(
    statSync(
      path(
        "build/site",
        files.find((file) => /^assets\/.*\.js$/.test(file)),
      ),
    ).size < 400_000,
  );

  const complaints = [];
  const prepare = (page) =>
    page.on("console", (line) => line.type() === "error" && complaints.push(line.text()));
  const { page } = await open(t, {
    query: "build/site/",
    device: { ...PHONE, deviceScaleFactor: 1 },
    loads: false,
    prepare,
  });
  await page.getByRole("button", { name: "Pause" }).waitFor();
  assert.deepEqual(await page.evaluate("[...document.fonts].map((font) => font.status)"), [
    "loaded",
  ]);
  await page.evaluate("spy.pace = 14");
  while (!(await page.getByRole("heading").innerText()).startsWith("You scored"))
    await page.locator(".game").click({ delay: 150 });
  await page
    .getByRole("status")
    .filter({ hasText: /TEA-\w{6}/ })
    .waitFor({ state: "attached" });
  assert.deepEqual(
    complaints.filter((line) => !line.includes("404")),
    [],
  );
  const stored = await page.evaluate("({ ...localStorage })");
  assert.ok(Object.keys(stored).every((key) => key.startsWith("danzhu/leafy-tea/")));

  const claim = async (replay) =>
    (await fetch(`${shop}/coupon`, { method: "POST", body: JSON.stringify({ replay }) })).json();
  const replay = stored["danzhu/leafy-tea/replay.last.tea-time"];
  assert.match(
    await page.getByRole("status").first().textContent(),
    new RegExp((await claim(replay)).code),
  );
  assert.match((await claim(replay.replace(/"score":\d+/, '"score":9999999'))).error, /replay/);
  await init();
  assert.match(
    (await claim(new Game(read("game/tables/tea-time.json"), { seed: 7 }).replay())).error,
    /seed/,
  );
});

test("in WeChat it opens on its table, in its font, and wins a coupon", async (t) => {
  await openShop(t);
  const until = async (phone, isDone) => {
    for (let turns = 0; !isDone(); turns++) {
      assert.ok(turns < 1000, JSON.stringify([phone.texts, phone.complaints]));
      await Promise.all([phone.wait(1), new Promise((done) => setTimeout(done, 10))]);
    }
  };
  const phone = await MiniGame.start("wechat", { folder: path("build/wechat"), language: "zh-CN" });
  await until(phone, () => phone.player?.snapshot());
  await phone.playOut();
  await until(phone, () => phone.find("TEA-"));
  assert.match(phone.find("TEA-").font, /Loaded/);
  assert.deepEqual(phone.complaints, []);
});

test("the loading screen has the brand's colours and its logo before the engine has come", async (t) => {
  await openShop(t);
  const prepare = (page) => page.route("**/*.wasm.xz", () => {});
  const { page } = await open(t, { query: "build/web/", loads: false, prepare });
  await page.locator("canvas[width='620']").waitFor();
  const colours = await page
    .getByRole("progressbar")
    .evaluate((bar) => [
      getComputedStyle(bar).accentColor,
      getComputedStyle(bar.parentNode).backgroundColor,
    ]);
  assert.deepEqual(colours, ["rgb(63, 154, 92)", "rgb(255, 248, 232)"]);
});

test("under dev the editor saves a table and a dropped image into the folder, and the game reloads with them", async (t) => {
  rmSync(path("game/publisher.js"));
  studio.edit("game/games.json", (json) => delete json.publisher);
  const { url } = await studio.dev(t, "game");
  const phone = await open(t, { query: url });
  await phone.until("s?.timeMs > 600");
  await phone.plunge();
  const { page } = await open(t, {
    query: `${url}editor/`,
    device: { viewport: { width: 1280, height: 800 } },
    loads: false,
  });
  await page.getByRole("button", { name: "teapot", exact: true }).waitFor();
  await dropFile(
    page,
    "新 logo.png",
    "image/png",
    readFileSync("resource/images/icon-192.png"),
    [240, 400],
  );
  await page.getByRole("button", { name: "新_logo_png" }).waitFor();
  const reloaded = phone.page.waitForResponse(/%E6%96%B0_logo\.png/);
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByText("Saved tables/tea-time.json.").waitFor();
  assert.equal((await reloaded).status(), 200);
  assert.equal(JSON.parse(read("game/tables/tea-time.json")).art.at(-1).image.name, "新_logo_png");
});

test("under dev a reload shows the file as it now is, keeps what is unsaved, and a new table replaces nothing", async (t) => {
  assert.equal(kit("init", "fresh").status, 0);
  const { url } = await studio.dev(t, "fresh");
  const { page } = await open(t, {
    query: `${url}editor/`,
    device: { viewport: { width: 1280, height: 800 } },
    loads: false,
  });
  const questions = [];
  page.on("dialog", (dialog) => questions.push(dialog.message()) && dialog.dismiss());
  const press = (name) => page.getByRole("button", { name, exact: true }).last().click();
  const name = page.getByLabel("name", { exact: true });
  const reload = async () => {
    await page.reload({ waitUntil: "networkidle" });
    await press("Table");
    return name.inputValue();
  };
  const save = async (file) => {
    await press("Save");
    await page.getByText(`Saved tables/${file}`).waitFor();
  };
  await reload();
  await name.fill("Unsaved");
  await name.blur();
  assert.equal(await reload(), "Unsaved");
  await save("my-table.json");
  studio.edit("fresh/tables/my-table.json", (json) => Object.assign(json, { name: "By hand" }));
  assert.equal(await reload(), "By hand");
  await press("Open");
  await press("Pinball");
  await save("my-table-2.json");
  assert.deepEqual([questions, kit("build", "fresh", "-o", "fresh-build").status], [[], 0]);
});
