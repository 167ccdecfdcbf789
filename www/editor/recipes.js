// A first value for whatever is added to a table, which works as it is. It may add what it needs, such as a lamp.

// biome-ignore-all lint/suspicious/noThenProperty: `then` is a key of the rule language.

import { isForMode } from "../../pkg/danzhu.js";
import { add } from "./edits.js";
import { centreOf } from "./geometry.js";
import { choicesFor, idsIn, keyOf, modesKeyOf, partIds } from "./names.js";

/** @import { Editor } from "./editor.js" */
/** @import { Entry, Point, Schema } from "./types.js" */

/** By key, where the least that is allowed would be no use. */
const NUMBERS = {
  points: 100,
  seconds: 10,
  share: 0.1,
  blast: 100,
  rocket: 40,
  beam: 40,
  fling: 1200,
  heal: 0.1,
  timesMult: 2,
  save: 10,
};

export class Recipes {
  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  get table() {
    return this.editor.work.table;
  }

  /** @type {(key: string) => any[]} One of the lists in `rules`, which is made if need be. */
  list(key) {
    this.table.rules ??= {};
    this.table.rules[key] ??= [];
    return this.table.rules[key];
  }

  /** @type {(stem: string, key: string) => string} */
  freeId(stem, key) {
    const taken = idsIn(this.table.rules?.[key]);
    let id = stem;
    for (let number = 2; taken.includes(id); number++) id = `${stem}-${number}`;
    return id;
  }

  /** @type {(entry: Entry, at: Point) => string} Returns its id. */
  addPart(entry, at) {
    return this.table.parts[add(this.table, [{ ...entry, at: [0, 0] }], at)[0]].id;
  }

  /** @type {(near?: string) => string} */
  addLamp(near) {
    const { validation, board } = this.editor;
    const part = validation.parts.findIndex(({ id }) => id === near);
    const { entry } = validation.parts[part] ?? {};
    const box =
      validation.boxes.get(entry)?.[part - validation.parts.findIndex((it) => it.entry === entry)];
    const [x, y] = box ? centreOf(box) : [board.tableSize[0] / 2, 0.7 * board.tableSize[1]];
    return this.addPart(
      { type: "lamp", id: `${near ?? "new"}-lamp`, radius: 16, colour: "#6ff2cf" },
      [Math.round(x), Math.round(y) + 60],
    );
  }

  /** @param {string[]} [taken] Something to aim at, and not one of these if that can be helped. */
  target(taken = []) {
    const ids = partIds(this.editor, ({ type }) => type !== "lamp");
    return (
      ids.find((id) => !taken.includes(id)) ??
      ids[0] ??
      this.addPart({ type: "standup", id: "target", angle: 90, width: 30 }, [300, 300])
    );
  }

  /** @type {(stem: string, keys?: Entry) => Entry} */
  mode(stem, keys) {
    const id = this.freeId(stem, modesKeyOf(this.table));
    const shot = this.table.rules?.shots?.[0]?.part ?? this.target();
    return {
      id,
      name: id.toUpperCase(),
      text: "Hit the lit shot",
      shots: [shot],
      need: 3,
      prize: 5000,
      ...keys,
    };
  }

  missions() {
    const addMode = (/** @type {string} */ stem, /** @type {Entry} */ keys) => {
      const mode = this.mode(stem, keys);
      this.list(modesKeyOf(this.table)).push(mode);
      return mode.id;
    };
    const starter = addMode("start-mission", { starts: "withGame", need: 1, prize: 0 });
    return {
      starter,
      list: [addMode("mission", { seconds: 30 })],
      wizard: addMode("wizard", { seconds: 60, need: 6 }),
    };
  }

  /** @param {number} index A goal's words, with a rule that gives its star. */
  goal(index) {
    const score = 50_000 * (index + 1);
    this.list("always").push({
      when: "second",
      if: [{ counter: "score", atLeast: score }],
      then: [{ star: index + 1 }],
    });
    return `Score ${score.toLocaleString("en")}`;
  }

