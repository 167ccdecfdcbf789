// The editor for an artist: SVG, drawing, images, levels and the 3D preview.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createCanvas, Path2D } from "@napi-rs/canvas";
import { unzipSync } from "fflate";
import { useEditor } from "../support/editor.js";
import { dropFile, pixelsOf } from "../support/phone.js";

const openEditor = useEditor();
const openIn3d = useEditor({ hasWebGl: true });
const XMLNS = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';

/** In the manner of each program. */
const DRAWINGS = {
  Figma: `<svg width="400" height="500" viewBox="0 0 400 500" fill="none" ${XMLNS}>
    <rect x="20" y="30" width="160" height="90" rx="25" transform="rotate(12 20 30)" fill="#D9483B"/>
    <circle cx="280" cy="120" r="60" stroke="#1E66F5" stroke-width="14"/>
    <path d="M40 300C90 200 200 420 340 260" stroke="black" stroke-width="10" stroke-linecap="round"/>
    <rect x="30" y="380" width="300" height="80" fill="url(#paint0)"/><defs>
    <linearGradient id="paint0" x1="30" y1="420" x2="330" y2="420" gradientUnits="userSpaceOnUse"><stop stop-color="#FF0000"/><stop offset="1" stop-color="#0000FF"/></linearGradient></defs></svg>`,
  Illustrator: `<?xml version="1.0" encoding="utf-8"?><!-- Generator -->
    <!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]><svg xmlns="&ns;" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="100 50 400 500">
    <style>.st0{fill:#22AA55;}.st1{display:none;}.st2{fill:orange;opacity:.5}</style>
    <symbol id="leaf" viewBox="-10 -10 20 20"><polygon class="st0" points="0,-10 10,10 -10,10"/></symbol>
    <use xlink:href="#leaf" width="100" height="100" x="120" y="80"/><use xlink:href="#leaf" width="60" height="60" transform="matrix(-1 0 0 2 460 100)"/>
    <g class="st1"><rect x="100" y="50" width="400" height="500"/></g><ellipse class="st2" cx="300" cy="400" rx="120" ry="50"/></svg>`,
  Inkscape: `<svg width="100mm" height="130mm" viewBox="0 0 100 130" ${XMLNS}><defs>
    <linearGradient id="a"><stop style="stop-color:#000" offset="0"/><stop style="stop-color:#0f0" offset="1"/></linearGradient>
    <linearGradient id="b" xlink:href="#a" x2="1" y2="1"/></defs>
    <g transform="translate(5,-160)"><g transform="skewX(10) translate(-30)"><path style="fill:url(#b)" d="m 10,170 h 70 v 30 a 35,20 0 0 1 -70,0 z"/></g>
    <line x1="10" y1="260" x2="80" y2="275" style="stroke:#800080;stroke-width:3;stroke-linecap:round"/></g></svg>`,
};

function paint(art) {
  const canvas = createCanvas(400, 500);
  const context = canvas.getContext("2d");
  Object.assign(context, { fillStyle: "#ffffff", lineCap: "round" }).fillRect(0, 0, 400, 500);
  for (const { path, fill, stroke, width } of art) {
    const gradient = fill?.stops && context.createLinearGradient(...fill.from, ...fill.to);
    for (const stop of fill?.stops ?? []) gradient.addColorStop(...stop);
    if (fill) Object.assign(context, { fillStyle: gradient || fill }).fill(new Path2D(path));
    if (stroke)
      Object.assign(context, { strokeStyle: stroke, lineWidth: width }).stroke(new Path2D(path));
  }
  return canvas.toBuffer("image/png");
}

for (const [program, svg] of Object.entries(DRAWINGS)) {
  test(`an SVG as ${program} writes it gives the picture that the browser draws`, async (t) => {
    const { page, press, table } = await openEditor(t);
    const before = (await table()).art?.length ?? 0;
    await press("Draw");
    await dropFile(page, "art.svg", "image/svg+xml", svg, [500, 400]);
    await page.getByText("Shapes added as art").waitFor();
    const ours = paint((await table()).art.slice(before));
    const other = await page.context().newPage();
    await other.setViewportSize({ width: 400, height: 500 });
    await other.goto(`data:image/svg+xml,${encodeURIComponent(svg)}`);
    const [mine, theirs] = await Promise.all(
      [ours, await other.screenshot()].map((file) => pixelsOf(file, 400, 500)),
    );
    const share = (isCounted) => theirs.filter(isCounted).length / theirs.length;
    assert.ok(share((level) => level < 200) > 0.03);
    assert.ok(share((level, index) => Math.abs(level - mine[index]) > 40) < 0.002);
  });
}

