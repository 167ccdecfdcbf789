import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { buildServer } from "../../scripts/lib/server.js";
import { checkScoresKept, KEYS, MONKEY_MOVES, pick, seeded } from "../support/monkey.js";
import { PHONE, useSite } from "../support/phone.js";

const open = useSite();
const CLASSIC = { query: "?table=pegs-classic" };

async function download(phone, button) {
  const [file] = await Promise.all([phone.page.waitForEvent("download"), phone.press(button)]);
  return file.path();
}

test("a reload in mid-ball comes back to the same game, paused, whatever the address says", async (t) => {
  const phone = await open(t, CLASSIC);
  for (const button of ["Pause", "Menu", "Back", "Pinball", "Tide Palace"])
    await phone.press(button);
  await phone.until("s?.lives === 3");
  await phone.plunge();
  await phone.until("s.score > 0");
  const before = await phone.snapshot();
  await phone.page.reload();
  await phone.says("Tide Palace");
  const after = await phone.snapshot();
  assert.ok(after.timeMs >= before.timeMs && after.score >= before.score);
  await phone.press("Resume");
  await phone.page.waitForTimeout(500);
  assert.deepEqual(await phone.snapshot(), after, "it counts down first");
  await phone.wait(100);
});

test("an exported replay gives the command the browser's score and hash, and a link challenges a friend", async (t) => {
  const phone = await open(t);
  const { score, hash } = await phone.playOut();
  await phone.press("Challenge a friend");
  await phone.page.getByText("The link is copied").waitFor({ state: "attached" });
  const link = await phone.page.evaluate("navigator.clipboard.readText()");
  await phone.press("Watch");
  const command = ["replay", await download(phone, "Export"), "--json"];
  const native = JSON.parse(execFileSync(join(buildServer("debug"), "../danzhu"), command));
  assert.deepEqual([native.score, native.hash, link.length <= 2000], [score, hash, true]);

  const friend = await open(t, {
    query: `${link.replace("?", "?from=timeline&")}&utm_source=x#wechat_redirect`,
  });
  await friend.says(score.toLocaleString("en"));
  await friend.page.reload();
  await friend.press("Watch");
  await friend.setPace(14);
  await friend.until(`s?.hash === "${hash}"`);
  await (await open(t, { query: link.slice(0, -5) })).says("cut short");
});

test("two tabs keep each other's scores, and a profile goes to another browser as a file", async (t) => {
  const phone = await open(t, CLASSIC);
  const other = await phone.page.context().newPage();
  await other.goto(`${phone.page.url()}?table=bricks-classic`);
  await other.waitForFunction("window.danzhu");
  await other.touchscreen.tap(20, 600);
  await other.getByRole("button", { name: "Play again" }).waitFor();
  await phone.page.bringToFront();
  const { score } = await phone.playOut();
  for (const button of ["Menu", "Back", "Settings"]) await phone.press(button);
  const file = await download(phone, "Export");

  const fresh = await open(t, { query: "" });
  await fresh.press("Settings");
  const [chooser] = await Promise.all([
    fresh.page.waitForEvent("filechooser"),
    fresh.press("Import"),
  ]);
  assert.ok(await chooser.element().evaluate((input) => input.isConnected));
  await chooser.setFiles(file);
  await fresh.page.getByText("imported").waitFor({ state: "attached" });
  const best = checkScoresKept(
    { "pegs-classic": score },
    await fresh.page.evaluate("localStorage['danzhu.profile']"),
  );
  assert.ok(best["bricks-classic"] > 0);
});

test("a screen reader's buttons work by Tab and by activation, in the browser's language", async (t) => {
  const { page } = await open(t, { query: "", device: { ...PHONE, locale: "zh-CN" } });
  await page.getByRole("button", { name: "设置" }).dispatchEvent("click");
  await page.getByRole("button", { name: "高对比度: 关" }).focus();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await page.waitForFunction("document.activeElement.textContent === '减少动态效果: 开'");
  await page.keyboard.press("ArrowUp");
  await page.waitForFunction("document.activeElement.textContent === '左手布局: 关'");
  assert.equal(await page.locator("#game [lang]").getAttribute("lang"), "zh-CN");
});

