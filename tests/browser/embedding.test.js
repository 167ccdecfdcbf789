import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { build } from "vite";
import { useSite } from "../support/phone.js";

const open = useSite(".");
const openIn3d = useSite(".", { hasWebGl: true });
const device = { viewport: { width: 900, height: 700 }, serviceWorkers: "allow" };
const visit = async (t, query, prepare) =>
  (await open(t, { query, device, prepare, loads: false })).page;
const workers = (page) =>
  page.evaluate("navigator.serviceWorker.getRegistrations().then((all) => all.length)");

test("the Node example plays a game", () => {
  assert.match(
    execFileSync(process.execPath, ["examples/node/play.js"], { encoding: "utf8" }),
    /^Scored [1-9]\d+/,
  );
});

test("two players share a page under a strict policy, and each takes keys only with the focus", async (t) => {
  const page = await visit(t, "examples/page/", (page) =>
    page.addInitScript(
      "window.refused = []; addEventListener('securitypolicyviolation', (event) => refused.push(event.violatedDirective))",
    ),
  );
  await page.locator("#bricks canvas[width]").waitFor();
  await page.keyboard.press("Space");
  for (const id of ["bricks", "pinball"]) {
    await page.locator(`#${id} > div`).focus();
    await page.keyboard.press("Space");
    await page.getByText(`${id} launched`).waitFor();
  }
  assert.equal(await page.locator("output").innerText(), "bricks launched. pinball launched.");
  assert.deepEqual([await page.evaluate(() => window.refused), await workers(page)], [[], 0]);
  assert.equal(Math.round((await page.locator("#pinball canvas").boundingBox()).height), 568);
});

test("the Vite example builds with the package's own resources, and plays", async (t) => {
  await build({
    root: "examples/vite",
    base: "./",
    logLevel: "error",
    build: { outDir: "../../target/vite", emptyOutDir: true },
  });
  const page = await visit(t, "target/vite/");
  await page.locator("canvas[width]").waitFor();
  await page.mouse.click(450, 300, { delay: 800 });
  await page.waitForFunction("document.title.startsWith('Score') && spy.played > 0");
});

test("under StrictMode and a strict policy the React example has one canvas, and plays each table", async (t) => {
  await build({
    root: "examples/react",
    base: "./",
    logLevel: "error",
    // Only React's development build mounts twice.
    define: { "process.env.NODE_ENV": '"development"' },
    build: { outDir: "../../target/react", emptyOutDir: true },
  });
  const page = await visit(t, "target/react/", (page) =>
    page.addInitScript(
      "window.refused = []; addEventListener('securitypolicyviolation', (event) => refused.push(event.blockedURI))",
    ),
  );
  await page.getByRole("button", { name: "Pause" }).waitFor();
  await page.getByRole("button", { name: "Play Bricks" }).click();
  await page.getByRole("button", { name: "Pause" }).waitFor();
  await page.locator(".game").click({ delay: 100 });
  await page.getByText(/Last points: [1-9]/).waitFor();
  assert.deepEqual([await page.locator("canvas").count(), await page.evaluate("refused")], [1, []]);
});

test("a mount is cancelled at any moment, tells of a failed load, and takes any language of its game", async (t) => {
  const games = JSON.parse(readFileSync("resource/games.json", "utf8"));
  const page = await visit(t, "examples/iframe/", async (page) => {
    await page.route("**/french/**", (route) => {
      const path = route.request().url().split("/french/")[1];
      if (path === "games.json")
        return route.fulfill({
          json: { ...games, languages: [games.languages[0], { code: "fr", name: "Français" }] },
        });
      if (path === "lang/fr.json")
        return route.fulfill({ json: { texts: { pause: "Une pause" } } });
      return route.fulfill({
        body: path.endsWith(".res.json")
          ? readFileSync(`resource/${path}`, "utf8").replaceAll("zh-CN", "fr")
          : readFileSync(`resource/${path}`),
      });
    });
  });
  const outcome = await page.evaluate(async () => {
    const { mount } = await import("../../dist/npm/index.js");
    document.body.replaceChildren();
    const left = [];
    for (const ms of [0, 15, 80, 1500]) {
      const life = new AbortController();
      const mounting = mount(document.body, { table: "pegs-01", signal: life.signal }).catch(
        (error) => error.name,
      );
      await new Promise((done) => setTimeout(done, ms));
      if (ms === 1500) await mounting;
      life.abort();
      left.push(document.body.childElementCount);
      if (ms === 0) left.push(await mounting);
    }
    const heard = await Promise.all([
      new Promise((onError) => mount(document.body, { resourceRoot: "nowhere", onError })),
      new Promise((listener) =>
        mount(document.body, {
          resourceRoot: "nowhere",
          publisher: (player) => void player.on("error", listener),
        }),
      ),
    ]);
    await mount(document.body, { resourceRoot: "french", table: "pegs-01", locale: "fr-CA" });
    return { left, heard: heard.map(({ message }) => /default\.res\.json.*404/.test(message)) };
  });
  assert.deepEqual(outcome, { left: [0, "AbortError", 0, 0, 0], heard: [true, true] });
  await page.getByRole("button", { name: "Une pause" }).waitFor();
});

