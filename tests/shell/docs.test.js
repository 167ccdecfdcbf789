// The manual against the files that it points at.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

const read = (path) => readFileSync(path, "utf8");
const PAGES = readdirSync("docs")
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);
const READMES = ["README.md", "README.zh-CN.md"];
const linksOf = (page) =>
  [...read(page).matchAll(/\]\(([^):]+)\)|src="(docs[^"]+)"/g)].map(
    (match) => match[1] ?? match[2],
  );
const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link leads to a file, and to a heading that it has", () => {
  for (const page of [...PAGES, ...READMES, "examples/tea-chain/README.md"]) {
    for (const link of linksOf(page)) {
      const [path, anchor] = link.split("#");
      const file = path ? join(dirname(page), path) : page;
      assert.ok(
        existsSync(file) && (!anchor || anchorsOf(file).includes(anchor)),
        `${page}: ${link}`,
      );
    }
  }
});

test("both READMEs list every page", () => {
  for (const readme of READMES)
    assert.deepEqual(
      PAGES.filter((page) => !linksOf(readme).includes(page)),
      [],
    );
});

test("each excerpt of the flip is in the file named before it", () => {
  const squeeze = (text) => text.replace(/\s+/g, " ").trim();
  const pieces = read("docs/one-flip.md").split(/```\w*/);
  assert.ok(pieces.length > 20);
  for (let index = 1; index < pieces.length; index += 2) {
    const [, file] = [...pieces[index - 1].matchAll(/\]\(\.\.\/([^)]+)\)/g)].at(-1);
    assert.ok(squeeze(read(file)).includes(squeeze(pieces[index])), `${file}: ${pieces[index]}`);
  }
});