test("a gamepad gets from the home screen to a flip", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.pad = {
        buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
        axes: [0, 0],
      };
      navigator.getGamepads = () => [null, window.pad];
    });
  const phone = await open(t, { query: "", prepare });
  const flips = await phone.record("flip");
  for (const button of [0, 0, 0, 5]) {
    await phone.page.waitForTimeout(600);
    for (const pressed of [true, false]) {
      await phone.page.evaluate(
        `pad.buttons[${button}].pressed = ${pressed}; new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`,
      );
    }
  }
  assert.deepEqual([(await phone.snapshot()).phase, (await flips())[0].side], ["playing", "right"]);
});

/** Opens whatever game is current, and plays on a little. */
async function visitInAnotherTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.waitForFunction("window.danzhu");
  await other.evaluate("danzhu.resume()");
  await other.waitForTimeout(300);
  await other.evaluate("danzhu.pause()");
  await other.close();
}

test("a monkey finds no error and no dead end, and loses no score", async (t) => {
  const phone = await open(t, { device: { ...PHONE, deviceScaleFactor: 1 } });
  const [{ page }, random] = [phone, seeded(0)];
  page.on("filechooser", (chooser) => chooser.setFiles("package.json").catch(() => {}));
  const somewhere = () => [
    random() * page.viewportSize().width,
    random() * page.viewportSize().height,
  ];
  const hide = () =>
    page.evaluate("dispatchEvent(new Event('pagehide')); dispatchEvent(new Event('pageshow'))");
  let best = {};
  let isStalled = false;
  await page.route("**/tables/*", (route) => isStalled || route.continue());
  // It starts in a game that has a score to lose.
  await phone.plunge();
  await phone.until("s.score > 0");
  await hide();
  await phone.setPace(8);
  for (let move = 0; move < MONKEY_MOVES; move++) {
    const roll = random();
    if (roll < 0.07) await page.mouse.click(...somewhere(), { delay: 120 });
    else if (roll < 0.35) await page.touchscreen.tap(...somewhere());
    else if (roll < 0.6)
      await page.keyboard[pick(random, ["down", "up", "press"])](pick(random, KEYS));
    else if (roll < 0.8)
      await page.evaluate(
        (share) =>
          [...document.querySelectorAll("button")]
            .find((_, index, all) => index >= Math.floor(share * all.length))
            ?.click(),
        random(),
      );
    else if (roll < 0.83)
      await page.setViewportSize({
        width: 200 + Math.floor(random() * 700),
        height: 200 + Math.floor(random() * 700),
      });
    else if (roll < 0.86) await hide();
    else if (roll < 0.88 && !isStalled)
      await page.reload().then(() => page.waitForFunction("window.danzhu && (spy.pace = 8)"));
    else if (roll < 0.9) await page.mouse.dblclick(...somewhere());
    else if (roll < 0.91)
      await page.evaluate((ms) => (Date.now = () => ms), Math.floor(1.7e12 + random() * 2e11));
    else if (roll < 0.92) await visitInAnotherTab(page);
    else if (roll < 0.93) isStalled = random() < 0.3;
    else await page.waitForTimeout(120);
    best = checkScoresKept(best, await page.evaluate("localStorage['danzhu.profile']"));
  }
  assert.ok(Object.keys(best).length > 0);
  // From wherever it has got to, there is a way home.
  const home = page.getByRole("button", { name: /^(Daily|每日)/ });
  for (let steps = 0; (await home.count()) === 0; steps++) {
    assert.ok(steps < 12);
    await page.evaluate(() =>
      [...document.querySelectorAll("button")]
        .findLast((it) =>
          /^(Pause|Menu|Back|Continue|Keep this game|暂停|菜单|返回|继续|继续本局)$/.test(
            it.textContent,
          ),
        )
        ?.click(),
    );
    await page.waitForTimeout(250);
  }
});
