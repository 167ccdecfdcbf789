import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { useEditor } from "../support/editor.js";

const openEditor = useEditor();
const open = openEditor.site;

test("a level is built with the mouse, played, shared, and opened in a fresh profile", async (t) => {
  const { page, press, click, drag, set, table } = await openEditor(t);
  await drag([50, 270], [600, 760]);
  await page.keyboard.press("Delete");
  await press("Target");
  await click([200, 400]);
  await drag([200, 400], [320, 600]);
  await press("Peg");
  await click([100, 300]);
  await press("Grid");
  await page.getByLabel("Columns").fill("2");
  await press("OK");
  await press("Mirror");
  await press("Table");
  await set("name", "<b>我的</b>");
  await set("id", "pegs-01");
  assert.deepEqual((await table()).parts.slice(4), [
    { type: "peg", at: [320, 600], target: true, points: 50 },
    { grid: { at: [100, 300], step: [60, 60], rows: ["oo", "oo", "oo"] }, mirror: 320 },
  ]);

  const built = await table();
  await press("Play");
  await page.waitForFunction("window.danzhu?.snapshot()");
  await page.keyboard.press("Space", { delay: 750 });
  await page.waitForFunction("danzhu.snapshot().won");
  await page.keyboard.press("Escape");
  await press("Drop a ball");
  await click([322, 500]);
  await page.waitForFunction("danzhu.snapshot()?.score > 0");
  await press("Back to the editor");
  await page.reload();
  assert.deepEqual(await table(), built);

  await press("Share");
  const fetched = [];
  const prepare = (page) => page.on("request", (request) => fetched.push(request.url()));
  const friend = await open(t, { query: await page.getByLabel("Link").inputValue(), prepare });
  await friend.hold(750, [320, 600]);
  await friend.says("Level cleared");
  await friend.press("Scores");
  await friend.says("<b>我的</b>");
  const { tables } = JSON.parse(await friend.page.evaluate("localStorage['danzhu.profile']"));
  assert.match(tables.map(({ id }) => id).join(), /^guest:\w+$/);
  assert.deepEqual(
    fetched.filter((url) => /tables\/|pegs\.mp3|editor/.test(url)),
    [],
  );
  await (await open(t, { query: friend.page.url().slice(0, -9) })).says("cut short");
});

test("a shipped table is opened and saved with nothing lost, and an edit can be undone", async (t) => {
  const { page, press, table } = await openEditor(t);
  for (const id of ["bricks-04", "pegs-13", "tide-palace"]) {
    const shipped = JSON.parse(readFileSync(`resource/tables/${id}.json`, "utf8"));
    await press("Open");
    await page.getByLabel("A shipped table").selectOption(id);
    await page.locator("dialog").waitFor({ state: "detached" });
    for (const key of [
      "Control+a",
      "r",
      "Control+d",
      "Control+z",
      "Control+z",
      "Control+y",
      "Control+z",
    ])
      await page.keyboard.press(key);
    assert.deepEqual(await table(), shipped);
  }
  await press("Open");
  assert.equal(await page.getByRole("button", { name: /·/ }).count(), 3, "each is a draft");
});

test("curves are dragged and pasted, and parts are turned and resized by their handles", async (t) => {
  const { page, press, click, drag, table } = await openEditor(t);
  const last = async () => (await table()).parts.at(-1);
  await press("Wall");
  await click([320, 800]);
  await drag([390, 820], [450, 900]);
  assert.equal((await last()).path, "M250 820 Q320 760 450 900");
  await page.evaluate(`navigator.clipboard.writeText('<svg><path d="M0 0L40 0"/></svg>')`);
  await page.keyboard.press("Control+v");
  await page.getByText("Shapes added").waitFor();
  assert.equal((await last()).path, "M330 830 L370 830");

  await press("Block");
  await click([200, 900]);
  // The handles stand off from the box by so many of the screen's px.
  const gap = (18 / ((await page.locator("#board").boundingBox()).height - 32)) * 1136;
  await drag([235 + gap, 910 + gap], [270 + 2 * gap, 920 + 2 * gap]);
  await drag([200, 880 - 1.6 * gap], [300, 900]);
  const { width, angle } = await last();
  assert.ok(Math.abs(width - 140) < 5 && angle === 90, `${width} ${angle}`);
});

