import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const CHECKSUMS = {
  1: "74b6244bdaf912b7eae81f62dbe62135af37023cf42e6c9d4e0636c65c2b3b33",
  2: "66e1db5fe35bff607f3bf40f78b488db1ffc727c040affd281d8e12d9be97b30",
};

for (const [format, checksum] of Object.entries(CHECKSUMS)) {
  test(`the corpus of format ${format} is as it was recorded`, () => {
    const folder = `tests/fixtures/format-${format}`;
    const names = readdirSync(folder).filter((name) => name !== "README.md");
    const hash = createHash("sha256");
    for (const name of names.sort()) hash.update(name).update(readFileSync(`${folder}/${name}`));
    assert.equal(hash.digest("hex"), checksum);
  });
}
