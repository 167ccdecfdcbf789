// What can be done to a table's parts. Each edit changes the table, and returns what to select.

import { boxOf, centreOf, isPath, isPoint, pointsOf, tidy, transform } from "./geometry.js";
import { SERVERS, starter } from "./starters.js";

/** @import { Entry, Point, Table } from "./types.js" */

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

/** @type {(table: Table, name: string, at: Point) => number[]} */
export function place(table, name, at) {
  const twin = table.parts.findIndex(
    ({ type }) => type === name && Object.values(SERVERS).includes(name),
  );
  if (twin >= 0) {
    table.parts[twin].at = at;
    return [twin];
  }
  const { type, ...keys } = starter(name);
  // Rules name a pinball table's parts. Pegs and bricks need no names.
  return add(
    table,
    [{ type, ...(type !== "peg" && type !== "brick" && { id: name }), ...keys }],
    at,
  );
}

/** @type {(table: Table, selection: number[]) => number[]} */
export function remove(table, selection) {
  const gone = new Set(selection);
  table.parts = table.parts.filter((_, index) => !gone.has(index));
  return [];
}

/**
 * The line that a table is most often mirrored about, or else its middle.
 * @param {Table} table
 */
export function axisOf({ parts, size }) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const { mirror } of parts)
    if (Number.isFinite(mirror)) counts.set(mirror, (counts.get(mirror) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? (isPoint(size) ? size[0] : 640) / 2;
}

/** @type {(table: Table, selection: number[]) => undefined} */
export function toggleMirror(table, selection) {
  const entries = selection.map((index) => table.parts[index]);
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
 * Puts a layout in an entry's place, and the entry's keys in the legend.
 * @type {(table: Table, index: number, layout: (letter: string, at: Point, pitch: Point) => Entry) => undefined}
 */
function layOut(table, index, layout) {
  const { at, id, mirror, ...keys } = table.parts[index];
  const legend = { ...table.legend };
  const isSame = (/** @type {string} */ letter) =>
    JSON.stringify(legend[letter]) === JSON.stringify(keys);
  const letter = Object.keys(legend).find(isSame) ?? LETTERS.find((letter) => !(letter in legend));
  if (!letter) return;
  const across = keys.radius ? 2 * keys.radius + 34 : (keys.width ?? 26) + 34;
  const pitch = /** @type {Point} */ (
    isPoint(keys.size) ? keys.size.map((side) => side + 2) : [across, across]
  );
  table.legend = { ...legend, [letter]: keys };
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
 * Takes copied parts, SVG path data, or SVG with paths in it. A path goes to a selected part that
 * has one, and otherwise becomes a wall. Returns nothing if the text is none of those.
 * @type {(table: Table, selection: number[], text: string) => number[] | undefined}
 */
export function paste(table, selection, text) {
  const paths = [text, ...[...text.matchAll(/\sd=["']([^"']+)/g)].map((match) => match[1])].filter(
    isPath,
  );
  if (paths.length === 0) return pasteParts(table, text);
  const entry = selection.length === 1 ? table.parts[selection[0]] : {};
  const owner = [entry, entry.along].find((owner) => typeof owner?.path === "string");
  if (!owner)
    return add(
      table,
      paths.map((path) => ({ type: "wall", id: "wall", width: 6, path })),
      [0, 0],
    );
  // It goes where the old one was, whatever the coordinates of the drawing that it came from.
  const pasted = { path: paths[0] };
  const [old, fresh] = [{ path: owner.path }, pasted]
    .map(pointsOf)
    .map((points) => points.length > 0 && centreOf(boxOf(points)));
  if (old && fresh) transform(pasted, { shift: [old[0] - fresh[0], old[1] - fresh[1]] });
  owner.path = pasted.path;
  return selection;
}

/** @type {(table: Table, selection: number[]) => string} */
export function copy({ legend, parts }, selection) {
  const entries = selection.map((index) => parts[index]);
  const letters = entries.flatMap(({ grid, along }) => [
    ...String(grid?.rows ?? along?.pattern ?? ""),
  ]);
  const used = Object.entries(legend ?? {}).filter(([letter]) => letters.includes(letter));
  return JSON.stringify({ legend: Object.fromEntries(used), parts: entries });
}

/** @type {(table: Table, text: string) => number[] | undefined} */
function pasteParts(table, text) {
  try {
    const { legend = {}, parts } = JSON.parse(text);
    if (!hasEntries({ parts })) return undefined;
    if (Object.keys(legend).length > 0) table.legend = { ...legend, ...table.legend };
    return add(table, parts, [20, 20]);
  } catch {
    return undefined;
  }
}

/**
 * Whether something is enough of a table to be worked on.
 * @param {any} json
 * @returns {json is Table}
 */
export const hasEntries = (json) =>
  Array.isArray(json?.parts) &&
  json.parts.every((/** @type {any} */ entry) => entry?.constructor === Object);
