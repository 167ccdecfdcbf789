// Opening a table of ten times the size, and saving a game.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../scripts/lib/run.js";
import { median, report } from "./race.js";

/** @param {() => unknown} work */
function time(work) {
  const costs = Array.from({ length: 41 }, () => {
    const began = performance.now();
    work();
    return performance.now() - began;
  });
  return median(costs);
}

/**
 * The same table with its parts and its art so many times over.
 * @type {(text: string, times: number) => string}
 */
function multiplied(text, times) {
  const table = JSON.parse(text);
  const copies = Array.from({ length: times - 1 }, () =>
    table.parts
      .filter((/** @type {any} */ { type }) => type !== "plunger" && type !== "flipper")
      .map((/** @type {any} */ { id, ...part }) => part),
  );
  return JSON.stringify({
    ...table,
    parts: [...table.parts, ...copies.flat()],
    art: Array(times).fill(table.art).flat(),
  });
}

export default async function benchReaders() {
  const folder = join(ROOT, "resource/tables");
  const [largest] = readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .filter((text) => JSON.parse(text).mode === "pinball")
    .sort((a, b) => b.length - a.length);
  const { instantiate } = WebAssembly;
  /** A fresh engine for each size, since a wasm's memory never shrinks. */
  const measure = async (/** @type {number} */ times) => {
    let bytes = () => 0;
    Reflect.set(WebAssembly, "instantiate", async (/** @type {unknown[]} */ ...args) => {
      const result = await Reflect.apply(instantiate, WebAssembly, args);
      bytes = () => result.instance.exports.memory.buffer.byteLength;
      return result;
    });
    const { init, Game } = await import(`../dist/npm/index.js?${times}`);
    await init();
    const text = multiplied(largest, times);
    const before = bytes();
    const ms = time(() => new Game(text).free());
    return { Game, length: text.length, ms, bytes: bytes() - before };
  };
  // Over ten copies, since the rules and the parts' ids are not copied.
  const [one, ten] = [await measure(1), await measure(14)];
  Reflect.set(WebAssembly, "instantiate", instantiate);
  console.log(
    `The largest pinball table, and one ${(ten.length / one.length).toFixed(1)} times as long`,
  );
  const growth = ten.length / one.length;
  report("time to open, for each byte", ten.ms / one.ms / growth, "at most", 1.2);
  report("memory, for each byte", ten.bytes / one.bytes / growth, "at most", 1.2);

  const game = one.Game.load(
    readFileSync(join(ROOT, "tests/fixtures/format-1/pinball.saved.json"), "utf8"),
  );
  report(
    "saving a game in multiball ÷ a 60 Hz frame",
    time(() => game.save()) / (1000 / 60),
    "at most",
    0.1,
  );
}
