import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { setImmediate as turn } from "node:timers/promises";
import { Manifest } from "../../www/manifest.js";
import { Resources } from "../../www/resources.js";

const entry = (name, type = "json", more = {}) => ({ name, type, url: `${name}.file`, ...more });

function open(manifest, read) {
  const readBytes = (url) =>
    url === "default.res.json" ? Buffer.from(JSON.stringify(manifest)) : read(url);
  return Resources.open({ readBytes, readImage: read }, (_, read) => read());
}

test("a misspelt key in a manifest suggests the right one", () => {
  assert.throws(() => new Manifest({ resouces: [] }), /`resouces`: did you mean `resources`/);
  assert.throws(
    () => new Manifest({ resources: [{ name: "a", type: "json", ulr: "a" }] }),
    /resources\[0\].*`url`/,
  );
});

test("the oddities of real manifests are no error", () => {
  const manifest = new Manifest({
    groups: [
      { name: "preload", keys: "a, a,nothing,hand_png,,b" },
      { name: "empty", keys: "" },
    ],
    resources: [
      entry("a"),
      entry("b", "font", { url: "../b.fnt?v=2" }),
      entry("ui", "sheet", { subkeys: "hand_png" }),
    ],
  });
  assert.deepEqual(
    manifest.group("preload").map(({ name }) => name),
    ["a", "ui", "b"],
  );
  assert.deepEqual(
    [manifest.group("empty"), manifest.group("absent"), new Manifest({}).group("preload")],
    [[], [], []],
  );
});

test("four files load at a time, with progress, and unknown types are passed over", async () => {
  const resources = [..."abcdefghij"].map((name) => entry(name));
  let [running, most] = [0, 0];
  const loader = await open({ resources }, async (url) => {
    most = Math.max(most, ++running);
    await turn();
    running--;
    return Buffer.from(url);
  });
  const shares = [];
  await loader.load([...resources, entry("font", "font")], (share) => shares.push(share));
  assert.deepEqual(
    [most, shares.length, shares.at(-1), String(Buffer.from((await loader.need("j")).bytes))],
    [4, 10, 1, "j.file"],
  );
});

test("a file is tried four times, and only a needed one is an error", async (t) => {
  t.mock.method(console, "warn", () => {});
  const read = t.mock.fn(() => Promise.reject(new Error("offline")));
  const loader = await open({ resources: [entry("table")] }, read);
  await loader.load([entry("hit", "sound")]);
  assert.equal(read.mock.callCount(), 4);
  await assert.rejects(loader.need("table"), /table\.file: offline/);
});

test("every sound that the engine asks for is in the manifest, and every file in it exists", () => {
  const manifest = new Manifest(JSON.parse(readFileSync("resource/default.res.json", "utf8")));
  const sources = readdirSync("src/app", { recursive: true }).filter((name) =>
    name.endsWith(".rs"),
  );
  const asked = new Set(
    sources.flatMap(
      (name) => readFileSync(`src/app/${name}`, "utf8").match(/(?<=")\w+_mp3/g) ?? [],
    ),
  );
  assert.deepEqual(
    [...asked].sort(),
    manifest
      .group("sounds")
      .map(({ name }) => name)
      .sort(),
  );
  assert.deepEqual(
    [...manifest.entries.values()].filter(({ url }) => !existsSync(`resource/${url}`)),
    [],
  );
});

test("a frame is cut from a sprite sheet with its trimmed margin, and one that is not there is named", async () => {
  const frames = { cup: { x: 4, y: 5, w: 6, h: 7, offX: 1, offY: 2, sourceW: 10, sourceH: 12 } };
  const files = {
    "default.res.json": {
      resources: [{ name: "ui_json", type: "sheet", url: "a/ui.json?v=2", subkeys: "cup" }],
    },
    "a/ui.json?v=2": { file: "ui.png", frames },
  };
  const drawn = [];
  const loader = await Resources.open({
    readBytes: async (url) => Buffer.from(JSON.stringify(files[url])),
    readImage: async (url) => url,
    createCanvas: () => ({ getContext: () => ({ drawImage: (...args) => drawn.push(args) }) }),
  });
  for (const name of ["cup", "ui_json.cup"]) {
    await loader.need(name);
    assert.deepEqual(
      [loader.images.get(name).width, drawn.pop()],
      [10, ["a/ui.png", 4, 5, 6, 7, 1, 2, 6, 7]],
    );
  }
  await assert.rejects(loader.need("ui_json.pot"), /has no frame named "ui_json\.pot"/);
});
