// `npm run screenshots`: makes the docs' pictures again, from the built game in Chromium.

import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setUpPackages } from "./lib/packages.js";
import { ROOT } from "./lib/run.js";

setUpPackages();
const { createCanvas, GifEncoder, loadImage } = await import("@napi-rs/canvas");
const [{ writeDist }, { launchChromium }, { serve }, { takeOverPage }] = await Promise.all([
  import("./dist/index.js"),
  import("./lib/browser.js"),
  import("./lib/serve.js"),
  import("./lib/autoplay.js"),
]);

const PHONE = { width: 390, height: 844 };
const SKINNED = join(ROOT, "target/skinned-site");
/** Each picture's tables, with how long to play them for first, in ms. */
const PICTURES = {
  pinball: {
    "lantern-night": 9000,
    "tide-palace": 9000,
    "monkey-peak": 9000,
    "thunder-drum": 9000,
    "star-port": 9000,
    "tin-robot": 9000,
  },
  games: { "": 3000, "temple-fair": 7000, volley: 18500, "pegs-12": 3000, "bricks-11": 3500 },
  skin: { "": 3000, orchard: 4500, grove: 3000, crates: 6000 },
};
const FILM = {
  table: "star-port",
  from: 5000,
  frames: 75,
  frameMs: 40,
  width: 240,
  height: 519,
};

/** GIF's disposal method that leaves a frame under the next. */
const KEEP_FRAME = 0;

await writeDist(["web"]);
rmSync(SKINNED, { recursive: true, force: true });
cpSync(join(ROOT, "dist/web"), SKINNED, { recursive: true });
cpSync(join(ROOT, "examples/skin"), join(SKINNED, "resource"), { recursive: true });
const [browser, site, skinned] = await Promise.all([
  launchChromium(),
  serve("dist/web"),
  serve("target/skinned-site"),
]);

/**
 * Opens a table, and returns a function that plays on for some ms and photographs it.
 * @param {string} table
 */
async function open(table, { url } = site) {
  const page = await browser.newPage({
    viewport: PHONE,
    deviceScaleFactor: 1.25,
    hasTouch: true,
    isMobile: true,
  });
  await page.addInitScript(takeOverPage);
  await page.goto(`${url}?table=${table}`);
  await page.waitForFunction("window.danzhu", undefined, { polling: 50 });
  // The home screen's tables come after the engine's later part, and after the network is first idle.
  await page.waitForTimeout(5000);
  return async (/** @type {number} */ ms) =>
    loadImage(String(await page.evaluate(`playFor(${ms})`)));
}

for (const [name, tables] of Object.entries(PICTURES)) {
  const shots = [];
  for (const [table, ms] of Object.entries(tables))
    shots.push(await (await open(table, name === "skin" ? skinned : site))(ms));
  const pitch = shots[0].width + 12;
  const sheet = createCanvas(pitch * shots.length - 12, shots[0].height);
  for (const [index, shot] of shots.entries())
    sheet.getContext("2d").drawImage(shot, pitch * index, 0);
  writeFileSync(join(ROOT, `docs/images/${name}.jpg`), sheet.toBuffer("image/jpeg", 85));
}

const play = await open(FILM.table);
const film = new GifEncoder(FILM.width, FILM.height);
const context = createCanvas(FILM.width, FILM.height).getContext("2d");
let last = new Uint32Array(FILM.width * FILM.height);
for (let frame = 0; frame < FILM.frames; frame++) {
  context.drawImage(
    await play(frame === 0 ? FILM.from : FILM.frameMs),
    0,
    0,
    FILM.width,
    FILM.height,
  );
  const pixels = new Uint32Array(
    new Uint8Array(context.getImageData(0, 0, FILM.width, FILM.height).data).buffer,
  );
  // Whatever has not changed is left transparent, which makes the file several times smaller.
  const changes = pixels.map((pixel, index) => (pixel === last[index] ? 0 : pixel));
  film.addFrame(new Uint8Array(changes.buffer), FILM.width, FILM.height, {
    delay: FILM.frameMs,
    disposal: KEEP_FRAME,
  });
  last = pixels;
}
writeFileSync(join(ROOT, "docs/images/play.gif"), film.finish());

const editor = await browser.newPage({ viewport: { width: 1280, height: 800 } });
await editor.goto(`${site.url}editor/`);
await editor.getByRole("button", { name: "Open" }).click();
await editor.getByLabel("A shipped table").selectOption("lantern-night");
await editor.getByRole("button", { name: /^left-deflector ⇄/ }).click();
await editor.waitForTimeout(300);
await editor.screenshot({ path: join(ROOT, "docs/images/editor.jpg"), quality: 85 });

await browser.close();
site.close();
skinned.close();
