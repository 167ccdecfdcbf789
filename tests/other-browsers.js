// `npm run test:browsers`: the pinned hashes in Firefox and in WebKit, from Debian's packages.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { serve } from "../scripts/lib/serve.js";
import { openFirefox, openWebKit } from "./support/engines.js";

const site = await serve(".");
after(site.close);
const pinned = JSON.parse(readFileSync("tests/fixtures/pinned.json", "utf8")).map(
  (script) => script.hash,
);

for (const [name, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  test(`${name} starts the game and gives the pinned hashes`, async (t) => {
    const browser = await open();
    t.after(browser.close);
    await browser.visit(`${site.url}dist/web/?table=lantern-night`);
    await browser.evaluate(
      `new Promise((done) => setInterval(() => window.danzhu?.snapshot().timeMs > 200 && done(), 50))`,
    );
    assert.deepEqual(
      await browser.evaluate(
        `import("${site.url}tests/support/pinned.js").then((it) => it.playAllPinned())`,
      ),
      pinned,
    );
  });
}
