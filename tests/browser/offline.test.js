import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { launchChromium, NO_WEBGL } from "../../scripts/lib/browser.js";
import { serve } from "../../scripts/lib/serve.js";

const SITE = "target/offline-site";
const ODD_NAMES = ["kick #2.mp3", "100% a+b@2x [新].png"];

/** Puts a build on the site. Builds differ in the balls of two levels, so that a mix of them shows. */
function publish(balls, { stamps = true } = {}) {
  rmSync(SITE, { recursive: true, force: true });
  cpSync("dist/web", SITE, { recursive: true });
  for (const id of ["pegs-01", "pegs-02"]) {
    const file = `${SITE}/resource/tables/${id}.json`;
    writeFileSync(file, readFileSync(file, "utf8").replace(/"balls": \d+/, `"balls": ${balls}`));
  }
  for (const name of ODD_NAMES) writeFileSync(`${SITE}/resource/${name}`, name);
  if (stamps) execFileSync(process.execPath, [`${SITE}/stamp.mjs`]);
}

async function firstVisit(t) {
  publish(21);
  const [browser, site] = await Promise.all([launchChromium(NO_WEBGL), serve(SITE, "/danzhu/")]);
  t.after(() => browser.close().then(site.close));
  const context = await browser.newContext({ viewport: { width: 375, height: 667 } });
  const open = async (page, table) => {
    await page.goto(`${site.url}?table=${table}`);
    return (await page.waitForFunction("window.danzhu?.snapshot()")).jsonValue();
  };
  const page = await context.newPage();
  await open(page, "pegs-01");
  await page.waitForFunction("navigator.serviceWorker.controller");
  return { context, site, page, open };
}

/** Waits until a new worker has been tried, and returns how that ended. */
const tryUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((done) => setTimeout(done, 50));
    return worker?.state ?? "redundant";
  });

test("after one visit it is installable, and every table plays with the server gone", async (t) => {
  const { context, site, page, open } = await firstVisit(t);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  const { display, icons, name } = JSON.parse(data);
  assert.deepEqual(
    [errors, display, icons.map(({ sizes }) => sizes), name],
    [[], "standalone", ["192x192", "512x512"], "Danzhu 弹珠"],
  );

  site.close();
  const { games } = JSON.parse(readFileSync("resource/games.json", "utf8"));
  for (const id of games.flatMap(({ levels = [], tables = [] }) => [...levels, ...tables]))
    assert.equal((await open(page, id)).phase, "waiting", id);
  const others = [
    ...icons.map(({ src }) => `resource/${src}`),
    "index.html",
    "resource/daily-plan.json",
    "resource/tables/daily-pegs.json",
    "resource/audio/pegs.mp3",
  ];
  assert.ok(
    await page.evaluate(
      async (urls) => (await Promise.all(urls.map((url) => fetch(url)))).every(({ ok }) => ok),
      others,
    ),
  );
});

test("an update waits for the game in play, and then replaces the whole cache", async (t) => {
  const { context, site, page, open } = await firstVisit(t);
  await page.mouse.click(187, 300);
  publish(22);
  assert.equal(await tryUpdate(page), "installed");

  const other = await context.newPage();
  assert.equal(
    (await open(other, "pegs-02")).lives,
    21,
    "a second tab keeps to the first one's version",
  );
  assert.match(
    await page.evaluate("fetch('resource/tables/pegs-02.json').then((it) => it.text())"),
    /"balls": 21/,
  );
  assert.ok(
    await page.evaluate("danzhu.snapshot().phase === 'playing' || danzhu.snapshot().score > 0"),
    "and it has not been reloaded",
  );

  await other.close();
  await page.goto("about:blank");
  await context.newCDPSession(page).then((session) =>
    session.send("Storage.clearDataForOrigin", {
      origin: new URL(site.url).origin,
      storageTypes: "local_storage",
    }),
  );
  assert.deepEqual(
    [(await open(page, "pegs-01")).lives, (await open(page, "pegs-02")).lives],
    [22, 22],
  );
  assert.equal((await page.evaluate("caches.keys()")).length, 1);
});

test("a file plays offline under every spelling of its name that plays online", async (t) => {
  const { site, page } = await firstVisit(t);
  const urls = ODD_NAMES.flatMap((name) => [encodeURI(name), encodeURIComponent(name)]);
  const online = [];
  for (const url of urls) if ((await fetch(`${site.url}resource/${url}`)).ok) online.push(url);
  site.close();
  const read = (url) => page.evaluate(async (url) => (await fetch(`resource/${url}`)).text(), url);
  assert.ok(online.length > 0);
  for (const url of online) assert.equal(await read(url), decodeURIComponent(url));
});

test("a reload with an update waiting and the network stalled plays from the cache", async (t) => {
  const { site, page, open } = await firstVisit(t);
  publish(22);
  assert.equal(await tryUpdate(page), "installed");
  site.stall();
  await page.evaluate("fetch('resource/config.json')");
  const reload = async () => {
    // Taking over reloads the page, which may interrupt this.
    await open(page, "pegs-02").catch(() => {});
    return (await page.waitForFunction("window.danzhu?.snapshot()?.lives")).jsonValue();
  };
  // A page that is still closing counts as another tab, and the update then waits for the next visit.
  for (let reloads = 1; (await reload()) !== 22; reloads++) assert.ok(reloads < 3);
});

test("a half-uploaded update is not installed", async (t) => {
  const { page, open } = await firstVisit(t);
  publish(22);
  cpSync("resource/tables/pegs-02.json", `${SITE}/resource/tables/pegs-02.json`);
  assert.equal(await tryUpdate(page), "redundant");
  assert.equal((await open(page, "pegs-01")).lives, 21);
});

test("a site that is edited and not stamped is not hidden for ever behind its old self", async (t) => {
  const { page, open } = await firstVisit(t);
  const worker = readFileSync(`${SITE}/sw.js`);
  publish(22, { stamps: false });
  writeFileSync(`${SITE}/sw.js`, worker);
  for (let visits = 1; (await open(page, "pegs-01")).lives !== 22; visits++) {
    assert.ok(visits < 5);
    await page.waitForLoadState("networkidle");
  }
});
