import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { Game, init } from "danzhu";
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
    // A run deals these itself.
    ["numbered", "piece"],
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