test("the iframe example plays, posts its events, and registers no service worker", async (t) => {
  const page = await visit(t, "examples/iframe/");
  await page.frames()[1].waitForFunction("window.danzhu?.snapshot()");
  await page.locator("iframe").click({ delay: 600 });
  await page.getByText(/^[1-9]\d* points/).waitFor();
  assert.equal(await workers(page), 0);
});

test("the development page registers no service worker", async (t) => {
  const page = await visit(t, "?table=lantern-night");
  await page.waitForFunction("window.danzhu?.snapshot().timeMs > 500");
  assert.equal(await workers(page), 0);
});

/** Runs in the page: counts what a player might leave behind. */
function watchForLeaks() {
  window.leaks = { frames: 0, contexts: [] };
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    window.leaks.memory = result.instance.exports.memory;
    return result;
  };
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (draw) => request((time) => ++window.leaks.frames && draw(time));
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.leaks.contexts.push(new WeakRef(this));
    }
  };
}

test("destroy leaves no listener, frame or sound, and repeated mounts do not grow memory", async (t) => {
  const { page, session } = await openIn3d(t, {
    query: "examples/iframe/",
    device: { viewport: { width: 160, height: 284 } },
    loads: false,
    prepare: async (page) => {
      await page.route("**/dist/web/**", (route) => route.fulfill({ body: "" }));
      await page.addInitScript(watchForLeaks);
    },
  });
  const cycle = async (times) => {
    await page.evaluate(async (times) => {
      const { mount } = await import("../../dist/npm/index.js");
      for (let time = 0; time < times; time++) {
        const player = await mount(document.body, { table: "pegs-01" });
        await new Promise((done) => setTimeout(done, 60));
        player.destroy();
        player.destroy();
        if (player.snapshot() !== null) throw new Error("a destroyed player has a snapshot");
      }
      await new Promise((done) => setTimeout(done, 700));
    }, times);
    for (let pass = 0; pass < 2; pass++) await session.send("HeapProfiler.collectGarbage");
    const { jsEventListeners, nodes } = await session.send("Memory.getDOMCounters");
    const heap = (await session.send("Runtime.getHeapUsage")).usedSize;
    return {
      counts: {
        jsEventListeners,
        nodes,
        wasm: await page.evaluate("leaks.memory.buffer.byteLength"),
      },
      heap,
    };
  };
  const [first, later] = [await cycle(4), await cycle(16)];
  assert.deepEqual(later.counts, first.counts);
  assert.ok(later.heap < first.heap * 1.25, `${first.heap} to ${later.heap}`);

  const frames = await page.evaluate("leaks.frames");
  await page.waitForTimeout(200);
  assert.deepEqual(
    await page.evaluate(
      "[leaks.frames, leaks.contexts.filter((it) => it.deref()?.state.match(/running|suspended/)).length]",
    ),
    [frames, 0],
  );
  assert.equal(await page.locator("canvas").count(), 0);
});

test("mount takes a bare language, and pauses when the rest of the page takes the focus", async (t) => {
  const page = await visit(t, "examples/iframe/");
  await page.evaluate(async () => {
    const { mount } = await import("../../dist/npm/index.js");
    document.body.innerHTML = '<input><div id="game" style="width: 300px"></div>';
    const options = { table: "pegs-01", locale: "zh" };
    window.player = await mount(document.getElementById("game"), options);
  });
  await page.locator("#game").click();
  await page.waitForFunction("player.snapshot().phase === 'playing'");
  await page.locator("input").click();
  await page.getByRole("status").filter({ hasText: "已暂停" }).waitFor({ state: "attached" });
});

test("mount names a bad argument, and leaves nothing in the element", async (t) => {
  const page = await visit(t, "examples/iframe/");
  const errors = await page.evaluate(async () => {
    const { mount } = await import("../../dist/npm/index.js");
    const element = document.createElement("div");
    const attempts = [
      [null],
      [element, { tabel: "x" }],
      [element, { table: "x" }],
      [element, { locale: "fr" }],
      [element, { scaleMode: "x" }],
      [element, { renderer: "x" }],
    ];
    return [
      ...(await Promise.all(
        attempts.map((args) => mount(...args).catch((error) => error.message)),
      )),
      element.innerHTML,
    ];
  });
  for (const [index, cause] of [
    /element/,
    /tabel/,
    /no table "x"/,
    /locale/,
    /scaleMode/,
    /renderer/,
    /^$/,
  ].entries())
    assert.match(errors[index], cause);
});
