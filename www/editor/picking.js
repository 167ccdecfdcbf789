// What is where on the board: of the list that is being worked on, and on the level that is showing.

import { centreOf, holds } from "./geometry.js";
import { Validation } from "./validation.js";

/** @import { Editor } from "./editor.js" */
/** @import { Box, Entry, Point } from "./types.js" */

/** @param {Box} box */
const areaOf = ({ min, max }) => (max[0] - min[0]) * (max[1] - min[1]);

export class Picking {
  /** @type {Validation | undefined} Of one level alone. */
  levelView;
  /** @type {Map<number, Box[]> | undefined} */
  artBoxes;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  /** @param {Entry | undefined} entry */
  isOnLevel(entry) {
    return this.editor.level === undefined || (entry?.level ?? 0) === this.editor.level;
  }

  /** Call it when the table, its images or the level have changed. */
  refresh() {
    const { work, gameFiles, level } = this.editor;
    this.levelView?.draft?.free();
    this.artBoxes = this.levelView = undefined;
    if (level === undefined) return;
    const art = [work.table.art ?? []].flat().filter((item) => this.isOnLevel(item) && !item?.part);
    this.levelView = new Validation({ ...work.table, art, rules: undefined }, gameFiles, (entry) =>
      this.isOnLevel(entry),
    );
  }

  get parts() {
    return this.levelView ?? this.editor.validation;
  }

  /** For each entry, its box and then its mirror image's, for each thing that it makes. */
  get boxes() {
    if (this.editor.work.list === "parts") return this.parts.boxes;
    this.artBoxes ??= this.measureArt();
    return this.artBoxes;
  }

  measureArt() {
    const { validation, work, images, board } = this.editor;
    const context = /** @type {CanvasRenderingContext2D} */ (board.marks.getContext("2d"));
    /** @type {Map<number, Box[]>} */
    const boxes = new Map();
    for (const [place, corners] of validation.draft?.artBoxes(images, context).entries() ?? []) {
      const index = validation.artPlaces[place];
      const item = work.table.art[index];
      // A toy's pieces are placed about the toy, and not on the table.
      if (!corners || item.layer === "toy" || !this.isOnLevel(item)) continue;
      const [min, max] = corners;
      /** @type {Box} */
      const twin = {
        min: [2 * item.mirror - max[0], min[1]],
        max: [2 * item.mirror - min[0], max[1]],
      };
      boxes.set(index, "mirror" in item ? [{ min, max }, twin] : [{ min, max }]);
    }
    return boxes;
  }

  /**
   * Of art, it is the smallest item there, since the large ones are the background.
   * @type {(point: Point, slack: number) => number | undefined}
   */
  entryAt(point, slack) {
    if (this.editor.work.list === "parts") return this.parts.entryAt(point, slack);
    const under = [...this.boxes].filter(([, boxes]) =>
      boxes.some((box) => holds(box, point, slack / 2)),
    );
    return under.reverse().sort(([, [a]], [, [b]]) => areaOf(a) - areaOf(b))[0]?.[0];
  }

  /** @type {(index: number, point: Point) => boolean} Whether a point is on an entry's mirror image. */
  isTwinAt(index, point) {
    const boxes = this.boxes.get(index) ?? [];
    const distances = boxes.map(centreOf).map(([x, y]) => Math.hypot(x - point[0], y - point[1]));
    return (
      "mirror" in this.editor.work.entries[index] &&
      distances.indexOf(Math.min(...distances)) % 2 === 1
    );
  }

  /** @param {Box} area Every entry with something wholly inside it, and those that have only a mirror image there. */
  within(area) {
    const isInside = (/** @type {Box} */ { min, max }) => holds(area, min) && holds(area, max);
    const inside = [...this.boxes].filter(([, boxes]) => boxes.some(isInside));
    const twins = inside.filter(
      ([, boxes]) => !boxes.some((box, place) => place % 2 === 0 && isInside(box)),
    );
    return [inside, twins].map((list) => list.map(([index]) => index));
  }
}