test("a mistake is shown at its field, and a file that cannot be read leaves the draft alone", async (t) => {
  const editor = await openEditor(t);
  const { page, press, set, table } = editor;
  await press("bucket");
  await set("width", "3");
  assert.match(
    await page.locator('[data-pointer="/parts/2/width"] .mistake').innerText(),
    /^expected a number from 30/,
  );
  await press("Play");
  await press("Close");
  await set("width", "90");
  await page.locator(".mistake").first().waitFor({ state: "detached" });

  const before = await table();
  await editor.import("坏 文件.json", Buffer.from([0x22, 0xb5, 0xaf, 0x22]));
  await page.getByText(/坏 文件\.json: .*save it as UTF-8/).waitFor();
  for (const _ of [1, 2]) await page.keyboard.press("Escape");
  assert.deepEqual(await table(), before);
  await editor.import(
    "slip.json",
    Buffer.from(JSON.stringify({ ...before, rules: { blals: 3 } }), "utf16le"),
  );
  await page.locator("#status .mistake").click();
  assert.match(
    await page.locator('[data-pointer="/rules/blals"]').innerText(),
    /did you mean `balls`/,
  );
  await press("Remove blals");
  assert.equal(await page.locator(".mistake").count(), 0);
});

test("the check can be cancelled, and finds a gap in a wall; a long table is offered as a file", async (t) => {
  const editor = await openEditor(t);
  const { page, press, set } = editor;
  await press("frame");
  await press("Delete");
  await press("Check");
  await set("Games for each", "9000");
  await press("Run the check");
  await page.waitForFunction("document.querySelector('progress').value > 0");
  await press("Cancel");
  await set("Games for each", "2");
  await press("Run the check");
  await page.getByText(/left the table through a gap/).waitFor();

  const long = await editor.table();
  for (let peg = 0; peg < 3000; peg++)
    long.parts.push({ type: "peg", at: [(peg ** 2 * 0.37) % 640, (peg ** 3 * 0.11) % 900] });
  await editor.import("long.json", Buffer.from(JSON.stringify(long)));
  await page.locator("dialog").waitFor({ state: "detached" });
  await press("Share");
  await page.getByText(/too long for a link/).waitFor();
});

test("on a tablet a finger places and drags, and two pinch without changing anything", async (t) => {
  const { session, press, at, table } = await openEditor(t, {
    viewport: { width: 820, height: 1180 },
    hasTouch: true,
  });
  const touch = async (type, ...points) => {
    const touchPoints = await Promise.all(
      points.map(async (point, id) => at(point).then(([x, y]) => ({ id, x, y }))),
    );
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await press("Post");
  await touch("touchStart", [200, 800]);
  await touch("touchMove", [300, 850]);
  await touch("touchEnd");
  await touch("touchStart", [300, 850], [400, 900]);
  await touch("touchMove", [200, 700], [500, 1000]);
  await touch("touchEnd");
  assert.deepEqual((await table()).parts.at(-1).at, [300, 850]);
});

test("two tabs on one draft keep both versions", async (t) => {
  const { page, press, click, set } = await openEditor(t);
  await press("Table");
  await set("name", "Shared");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByRole("button", { name: "Table", exact: true }).click();
  await other.getByLabel("name", { exact: true }).fill("Typed, and the tab closed");
  await other.goto("about:blank");

  await press("Post");
  await click([200, 800]);
  await page.getByText("Both versions are kept").waitFor();
  await press("Open");
  for (const name of [/^Shared ·/, /^Typed, and the tab closed ·/])
    await page.getByRole("button", { name }).waitFor();
});

test("Ctrl+S in a field exports what has been typed, and an edit outdates the check", async (t) => {
  const { page, press, set } = await openEditor(t);
  await press("Check");
  await set("Games for each", "1");
  await press("Run the check");
  await page.getByText("The table is sound").waitFor();
  await press("Table");
  await page.getByLabel("name", { exact: true }).fill("Half typed");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.keyboard.press("Control+s"),
  ]);
  assert.equal(JSON.parse(readFileSync(await file.path(), "utf8")).name, "Half typed");
  await press("Check");
  await page.getByText("Out of date").waitFor();
  await press("Undo");
  await page.getByText("Out of date").waitFor({ state: "hidden" });
});
