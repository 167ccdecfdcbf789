import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { measureSizes } from "../../benches/size.js";
import { useSite } from "../support/phone.js";

const open = useSite();
const canvasOf = (phone) =>
  phone.page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    return {
      pixels: [canvas.width, canvas.height],
      left: canvas.offsetLeft,
      stage: Object.values(window.danzhu.stage),
    };
  });

test("the canvas is sharp, and is fitted again after a rotation", async (t) => {
  const phone = await open(t);
  assert.deepEqual(await canvasOf(phone), { pixels: [750, 1334], left: 0, stage: [640, 1138] });
  await phone.page.setViewportSize({ width: 667, height: 375 });
  await phone.page.waitForFunction("danzhu.stage.width > 640");
  assert.deepEqual(await canvasOf(phone), { pixels: [1334, 750], left: 0, stage: [2022, 1136] });
  assert.ok((await phone.colours()) > 200);
});

test("showAll is a setting in index.html", async (t) => {
  const body = readFileSync("dist/web/index.html", "utf8").replace(
    'data-scale-mode="fixedWidth"',
    'data-scale-mode="showAll"',
  );
  const phone = await open(t, {
    device: { viewport: { width: 1920, height: 1080 } },
    prepare: (page) =>
      page.route(/danzhu\/\?/, (route) => route.fulfill({ body, contentType: "text/html" })),
  });
  assert.deepEqual(await canvasOf(phone), { pixels: [608, 1080], left: 656, stage: [640, 1136] });
});

for (const [file, answer] of [
  ["default.res.json", { status: 404 }],
  ["default.res.json", { body: "<html>" }],
  ["config.json", { body: '{ "gravity": -1 }' }],
  ["lantern-night.json", { status: 500 }],
  ["lantern-night.json", { body: "<b>{" }],
  ["danzhu_bg.wasm.xz", { body: "not wasm" }],
]) {
  test(`${file} as ${JSON.stringify(answer)} is named, and a retry mends it`, async (t) => {
    const phone = await open(t, {
      loads: false,
      prepare: (page) => page.route(`**/${file}`, (route) => route.fulfill(answer)),
    });
    assert.match(await phone.page.getByRole("alert").innerText(), new RegExp(file));
    await phone.page.unrouteAll();
    await phone.page.getByRole("button", { name: "Retry" }).tap();
    await phone.page.waitForFunction("window.danzhu?.snapshot()?.phase === 'waiting'");
  });
}

test("a link to an unknown table says so, and leads to the menu", async (t) => {
  const { page } = await open(t, { query: "?table=<b>gone", loads: false });
  assert.match(await page.getByRole("alert").innerText(), /There is no table "<b>gone"/);
  await page.getByRole("button", { name: "Menu" }).tap();
  await page.waitForFunction("window.danzhu?.snapshot() === null");
});

test("it plays with no sounds, no storage and the wrong type for .wasm", async (t) => {
  const phone = await open(t, {
    async prepare(page) {
      await page.route("**/*.mp3", (route) => route.fulfill({ body: "not an mp3" }));
      await page.route("**/*.wasm.xz", (route) =>
        route.fulfill({ path: "dist/web/danzhu_bg.wasm.xz", contentType: "text/plain" }),
      );
      await page.addInitScript(() => {
        Object.defineProperty(window, "localStorage", {
          get() {
            throw new DOMException("denied", "SecurityError");
          },
        });
      });
    },
  });
  await phone.tap(594, 42);
  await phone.tap(594, 42);
  await phone.plunge();
  await phone.until("s.score > 0");
});

test("long presses, selections and menus are cancelled", async (t) => {
  const { page } = await open(t);
  const allowed = await page.evaluate(() =>
    ["touchstart", "contextmenu", "selectstart"].filter((type) =>
      document
        .querySelector("canvas")
        .dispatchEvent(new Event(type, { bubbles: true, cancelable: true })),
    ),
  );
  assert.deepEqual(allowed, []);
});

test("every kind of file may be UTF-16 with comments and trailing commas", async (t) => {
  const untidy = async (route) => {
    const text = await (await route.fetch()).text();
    route.fulfill({
      body: Buffer.from(`\uFEFF// 注释\r\n${text.replace(/\n}\s*$/, ",}")}`, "utf16le"),
    });
  };
  const phone = await open(t, { prepare: (page) => page.route("**/resource/**/*.json", untidy) });
  await phone.press("Pause");
  await phone.says("Lantern Night");
});

test("the downloads are within their limits", async (t) => {
  const { page } = await open(t);
  for (const [figure, size, limit] of await measureSizes(
    page.context().browser(),
    page.url().split("?")[0],
  )) {
    assert.ok(size > 100 && size <= limit, `${figure}: ${size} KB`);
  }
});

test("a mouse wheel scrolls a long menu", async (t) => {
  const games = JSON.parse(readFileSync("resource/games.json", "utf8"));
  games.games = [...games.games, ...games.games, ...games.games];
  const { page } = await open(t, {
    query: "",
    device: { viewport: { width: 375, height: 667 } },
    prepare: (page) => page.route("**/games.json", (route) => route.fulfill({ json: games })),
  });
  const daily = page.getByRole("button", { name: "Daily" });
  assert.ok((await daily.boundingBox()).y > 667);
  await page.mouse.move(180, 300);
  await page.mouse.wheel(0, 2000);
  await page.waitForFunction(
    (it) => it.getBoundingClientRect().bottom < 667,
    await daily.elementHandle(),
  );
});

test("the release keeps its panics' messages, and the hook that prints them", () => {
  const wasm = readFileSync("dist/npm/danzhu_bg.wasm");
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => name);
  assert.ok(wasm.includes("every input has a code"));
  assert.ok(imports.some((name) => name.startsWith("__wbg_stack_")));
});
