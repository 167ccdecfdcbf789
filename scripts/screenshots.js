// `npm run screenshots`: makes the docs' pictures again, from the built game in Chromium.

import { writeFileSync } from "node:fs";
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
const [{ build }, { Project }] = await Promise.all([
  import("../kit/build.js"),
  import("../kit/project.js"),
]);
await build(new Project(join(ROOT, "examples/tea-chain/game")), join(ROOT, "target/tea-chain"), {
  targets: ["web"],
});
const [browser, site, teaSite] = await Promise.all([
  launchChromium(),
  serve("dist/web"),
  serve("target/tea-chain/web"),
]);

/** @param {string} url */
async function open(url) {
  const page = await browser.newPage({
    viewport: PHONE,
    deviceScaleFactor: 1.25,
    hasTouch: true,
    isMobile: true,
  });
  await page.addInitScript(takeOverPage);
  await page.route("**/seed", (route) => route.fulfill({ json: { seed: 7 } }));
  await page.goto(url);
  await page.waitForFunction("window.danzhu", undefined, { polling: 50 });
  // The home screen's tables come after the engine's later part, and after the network is first idle.
  await page.waitForTimeout(5000);
  return page;
}

/** @type {(page: import("playwright-core").Page, ms: number) => ReturnType<typeof loadImage>} Plays on, and photographs it. */
const photograph = async (page, ms) => loadImage(String(await page.evaluate(`playFor(${ms})`)));

/** @type {(name: string, shots: import("@napi-rs/canvas").Image[]) => void} */
function writeRow(name, shots) {
  const pitch = shots[0].width + 12;
  const sheet = createCanvas(pitch * shots.length - 12, shots[0].height);
  for (const [index, shot] of shots.entries())
    sheet.getContext("2d").drawImage(shot, pitch * index, 0);
  writeFileSync(join(ROOT, `docs/images/${name}.jpg`), sheet.toBuffer("image/jpeg", 85));
}

for (const [name, tables] of Object.entries(PICTURES)) {
  const shots = [];
  for (const [table, ms] of Object.entries(tables)) {
    const page = await open(`${site.url}?table=${table}`);
    shots.push(await photograph(page, ms));
    await page.close();
  }
  writeRow(name, shots);
}

const tea = await open(teaSite.url);
const teaShots = [await photograph(tea, 9000)];
for (const name of ["Pause", "Menu"]) {
  await tea.getByRole("button", { name }).dispatchEvent("click");
  teaShots.push(await photograph(tea, 1000));
}
writeRow("tea-chain", teaShots);

const filmed = await open(`${site.url}?table=${FILM.table}`);
const film = new GifEncoder(FILM.width, FILM.height);
const context = createCanvas(FILM.width, FILM.height).getContext("2d");
let last = new Uint32Array(FILM.width * FILM.height);
for (let frame = 0; frame < FILM.frames; frame++) {
  context.drawImage(
    await photograph(filmed, frame === 0 ? FILM.from : FILM.frameMs),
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
await editor.getByRole("button", { name: /^left-flipper ⇄/ }).click();
await editor.getByRole("button", { name: "3D" }).click();
await editor.waitForTimeout(8000);
await editor.screenshot({ path: join(ROOT, "docs/images/editor.jpg"), quality: 85 });

await browser.close();
site.close();
teaSite.close();
