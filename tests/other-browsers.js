// `npm run test:browsers`: the picture and the pinned hashes in Firefox and in WebKit, from Debian's packages.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { serve } from "../scripts/lib/serve.js";
import { openFirefox, openWebKit } from "./support/engines.js";
import { pixelsOf } from "./support/phone.js";

const site = await serve(".");
after(site.close);
const pinned = JSON.parse(readFileSync("tests/fixtures/pinned.json", "utf8")).map(
  (script) => script.hash,
);

for (const [name, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  test(`${name} draws the game, in 3D if it has WebGL, and gives the pinned hashes`, async (t) => {
    const browser = await open();
    t.after(browser.close);
    await browser.visit(`${site.url}dist/web/?table=lantern-night&renderer=webgl`);
    await browser.evaluate(
      `new Promise((done) => setInterval(() => window.danzhu?.snapshot().timeMs > 200 && done(), 50))`,
    );
    const hasWebGl = await browser.evaluate(
      '!!document.createElement("canvas").getContext("webgl")',
    );
    t.diagnostic(`${name} has ${hasWebGl ? "a" : "no"} WebGL context here`);
    assert.equal(await browser.evaluate("danzhu.renderer"), hasWebGl ? "webgl" : "canvas");
    const picture = await browser.screenshot();
    writeFileSync(`target/${name}.png`, picture);
    assert.ok(new Set(new Uint32Array((await pixelsOf(picture, 32, 32)).buffer)).size > 200);
    assert.deepEqual(
      await browser.evaluate(
        `import("${site.url}tests/support/pinned.js").then((it) => it.playAllPinned())`,
      ),
      pinned,
    );
  });
}
