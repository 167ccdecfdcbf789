// What the engine makes of a table: its mistakes, and a picture of all of it that is valid.

import { Draft } from "../../pkg/danzhu.js";
import { boxOf, pointsOf } from "./geometry.js";
import { SERVERS, starter } from "./starters.js";

/** @import { Box, Mistake, Point, Table } from "./types.js" */

/** The engine stops at the first mistake. That is left out and it is asked again, up to so often. */
const MOST_TRIES = 12;
/** The newest that the engine reads. */
export const FORMAT = 2;
const STAND_INS = { format: FORMAT, id: "", name: "" };

export class Validation {
  /** @type {Mistake[]} */
  mistakes = [];
  /** @type {Draft | undefined} */
  draft;
  /** @type {Map<number, Box[]>} For each entry, a box round each part that it makes. */
  boxes = new Map();

  /**
   * @param {Table} table
   * @param {Uint8Array} config
   */
  constructor(table, config) {
    /** For each entry that is still in, its place in the table. */
    this.places = table.parts.map((_, index) => index);
    /** @type {Table} */
    const sound = { ...table, parts: [...table.parts] };
    for (let tries = 0; tries < MOST_TRIES && !this.draft; tries++) {
      try {
        this.draft = new Draft(JSON.stringify(sound), config);
      } catch (error) {
        const { message, pointer = "" } = /** @type {Mistake} */ (error);
        if (!this.leaveOut(sound, { message, pointer })) break;
      }
    }
    for (const { entry, min, max } of this.draft?.footprints() ?? [])
      this.addBox(this.places[entry], { min, max });
    for (const [index, entry] of table.parts.entries()) {
      const points = this.boxes.has(index) ? [] : pointsOf(entry);
      const corners = points.flatMap(
        ([x, y]) =>
          /** @type {Point[]} */ ([
            [x - 14, y - 14],
            [x + 14, y + 14],
          ]),
      );
      if (corners.length > 0) this.addBox(index, boxOf(corners));
    }
  }

  /** @type {(index: number, box: Box) => void} */
  addBox(index, box) {
    if (!this.boxes.get(index)?.push(box)) this.boxes.set(index, [box]);
  }

  /**
   * Notes a mistake, and returns whether the table could be rid of it.
   * @type {(sound: Table, mistake: Mistake) => boolean}
   */
  leaveOut(sound, { message, pointer }) {
    const [, key = /`(.*?)`/.exec(message)?.[1] ?? "", item, ...rest] = pointer.split("/");
    // Once a part has been left out, so may be the server, or one that the rules name.
    const isKnockOn = this.mistakes.some(({ pointer }) => pointer.startsWith("/parts"));
    if (key === "parts" && item) {
      const [index] = this.places.splice(Number(item), 1);
      sound.parts.splice(Number(item), 1);
      this.mistakes.push({
        message: message.replace(/^parts\[\d+/, `parts[${index}`),
        pointer: ["/parts", index, ...rest].join("/"),
      });
      return true;
    }
    if (!(isKnockOn && (key === "parts" || key === "rules")))
      this.mistakes.push({ message, pointer });
    if (key === "parts") {
      const isKept = sound.parts.map(({ type }) => !Object.values(SERVERS).includes(type));
      this.places = [...this.places.filter((_, index) => isKept[index]), -1];
      sound.parts = [
        ...sound.parts.filter((_, index) => isKept[index]),
        starter(SERVERS[sound.mode]),
      ];
      return !message.includes("limit");
    }
    sound[key] = Reflect.get(STAND_INS, key);
    return key !== "" && key !== "mode";
  }

  /**
   * The entry that is at a point, or within `slack` of it.
   * @type {(point: Point, slack: number) => number | undefined}
   */
  entryAt([x, y], slack) {
    /** @param {Box} box */
    const holds = ({ min, max }) => x >= min[0] && x <= max[0] && y >= min[1] && y <= max[1];
    const index = this.places[this.draft?.entryAt(x, y, slack) ?? -1] ?? -1;
    return index >= 0
      ? index
      : this.wrongEntries().find((index) => this.boxes.get(index)?.some(holds));
  }

  wrongEntries() {
    return this.mistakes
      .flatMap(({ pointer }) => /^\/parts\/(\d+)/.exec(pointer)?.[1] ?? [])
      .map(Number);
  }

  /** @param {number[]} selection */
  boxAround(selection) {
    const corners = selection
      .flatMap((index) => this.boxes.get(index) ?? [])
      .flatMap(({ min, max }) => [min, max]);
    return corners.length > 0 ? boxOf(corners) : undefined;
  }
}
