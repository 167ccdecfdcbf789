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

/** An arc's centre moves a long way when its ends or its radius are rounded, so a path keeps more. */
const PATH_DECIMALS = 9;

/** @param {number} number Without the noise that arithmetic leaves in it. */
export const tidy = (number) => Math.round(number * 1e6) / 1e6 + 0;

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

/** @type {(box: Box, point: Point, slack?: number) => boolean} */
export const holds = ({ min, max }, point, slack = 0) =>
  point.every((value, axis) => value >= min[axis] - slack && value <= max[axis] + slack);

/** @type {(box: Box) => Point} */
export const centreOf = ({ min, max }) => [(min[0] + max[0]) / 2, (min[1] + max[1]) / 2];

/** @type {(transform: Transform) => [number, number, number, number, number, number]} As SVG has it. */
export function matrixOf({ shift = [0, 0], about = [0, 0], degrees = 0, scale = 1 }) {
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => scale * ratio((degrees * Math.PI) / 180));
  const e = about[0] - cos * about[0] + sin * about[1] + shift[0];
  const f = about[1] - sin * about[0] - cos * about[1] + shift[1];
  return [cos, sin, -sin, cos, e, f];
}

/** @type {(matrix: number[], point: Point) => Point} */
export const mapPoint = ([a, b, c, d, e, f], [x, y]) => [
  tidy(a * x + c * y + e),
  tidy(b * x + d * y + f),
];

/** @type {(angle: number, degrees: number) => number} From -180 up to 180. */
export const turned = (angle, degrees) => tidy(((angle + degrees + 900) % 360) - 180);

/**
 * Whether turning one entry about its own centre would change it. Bricks are always level.
 * @type {(entry: Entry, legend: any) => boolean}
 */
export function canTurn(entry, legend) {
  const letters = [...String(entry.grid?.rows ?? "")];
  if (entry.type === "brick" ? !entry.along : letters.some((it) => legend?.[it]?.type === "brick"))
    return false;
  const before = JSON.stringify(entry);
  const copy = JSON.parse(before);
  transform(copy, { about: isPoint(entry.at) ? entry.at : [0, 0], degrees: 15 });
  return JSON.stringify(copy) !== before;
}

/** @type {(entry: Entry, transform: Transform) => void} */
export function transform(entry, change) {
  const { degrees = 0, scale = 1 } = change;
  const matrix = matrixOf(change);
  const linear = matrixOf({ degrees, scale });

  const turnKey = entry.type === "peg" && entry.size ? "angle" : TURNS[entry.type];
  if (degrees && turnKey) entry[turnKey] ??= 0;
  if (degrees && entry.rows) entry.angle ??= 0;
  if (scale !== 1 && entry.type === "peg" && entry.at && !entry.size) entry.radius ??= 13;
  for (const [key, value] of Object.entries(entry)) {
    if (isPoint(value)) {
      if (PLACES.includes(key)) entry[key] = mapPoint(matrix, value);
      if (VECTORS.includes(key)) entry[key] = mapPoint(linear, value);
      if (PAIRS.includes(key)) entry[key] = value.map((length) => tidy(length * scale));
    } else if (typeof value === "number") {
      // A wall is as thick whatever its length.
      if (LENGTHS.includes(key) && entry.type !== "wall") entry[key] = tidy(value * scale);
      if (degrees && (key === "angle" || key === "lean")) entry[key] = turned(value, degrees);
      if (key === "droop") entry[key] = tidy(value + (entry.side === "right" ? -degrees : degrees));
    } else if (PATHS.includes(key) && typeof value === "string" && isPath(value)) {
      entry[key] = pathText(svgpath(value).matrix(matrix));
    } else if (key === "berths" && Array.isArray(value)) {
      entry[key] = value.map((berth) => (isPoint(berth) ? mapPoint(matrix, berth) : berth));
    } else if (key === "image" && isPoint(value?.size)) {
      transform(value, { scale });
    } else if (NESTED.includes(key) && typeof value === "object" && value) {
      transform(value, change);
    }
  }
}

/** @param {string} text */
export const isPath = (text) => /^\s*m/i.test(text) && !Reflect.get(svgpath(text), "err");

/** @param {ReturnType<typeof svgpath>} path */
export const pathText = (path) =>
  path
    .round(PATH_DECIMALS)
    .toString()
    .replace(/(\S)([A-DF-Za-df-z])/g, "$1 $2");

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
    ...["from", "to", "back", "exit"].flatMap((key) => place(entry, key)),
    ...[0, 1, 2].flatMap((index) => place(entry.berths, index)),
    ...place(entry.motion, "orbit"),
    ...place(entry.serve, "at"),
    ...[entry, entry.along, entry.ramp].flatMap((owner) => pathGrips(owner, "path")),
    ...pathGrips(entry, "branch"),
  ];
}

/** @type {(owner: Entry | undefined, key: string) => Grip[]} */
export function pathGrips(owner, key) {
  if (typeof owner?.[key] !== "string" || !isPath(owner[key])) return [];
  const commands = commandsOf(owner[key]);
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
        owner[key] = pathText(svgpath(commands.flat().join(" ")));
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
