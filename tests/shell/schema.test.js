import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Path2D } from "@napi-rs/canvas";
import Ajv from "ajv/dist/2020.js";
import { Game, init } from "danzhu";
import svgpath from "svgpath";
import { parseCommented, rewrite } from "../../www/commented-json.js";
import { place } from "../../www/editor/edits.js";
import { transform } from "../../www/editor/geometry.js";
import { SERVERS, STARTERS } from "../../www/editor/starters.js";

const json = (path) => JSON.parse(readFileSync(path, "utf8"));
const schema = json("docs/table.schema.json");
const fits = new Ajv({ strictTypes: false, strictRequired: false }).compile(schema);
await init();

test("every table that ships fits the schema", () => {
  for (const folder of ["resource/tables", "src/table/templates", "examples/skin/tables"]) {
    for (const name of readdirSync(folder))
      assert.ok(
        fits({ $schema: "x", ...json(`${folder}/${name}`) }),
        `${name} ${JSON.stringify(fits.errors)}`,
      );
  }
});

test("the schema refuses what the engine does", () => {
  const text = readFileSync("resource/archive/lantern-night-1.json", "utf8");
  for (const [from, to] of [
    ['"radius": 30', '"radius": 300'],
    ['"radius": 30,', ""],
    ['"kick"', '"kik"'],
    ['"spinner",', '"spiner",'],
    ['"#e9b44c"', '"gold"'],
    ['"ballSave"', '"speed"'],
    ['"multiball": 3', '"multiball": 30'],
    ['"format": 1', '"format": 3'],
  ]) {
    assert.throws(() => new Game(text.replace(from, to)));
    assert.ok(!fits(JSON.parse(text.replace(from, to))), to);
  }
});

test("the editor can place, turn and resize every kind of part", () => {
  const names = Object.values(STARTERS).flatMap(Object.keys);
  assert.deepEqual(
    schema.$defs.PartKeys.properties.type.enum.filter((kind) => !names.includes(kind)),
    [],
  );
  for (const name of names) {
    const mode = Object.keys(SERVERS).find((mode) => SERVERS[mode] === name) ?? "pinball";
    const table = json(`src/table/templates/${mode}.json`);
    const entry = table.parts[place(table, name, [300, 600])[0]];
    transform(entry, { about: [300, 600], degrees: 15, scale: 1.2, shift: [5, 5] });
    assert.ok(fits(table), name);
    new Game(JSON.stringify(table)).free();
  }
});

test("a quarter turn moves points, angles and arcs together", () => {
  const parts = [
    { type: "wall", width: 6, path: "M0 0 A50 50 0 0 1 100 0" },
    { type: "standup", at: [100, 0], angle: 170, width: 30 },
  ];
  for (const part of parts) transform(part, { degrees: 90, scale: 2 });
  assert.deepEqual(parts, [
    { type: "wall", width: 6, path: "M0 0 A100 100 0 0 1 0 200" },
    { type: "standup", at: [0, 200], angle: -100, width: 60 },
  ]);
});

test("no number of moves and turns changes a shape", () => {
  // A half circle, and a circle with a hair's gap. Rounding moves the centre of either a long way.
  const paths = ["M100.123 200 a50.0049 50.0049 0 0 1 100.0098 0", "M300 300 a80 80 0 1 1 0.004 0"];
  for (const path of paths) {
    const wall = { type: "wall", path };
    for (let turn = 0; turn < 24; turn++) transform(wall, { degrees: 15, about: [320.5, 500] });
    for (const shift of [
      [0.333, 7],
      [-0.333, -7],
    ])
      transform(wall, { shift });
    const [before, after] = [path, wall.path].map((it) =>
      new Path2D(svgpath(it).unarc().toString()).computeTightBounds(),
    );
    assert.ok(
      before.every((side, index) => Math.abs(side - after[index]) < 0.01),
      `${before} to ${after}`,
    );
  }
});

test("a commented file takes any change, and loses no comment", () => {
  const text = readFileSync("src/table/templates/pinball.json", "utf8").replace(
    /,\n/g,
    (_, at) => `, // note ${at}\n`,
  );
  const edits = [
    (table) => table.parts.reverse(),
    (table) => table.parts.splice(3, 4),
    (table) => table.parts.pop(),
    (table) => table.parts.push({ type: "post" }),
    (table) => table.parts.unshift(table.parts.pop()),
    (table) => Object.assign(table, { legend: { 1: {}, "/": {} }, art: {}, theme: undefined }),
    (table) => table.parts.splice(0),
  ];
  for (const edit of edits) {
    const table = parseCommented(text);
    edit(table);
    const plain = JSON.parse(JSON.stringify(table));
    const changed = rewrite(text, plain);
    assert.deepEqual(JSON.parse(changed.replace(/\/\/.*/g, "")), plain);
    assert.deepEqual(changed.match(/note \d+/g).sort(), text.match(/note \d+/g).sort());
  }
});
