// What can be done to a table's parts and its art. Each edit changes the table, and returns what to select.

import { transformArt } from "./art-geometry.js";
import { boxOf, centreOf, isPoint, pointsOf, tidy, transform } from "./geometry.js";
import { SERVERS, starter } from "./starters.js";

/** @import { Entry, List, Point, Table } from "./types.js" */

const LETTERS = [..."oTabcdefghijklmnpqrstuvwxyzABCDEFGHIJKLMNOPQRSUVWXYZ0123456789"];

/**
 * Adds copies of entries, each with an id of its own if it had one.
 * @type {(table: Table, entries: Entry[], shift: Point) => number[]}
 */
export function add(table, entries, shift) {
  return structuredClone(entries).map((entry) => {
    const stem = String(entry.id).replace(/-\d+$/, "");
    const isTaken = () => table.parts.some(({ id }) => id === entry.id);
    for (let number = 2; entry.id !== undefined && isTaken(); number++)
      entry.id = `${stem}-${number}`;
    transform(entry, { shift });
    return table.parts.push(entry) - 1;
  });
}

/** @type {(table: Table, items: Entry[], shift?: Point) => number[]} */
export function addArt(table, items, shift) {
  // Whatever a broken file has there is kept, for its author to mend.
  table.art = [table.art ?? []].flat();
  return structuredClone(items).map((item) => {
    if (shift) transformArt(item, { shift });
    return table.art.push(item) - 1;
  });
}

/** @type {(table: Table, name: string, at: Point, level?: number) => number[]} */
export function place(table, name, at, level) {
  const twin = table.parts.findIndex(
    ({ type }) => type === name && Object.values(SERVERS).includes(name),
  );
  if (twin >= 0) {
    table.parts[twin].at = at;
    return [twin];
  }
  const { type, ...keys } = starter(name);
  if (level && type !== "captiveBall") keys.level = level;
  // Rules name a pinball table's parts. Pegs and bricks need no names.
  return add(
    table,
    [{ type, ...(type !== "peg" && type !== "brick" && { id: name }), ...keys }],
    at,
  );
}

/** @type {(table: Table, list: List, selection: number[]) => number[]} */
export function remove(table, list, selection) {
  const gone = new Set(selection);
  table[list] = /** @type {Entry[]} */ (table[list]).filter((_, index) => !gone.has(index));
  return [];
}

/**
 * Moves entries to the end of their list, where they are painted last, or to its start.
 * @type {(table: Table, list: List, selection: number[], isToFront: boolean) => number[]}
 */
export function restack(table, list, selection, isToFront) {
  const moved = selection.map((index) => table[list][index]);
  remove(table, list, selection);
  const first = isToFront ? table[list].length : 0;
  table[list].splice(first, 0, ...moved);
  return moved.map((_, place) => first + place);
}

/**
 * The line that a table is most often mirrored about, or else its middle.
 * @param {Table} table
 */