test("a flipped copy is a wall of its own, what is left out is said, and nothing runs or is fetched", async (t) => {
  const { page, paste, press, table } = await openEditor(t);
  const fetched = [];
  await page.route("**/elsewhere/**", (route) =>
    route.abort(void fetched.push(route.request().url())),
  );
  await paste(`<svg ${XMLNS} viewBox="0 0 640 1136" onload="top.hacked = 1"><script>top.hacked = 1</script>
    <path d="M60 500L160 620" stroke="black"/><path d="M60 500L160 620" stroke="black" transform="matrix(-1 0 0 1 640 0)"/>
    <polyline points="280,240 320,290 360,240" fill="none" stroke="black" stroke-dasharray="4"/>
    <text y="20">Tea</text><image href="/elsewhere/a.png" width="9" height="9" onerror="top.hacked = 1"/></svg>`);
  await page
    .getByText(
      "walls: 3. To add art, choose Draw first. Left out: dashes, text (turn it into outlines), patterns and images.",
    )
    .waitFor();
  await press("Close");
  assert.deepEqual(
    (await table()).parts.slice(-3).map(({ path }) => path),
    ["M60 500 L160 620", "M580 500 L480 620", "M280 240 L320 290 360 240"],
  );
  assert.deepEqual([await page.evaluate("window.hacked"), fetched], [undefined, []]);
  await paste(
    `<svg ${XMLNS}><g id="a"><use href="#b"/><use href="#b"/></g><g id="b"><use href="#a"/><use href="#a"/></g></svg>`,
  );
  await page.getByText("Shapes added as walls: 0").or(page.getByText("5000 elements")).waitFor();
});

test("art is drawn, coloured, moved and restacked on the board", async (t) => {
  const { page, press, drag, click, start, table } = await openEditor(t);
  await start("Pinball");
  await press("Draw");
  await press("Rectangle");
  await drag([100, 200], [300, 300]);
  await press("Paint: plastic");
  await drag([150, 250], [250, 450]);
  await page.keyboard.press("r");
  await press("Text");
  await click([300, 700]);
  await press("To back");
  const [text, , rectangle] = (await table()).art;
  assert.deepEqual(rectangle, {
    at: [300, 450],
    path: "M-100 -50 H100 V50 H-100 Z",
    fill: "#d8322f",
    rotate: 15,
  });
  assert.deepEqual(text, { text: "Text", size: 40, fill: "#d8322f", at: [300, 700] });
  for (const _ of Array(6)) await press("Undo");
  assert.equal((await table()).art.length, 1);
});

test("a dropped image goes on a part, survives a reload, and is exported with the table", async (t) => {
  const { page, at, start, exported } = await openEditor(t);
  const png = readFileSync("resource/images/icon-192.png");
  await start("Pinball");
  await dropFile(page, "lemon.png", "image/png", png, await at([300, 470]));
  await page.getByRole("button", { name: "low-bumper", pressed: true }).waitFor();
  await page.reload();
  const files = unzipSync(await exported());
  assert.equal(JSON.parse(Buffer.from(files["tables/my-table.json"])).parts[6].image, "lemon_png");
  assert.deepEqual(Buffer.from(files["images/lemon.png"]), png);
  await dropFile(page, "torn.png", "image/png", "no image", await at([300, 700]));
  await page.getByText("torn.png: This image cannot be read.").waitFor();
});

test("on one level only its parts are picked, and new ones go there", async (t) => {
  const { page, press, click, start, table } = await openEditor(t);
  await start("Pinball");
  await page.getByLabel("Level", { exact: true }).selectOption("Upper level");
  await click([300, 470]);
  assert.equal(await page.locator(".entries [aria-pressed=true]").count(), 0);
  await press("Post");
  await click([300, 470]);
  assert.equal((await table()).parts.at(-1).level, 1);
});

test("the 3D preview follows an edit", async (t) => {
  const { page, press, set, start } = await openIn3d(t);
  await start("Pinball");
  await press("3D");
  const untilMostly = async (channel) => {
    for (let tries = 0; ; tries++) {
      const pixel = [
        ...(await pixelsOf(await page.locator("#preview").screenshot(), 1, 1)).slice(0, 3),
      ];
      if (pixel.every((level, index) => index === channel || level + 8 < pixel[channel])) return;
      assert.ok(tries < 40, `${pixel}`);
      await page.waitForTimeout(300);
    }
  };
  await untilMostly(2);
  await press("Theme");
  await set("background", "#00a020");
  await untilMostly(1);
  assert.ok(
    await page
      .locator("#preview canvas")
      .first()
      .evaluate((canvas) => canvas.getContext("2d") === null),
  );
});

test("an even-odd hole stays a hole, a page's background is no wall, and text is typed as it is placed", async (t) => {
  const { page, press, paste, click, table } = await openEditor(t);
  const before = (await table()).parts.length;
  await paste(`<svg xmlns="http://www.w3.org/2000/svg" width="640" height="1136"><rect width="640" height="1136" fill="white"/>
    <path fill-rule="evenodd" fill="red" d="M100 100H300V300H100Z M150 150C180 130 220 130 250 150V250H150Z"/></svg>`);
  await page.getByText("Left out: the page's background.").waitFor();
  await press("Close");
  const walls = (await table()).parts.slice(before);
  const isFilled = await page.evaluate((path) => {
    const context = document.createElement("canvas").getContext("2d");
    return [120, 200].map((x) => context.isPointInPath(new Path2D(path), x, 200));
  }, walls[0].path);
  assert.deepEqual([walls.length, isFilled], [1, [true, false]]);

  await press("Draw");
  await press("Text");
  await click([300, 900]);
  await page.locator("input:focus").waitFor();
  await page.keyboard.type("Fresh bread\n");
  assert.equal((await table()).art.at(-1).text, "Fresh bread");
});
