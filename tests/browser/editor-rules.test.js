// The editor's rules, shots and forms, and its way to and from the game.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { useEditor } from "../support/editor.js";

const openEditor = useEditor();
const PINBALL = readFileSync("src/table/templates/pinball.json", "utf8");
const changed = (keys) => Buffer.from(JSON.stringify({ ...JSON.parse(PINBALL), ...keys }));

for (const template of ["Pinball", "Run", "Volley", "Bricks"]) {
  test(`${template}: whatever is added to the rules, and every action on offer, works as it is`, async (t) => {
    const { page, press, start, mistakes } = await openEditor(t);
    await start(template);
    await press("Rules");
    for (const list of await page
      .locator("section > details:not([open]) > summary > span")
      .elementHandles())
      await list.click();
    const adds = page.locator("section > .field > .control > button, section > details > button");
    for (const name of await adds.evaluateAll((buttons) =>
      buttons.map(({ ariaLabel }) => ariaLabel),
    )) {
      await press(name);
      assert.deepEqual(await mistakes(), [], name);
    }
    if (template === "Bricks") return;
    const action = page
      .locator('[data-pointer^="/rules/always"] select[aria-label^=Action]')
      .last();
    const names = (await action.locator("option").allInnerTexts()).filter(Boolean);
    assert.deepEqual(
      [names.includes("multiball"), names.includes("freeze")],
      [template === "Pinball", template === "Volley"],
    );
    for (const name of names) {
      await action.selectOption(name);
      assert.deepEqual(await mistakes(), [], name);
    }
  });
}

test("a rule's part is picked on the board, follows a rename, and lights up in a play-test", async (t) => {
  const { page, press, click, set, start, table, mistakes } = await openEditor(t);
  await start("Pinball");
  await press("Rules");
  await press("Add always");
  await page.getByLabel("More keys").selectOption("on");
  await press("Pick on the board: on");
  await click([375, 360]);
  await press("left-bumper ⇄");
  await set("id", "left-lemon");
  await press("left-bank ⇄");
  await set("id", "left-sugar");
  await set("id", "gate");
  await page.getByText("The id gate is taken.").waitFor();
  const { rules } = await table();
  assert.deepEqual(
    [rules.always[0].on, rules.modes[0].shots, rules.shots[1].part, await mistakes()],
    ["right-lemon", ["left-sugar", "right-sugar"], "right-sugar", []],
  );

  await press("Drop a ball");
  await click([376, 300]);
  await page.locator(".fired", { hasText: "hit right-lemon → points 100" }).waitFor();
  await page.getByText(/^targets · \d\/6$/).waitFor();
});

test("a list is reordered, and a selected flipper shows the windows of its shots", async (t) => {
  const { page, press, click, start, table } = await openEditor(t);
  await start("Pinball");
  await press("Rules");
  await page.locator('[data-pointer="/rules/shots"] > summary > span').click();
  await press("Move down shots 1");
  assert.equal((await table()).rules.shots[0].part, "right-bank");
  await click([370, 1025]);
  await page.getByText("Shots from right-flipper").waitFor();
  assert.match(
    await page.getByRole("row", { name: /left-bank/ }).innerText(),
    /left-bank\s+[1-9]\d*\s+\d+/,
  );
});

test("a twin follows the hand, a cleared coordinate stays, and the click after mending a field lands", async (t) => {
  const { page, press, drag, set, start, table } = await openEditor(t);
  await start("Pinball");
  await drag([375, 360], [400, 360]);
  await page.keyboard.press("ArrowRight");
  await set("at 2", "");
  assert.deepEqual((await table()).parts[5].at, [199, 360]);
  await set("radius", "-4");
  await page.getByLabel("radius", { exact: true }).fill("30");
  const { x, y, height } = await page
    .getByRole("button", { name: "Choose a file: image" })
    .boundingBox();
  await Promise.all([
    page.waitForEvent("filechooser"),
    page.mouse.click(x + 8, y + height - 3, { delay: 80 }),
  ]);
  await press("Undo");
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Delete");
  assert.deepEqual((await table()).parts, []);
});

test("a pasted grid keeps its meaning, says what its legend overrides, and turns; a brick does not", async (t) => {
  const { page, paste, press, click, table } = await openEditor(t);
  const grid = { at: [100, 800], step: [40, 40], rows: ["oo"] };
  await paste(
    JSON.stringify({
      legend: { o: { type: "bumper", radius: 12, kick: 300, colour: "#ff0000" } },
      parts: [{ type: "bumper", grid }],
    }),
  );
  await page.locator('[data-pointer$="/colour"]').getByText("The legend gives this").waitFor();
  await page.keyboard.press("r");
  await press("Brick");
  await click([300, 900]);
  await page.keyboard.press("r");
  const { legend, parts } = await table();
  const { rows, angle } = parts.at(-2).grid;
  assert.deepEqual([legend.o.type, legend[rows[0][0]].type, angle], ["peg", "bumper", 15]);
  assert.deepEqual(parts.at(-1).at, [300, 900]);
});

test("a broken file clears the board and can be mended, and only an edit makes a draft", async (t) => {
  const editor = await openEditor(t);
  const { page, press, set, table, mistakes } = editor;
  const isBlank = () =>
    page
      .locator("#board canvas")
      .first()
      .evaluate(
        (it) => !it.getContext("2d").getImageData(0, 0, it.width, it.height).data.some(Boolean),
      );
  await editor.import("a.json", changed({ mode: "golf" }));
  await page.locator("#status .mistake").waitFor();
  await page.waitForTimeout(100);
  assert.ok(await isBlank());
  await editor.import("b.json", changed({ art: { circle: 9 } }));
  await page.locator("#status .mistake", { hasText: "art" }).click();
  assert.equal(await page.evaluate("Object.keys(localStorage).length"), 0);
  await set("art", '[{ "circle": 9 }]');
  assert.deepEqual([(await table()).art, await mistakes()], [[{ circle: 9 }], []]);
  await press("Open");
  assert.equal(await page.getByRole("button", { name: /·/ }).count(), 1);
});

test("comments survive edits and a reload, and the draft is among the game's My tables", async (t) => {
  const editor = await openEditor(t);
  const { page, press, set, exported } = editor;
  const commented = PINBALL.replace('"parts": [', '"parts": [ // The outline first\n').replace(
    '"name"',
    '/* 名字 */ "name"',
  );
  await editor.import("mine.json", Buffer.from(commented));
  await press("low-bumper");
  await set("radius", "33");
  await page.reload();
  assert.equal(
    String(await exported()),
    commented.replace('470], "radius": 30', '470], "radius": 33'),
  );

  await press("The game");
  await page.getByRole("button", { name: "My tables" }).dispatchEvent("click");
  await page.getByRole("button", { name: "Edit: My Table" }).dispatchEvent("click");
  await press("low-bumper");
  assert.equal(await page.getByLabel("radius", { exact: true }).inputValue(), "33");
});