function axisOf({ parts, size }) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const { mirror } of parts)
    if (Number.isFinite(mirror)) counts.set(mirror, (counts.get(mirror) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? (isPoint(size) ? size[0] : 640) / 2;
}

/** @type {(table: Table, entries: Entry[]) => undefined} */
export function toggleMirror(table, entries) {
  const axis = axisOf(table);
  const areMirrored = entries.every((entry) => "mirror" in entry);
  for (const entry of entries) {
    if (areMirrored) delete entry.mirror;
    else entry.mirror ??= axis;
  }
}

/**
 * Whether an entry can be a layout's letter: its place is one point, and nothing else says where it is.
 * @param {Entry} entry
 */
export const canLayOut = (entry) =>
  isPoint(entry.at) && !entry.berths && !Object.values(SERVERS).includes(entry.type);

/**
 * Returns the letter that stands for these keys, which is new unless one already does.
 * @type {(table: Table, keys: Entry, wanted?: string) => string | undefined}
 */
function enterInLegend(table, keys, wanted) {
  const legend = { ...table.legend };
  const isSame = (/** @type {string} */ letter) =>
    JSON.stringify(legend[letter]) === JSON.stringify(keys);
  const letter =
    Object.keys(legend).find(isSame) ??
    [wanted ?? [], LETTERS].flat().find((letter) => !(letter in legend));
  if (letter) table.legend = { ...legend, [letter]: keys };
  return letter;
}

/**
 * Puts a layout in an entry's place, and the entry's keys in the legend.
 * @type {(table: Table, index: number, layout: (letter: string, at: Point, pitch: Point) => Entry) => undefined}
 */
function layOut(table, index, layout) {
  const { at, id, mirror, ...keys } = table.parts[index];
  const letter = enterInLegend(table, keys);
  if (!letter) return;
  const across = keys.radius ? 2 * keys.radius + 34 : (keys.width ?? 26) + 34;
  const pitch = /** @type {Point} */ (
    isPoint(keys.size) ? keys.size.map((side) => side + 2) : [across, across]
  );
  table.parts[index] = JSON.parse(JSON.stringify({ id, mirror, ...layout(letter, at, pitch) }));
}

/** @type {(table: Table, index: number, numbers: number[]) => undefined} */
export const layOutGrid = (table, index, [columns, rows]) =>
  layOut(table, index, (letter, at, step) => ({
    grid: { at, step, rows: Array(rows).fill(letter.repeat(columns)) },
  }));

/** @type {(table: Table, index: number, numbers: number[]) => undefined} */
export const layOutArc = (table, index, [count, radius, sweep]) =>
  layOut(table, index, (pattern, [x, y]) => {
    // A bowl, with the entry's place at its lowest point. In two halves, so that it can be a circle.
    const [across, up] = [Math.sin, Math.cos].map(
      (ratio) => radius * ratio((sweep * Math.PI) / 360),
    );
    const end = tidy(y - radius + up);
    const arc = `A${radius} ${radius} 0 0 0`;
    const path = `M${tidy(x - across)} ${end} ${arc} ${x} ${y} ${arc} ${tidy(x + across)} ${end}${sweep === 360 ? " Z" : ""}`;
    return { along: { path, count, pattern } };
  });

/**
 * Gives a selected part that has a path another, which goes where the old one was. Returns whether
 * there is such a part.
 * @type {(entries: Entry[], path: string) => boolean}
 */
export function replacePath(entries, path) {
  const [entry] = entries.length === 1 ? entries : [];
  const owner = [entry, entry?.along].find((owner) => typeof owner?.path === "string");
  if (!owner) return false;
  const pasted = { path };
  const [old, fresh] = [{ path: owner.path }, pasted]
    .map(pointsOf)
    .map((points) => points.length > 0 && centreOf(boxOf(points)));
  if (old && fresh) transform(pasted, { shift: [old[0] - fresh[0], old[1] - fresh[1]] });
  owner.path = pasted.path;
  return true;
}

/** @param {Entry} entry */
export const lettersOf = ({ grid, along }) => [
  ...new Set([grid?.rows ?? along?.pattern ?? ""].flat().join("")),
];

/** @type {(table: Table, list: List, entries: Entry[]) => string} */
export function copy({ legend }, list, entries) {
  const letters = entries.flatMap(lettersOf);
  const used = Object.entries(legend ?? {}).filter(([letter]) => letters.includes(letter));
  return JSON.stringify({ legend: Object.fromEntries(used), [list]: entries });
}

/**
 * A letter that means something else in this table is changed for one that does not.
 * @type {(table: Table, copied: Table) => number[]}
 */
export function pasteParts(table, { legend, parts }) {
  const letters = new Map(
    Object.entries(legend ?? {}).map(([letter, keys]) => [
      letter,
      enterInLegend(table, keys, letter),
    ]),
  );
  const respell = (/** @type {unknown} */ row) =>
    Array.from(String(row), (letter) => letters.get(letter) ?? letter).join("");
  for (const { grid, along } of parts) {
    if (Array.isArray(grid?.rows)) grid.rows = grid.rows.map(respell);
    if (along?.pattern) along.pattern = respell(along.pattern);
  }
  return add(table, parts, [20, 20]);
}

/**
 * Whether something is enough of a table to be worked on.
 * @param {any} json
 * @returns {json is Table}
 */
export const hasEntries = (json) =>
  Array.isArray(json?.parts) &&
  json.parts.every((/** @type {any} */ entry) => entry?.constructor === Object);
