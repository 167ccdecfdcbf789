// Moving, turning and resizing an entry, by the names of its keys.

import svgpath from "svgpath";

/** @import { Box, Entry, Point } from "./types.js" */

/** @typedef {{ shift?: Point, about?: Point, degrees?: number, scale?: number }} Transform */

const PLACES = ["at", "from", "to", "back", "orbit", "exit"];
const VECTORS = ["velocity", "sway"];
const LENGTHS = ["radius", "width", "height", "length", "stagger"];
const PAIRS = ["size", "step"];
const PATHS = ["path", "branch"];
const NESTED = ["grid", "along", "motion", "serve", "fill", "ramp"];
/** Kinds that can be turned though they have no `angle` yet, and the key that does it. */
const TURNS = /** @type {Record<string, string>} */ ({ block: "angle", lamp: "lean" });

/** @param {number} number */
export const tidy = (number) => Math.round(number * 100) / 100 + 0;

/**
 * @param {unknown} value
 * @returns {value is Point}
 */
export const isPoint = (value) =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);

/** @type {(points: Point[]) => Box} */
export function boxOf(points) {
  /** @param {(a: number, b: number) => number} pick */
  const corner = (pick) =>
    /** @type {Point} */ (
      [0, 1].map((axis) => points.map((point) => point[axis]).reduce((a, b) => pick(a, b)))
    );
  return { min: corner(Math.min), max: corner(Math.max) };
}

/** @type {(box: Box) => Point} */
export const centreOf = ({ min, max }) => [(min[0] + max[0]) / 2, (min[1] + max[1]) / 2];

/** @type {(entry: Entry, transform: Transform) => void} */
export function transform(entry, change) {
  const { shift = [0, 0], about = [0, 0], degrees = 0, scale = 1 } = change;
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => scale * ratio((degrees * Math.PI) / 180));
  const e = about[0] - cos * about[0] + sin * about[1] + shift[0];
  const f = about[1] - sin * about[0] - cos * about[1] + shift[1];
  /** @type {(point: Point, e: number, f: number) => Point} */
  const map = ([x, y], e, f) => [tidy(cos * x - sin * y + e), tidy(sin * x + cos * y + f)];

  const turnKey = entry.type === "peg" && entry.size ? "angle" : TURNS[entry.type];
  if (degrees && turnKey) entry[turnKey] ??= 0;
  if (scale !== 1 && entry.type === "peg" && entry.at && !entry.size) entry.radius ??= 13;
  for (const [key, value] of Object.entries(entry)) {
    if (isPoint(value)) {
      if (PLACES.includes(key)) entry[key] = map(value, e, f);
      if (VECTORS.includes(key)) entry[key] = map(value, 0, 0);
      if (PAIRS.includes(key)) entry[key] = value.map((length) => tidy(length * scale));
    } else if (typeof value === "number") {
      // A wall is as thick whatever its length.
      if (LENGTHS.includes(key) && entry.type !== "wall") entry[key] = tidy(value * scale);
      if (degrees && (key === "angle" || key === "lean"))
        entry[key] = tidy(((value + degrees + 900) % 360) - 180);
      if (key === "droop") entry[key] = tidy(value + (entry.side === "right" ? -degrees : degrees));
    } else if (PATHS.includes(key) && typeof value === "string" && isPath(value)) {
      entry[key] = pathText(svgpath(value).matrix([cos, sin, -sin, cos, e, f]));
    } else if (key === "berths" && Array.isArray(value)) {
      entry[key] = value.map((berth) => (isPoint(berth) ? map(berth, e, f) : berth));
    } else if (NESTED.includes(key) && typeof value === "object" && value) {
      transform(value, change);
    }
  }
}

/** @param {string} text */
export const isPath = (text) => /^\s*m/i.test(text) && !Reflect.get(svgpath(text), "err");

/** @param {ReturnType<typeof svgpath>} path */
const pathText = (path) =>
  path
    .round(2)
    .toString()
    .replace(/(\S)([A-Za-z])/g, "$1 $2");

/**
 * A path's commands, each absolute and ending in a whole point.
 * @param {string} text
 */
function commandsOf(text) {
  /** @type {[string, ...number[]][]} */
  const commands = [];
  svgpath(text)
    .abs()
    .unshort()
    .iterate(([letter, ...numbers], _, x, y) => {
      if (letter === "H") commands.push(["L", Number(numbers[0]), y]);
      else if (letter === "V") commands.push(["L", x, Number(numbers[0])]);
      else commands.push([letter, ...numbers]);
    });
  return commands;
}

/**
 * @typedef {object} Grip A point of an entry that can be dragged by itself.
 * @property {Point} at
 * @property {Point} [tie] For a curve's control point, the end that it belongs to.
 * @property {(to: Point) => void} move Changes the entry.
 */

/** @type {(entry: Entry) => Grip[]} */
export function gripsOf(entry) {
  /** @type {(owner: any, key: string | number) => Grip[]} */
  const place = (owner, key) =>
    isPoint(owner?.[key]) ? [{ at: owner[key], move: (to) => Reflect.set(owner, key, to) }] : [];
  return [
    ...["from", "to", "back"].flatMap((key) => place(entry, key)),
    ...[0, 1, 2].flatMap((index) => place(entry.berths, index)),
    ...place(entry.motion, "orbit"),
    ...place(entry.serve, "at"),
    ...[entry, entry.along].flatMap(pathGrips),
  ];
}

/** @type {(owner: Entry | undefined) => Grip[]} */
function pathGrips(owner) {
  if (typeof owner?.path !== "string" || !isPath(owner.path)) return [];
  const commands = commandsOf(owner.path);
  /** @type {(command: (typeof commands)[number] | undefined, from?: number) => Point} */
  const pointOf = (command = ["M", 0, 0], from = command.length - 2) => [
    Number(command[from]),
    Number(command[from + 1]),
  ];
  return commands.flatMap((command, index) => {
    const last = command.length - 2;
    const places = { Z: [], C: [1, 3, 5], Q: [1, 3] }[command[0]] ?? [last];
    return places.map((from) => ({
      at: pointOf(command, from),
      tie: from === last ? undefined : pointOf(from === 1 ? commands[index - 1] : command),
      move(to) {
        command.splice(from, 2, ...to);
        owner.path = pathText(svgpath(commands.flat().join(" ")));
      },
    }));
  });
}

/**
 * Somewhere to show an entry that the engine has refused.
 * @type {(entry: Entry) => Point[]}
 */
export const pointsOf = (entry) =>
  [entry.at, entry.grid?.at, ...gripsOf(entry).map(({ at }) => at)].filter(isPoint);