  /** @type {Record<string, (pointer: string) => unknown>} By the name of the schema. */
  named = {
    Colour: () => this.editor.colour,
    Path: () => "M200 400 L400 400",
    Gradient: () => ({
      to: [0, 1136],
      stops: [
        [0, "#3868d0"],
        [1, "#10142c"],
      ],
    }),
    Art: () => ({ circle: 18, fill: this.editor.colour }),
    Task: () => this.mode("mode", { starts: "withBall" }),
    Missions: () => this.missions(),
    Rule: () => ({ when: "hit", then: [{ points: 100 }] }),
    Condition: () => ({ counter: "score", atLeast: 1000 }),
    BallSave: () => ({ seconds: 8, lamp: this.addLamp() }),
    Lanes: () => ({ parts: [this.target()], lamps: [this.addLamp(this.target())], points: 1000 }),
    Shot: () => {
      const part = this.target(this.list("shots").map((shot) => shot?.part));
      return { part, lamp: this.addLamp(part), points: 1000 };
    },
    Pick: () => ({
      id: this.freeId("charm", "picks"),
      name: "New Charm",
      text: "Each hit pays 100 points.",
      rules: [this.named.Rule("")],
    }),
    Difficulty: () => ({ name: "Harder", text: "Say what is harder." }),
    Layout: () => ({ grid: { at: [150, 300], step: [60, 56], rows: ["oooooo", "oooooo"] } }),
    Pattern: () => ({ layouts: [this.named.Layout("")] }),
    Limb: () => ({
      part: this.addPart({ type: "piece", id: "limb", spare: true, size: [120, 60] }, [300, 220]),
    }),
    Boss: () => ({
      id: this.freeId("boss", "bosses"),
      name: "New Boss",
      text: "Hit it.",
      health: 20,
      body: [this.named.Limb("")],
      field: this.named.Pattern(""),
    }),
    VolleyBoss: () => ({
      name: "New Boss",
      text: "Hit it.",
      health: 5,
      part: this.addPart({ type: "numbered", id: "boss", spare: true, radius: 80 }, [0, 0]),
    }),
  };

  /** @type {(schema: Schema, pointer: string) => any} */
  fresh(reference, pointer) {
    const schema = this.editor.schemas.resolve(reference);
    const key = keyOf(pointer);
    if (Object.hasOwn(this.named, schema.name)) return this.named[schema.name](pointer);
    if (/^\/rules\/goals\/\d$/.test(pointer)) return this.goal(Number(pointer.at(-1)));
    const choices = choicesFor(this.editor, schema, pointer);
    if (choices) return choices[0] ?? (key === "count" ? "hits" : "");
    if (schema.default !== undefined) return schema.default;
    if (schema.anyOf) return this.fresh(schema.anyOf[0], pointer);
    if (schema.type === "object") {
      /** @type {string[]} */
      const keys = schema.required ?? [];
      return Object.fromEntries(
        keys.map((own) => [own, this.fresh(schema.properties[own], `${pointer}/${own}`)]),
      );
    }
    if (schema.type === "array") {
      const count = { choose: 2, mystery: 1 }[key] ?? 0;
      /** @type {Schema[]} */
      const items = schema.prefixItems ?? Array(count).fill(schema.items);
      return items.map((item, index) => this.fresh(item, `${pointer}/${index}`));
    }
    if (schema.type === "string") return "";
    if (schema.type === "boolean") return false;
    const usual = Reflect.get(NUMBERS, key) ?? (pointer.startsWith("/rules") ? 1 : 0);
    return Math.min(Math.max(usual, schema.minimum ?? usual), schema.maximum ?? Infinity);
  }

  /** @type {(action: unknown) => boolean} Whether this game has such an action, and something for it to act on. */
  canDo(action) {
    const text = JSON.stringify(action);
    const lacksGoal = text.startsWith('{"star"') && !(this.table.rules?.goals?.length > 0);
    return isForMode(this.table.mode, text) && !text.includes('""') && !lacksGoal;
  }
}
