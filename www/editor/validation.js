// What the engine makes of a table: its mistakes, and a picture of all of it that is valid.

import { Draft } from "../../pkg/danzhu.js";
import { boxOf, holds, pointsOf } from "./geometry.js";
import { SERVERS, starter } from "./starters.js";

/** @import { Box, Entry, GameFiles, Mistake, Point, Table } from "./types.js" */

/** The engine stops at the first mistake. That is left out and it is asked again, up to so often. */
const MOST_TRIES = 12;
/** The newest that the engine reads. */
export const FORMAT = 2;
const LIKE = /** @type {Record<string, string>} */ ({ run: "pinball", volley: "pegs" });
const STAND_INS = { format: FORMAT, id: "", name: "" };

export class Validation {
  /** @type {Mistake[]} */
  mistakes = [];
  /** @type {Draft | undefined} */
  draft;
  /** @type {Map<number, Box[]>} For each entry, a box round each part that it makes. */
  boxes = new Map();
  /** The JSON that the draft was made from. */
  text = "";
  /** @type {{ id: string, entry: number }[]} With mirrors and layouts expanded. */
  parts = [];
  /** @type {number[]} For each item of art that is still in, its place in the table. */
  artPlaces = [];

  /**
   * @param {Table} table
   * @param {GameFiles} files
   * @param {(entry: Entry) => boolean} [isWanted] Other parts are left out.
   */
  constructor(table, { config, games }, isWanted = () => true) {
    /** For each entry that is still in, its place in the table. */
    this.places = [...table.parts.keys()].filter((index) => isWanted(table.parts[index]));
    /** @type {Table} */
    const sound = { ...table, parts: table.parts.filter(isWanted) };
    if (Array.isArray(table.art)) {
      sound.art = [...table.art];
      this.artPlaces = [...table.art.keys()];
    }
    for (let tries = 0; tries < MOST_TRIES && !this.draft; tries++) {
      try {
        this.text = JSON.stringify(sound);
        this.draft = new Draft(this.text, config);
        this.draft.useImagesOf(games);
      } catch (error) {
        const { message, pointer = "" } = /** @type {Mistake} */ (error);
        if (!this.leaveOut(sound, { message, pointer })) break;
      }
    }
    for (const { entry, min, max } of this.draft?.footprints() ?? [])
      this.addBox(this.places[entry], { min, max });
    this.parts = (this.draft?.parts() ?? []).map(({ id, entry }) => ({
      id,
      entry: this.places[entry],
    }));
    for (const [index, entry] of table.parts.entries()) {
      const points = this.boxes.has(index) || !isWanted(entry) ? [] : pointsOf(entry);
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
    if (index >= 0 && !this.boxes.get(index)?.push(box)) this.boxes.set(index, [box]);
  }

  /**
   * Notes a mistake, and returns whether the table could be rid of it.
   * @type {(sound: Table, mistake: Mistake) => boolean}
   */
  leaveOut(sound, { message, pointer }) {
    const [, key = /`(.*?)`/.exec(message)?.[1] ?? "", item, ...rest] = pointer.split("/");
    // Once a part has been left out, so may be the server, or one that the rules name.
    const isKnockOn = this.mistakes.some(({ pointer }) => pointer.startsWith("/parts"));
    if ((key === "parts" || key === "art") && item) {
      const [index] = (key === "art" ? this.artPlaces : this.places).splice(Number(item), 1);
      sound[key].splice(Number(item), 1);
      this.mistakes.push({
        message: message.replace(/^\w+\[\d+/, `${key}[${index}`),
        pointer: [`/${key}`, index, ...rest].join("/"),
      });
      return true;
    }
    // A run and Volley cannot do without rules, so they are shown as the plain game that they are like.
    if (key === "rules" && sound.mode in LIKE) {
      if (!isKnockOn) this.mistakes.push({ message, pointer });
      Object.assign(sound, { mode: LIKE[sound.mode], rules: undefined });
      return true;
    }
    if (!(isKnockOn && (key === "parts" || key === "rules")))
      this.mistakes.push({ message, pointer });
    if (key === "parts") {
      if (!(sound.mode in SERVERS)) return false;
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

  /** @type {(point: Point, slack: number) => Validation["parts"][number] | undefined} */
  partAt([x, y], slack) {
    const part = this.parts[this.draft?.partAt(x, y, slack) ?? -1];
    return part?.entry >= 0 ? part : undefined;
  }

  /**
   * The entry that is at a point, or within `slack` of it.
   * @type {(point: Point, slack: number) => number | undefined}
   */
  entryAt(point, slack) {
    const isThere = (/** @type {number} */ index) =>
      this.boxes.get(index)?.some((box) => holds(box, point));
    return this.partAt(point, slack)?.entry ?? this.wrongEntries().find(isThere);
  }

  wrongEntries() {
    return this.mistakes
      .flatMap(({ pointer }) => /^\/parts\/(\d+)/.exec(pointer)?.[1] ?? [])
      .map(Number);
  }
}
