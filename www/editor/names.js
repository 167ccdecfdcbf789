// The names that one place in a table can give to another: which exist, and keeping them right in a rename.

import { isForMode, vocabulary } from "../../pkg/danzhu.js";

/** @import { Editor } from "./editor.js" */
/** @import { Entry, Schema, Table } from "./types.js" */

const LIGHTABLE = ["kickback", "diverter", "turntable"];
/** @type {(...types: string[]) => (entry: Entry) => boolean} */
const ofType =
  (...types) =>
  (entry) =>
    types.includes(entry.type);
const isStruck = (/** @type {Entry} */ entry) => entry.type !== "lamp";
const isSpare = (/** @type {Entry} */ entry) => Boolean(entry.spare);

/** @type {Record<string, (entry: Entry) => boolean>} The keys of `rules` that name parts, and which parts each takes. */
const PART_KEYS = {
  part: isStruck,
  parts: isStruck,
  shots: isStruck,
  on: isStruck,
  lamp: ofType("lamp"),
  lamps: ofType("lamp"),
  lights: ofType("lamp", ...LIGHTABLE),
  light: ofType(...LIGHTABLE),
  lock: ofType("lock"),
  add: isSpare,
  remove: isSpare,
};
const MODE_KEYS = ["start", "stop", "finish", "choose", "mystery", "starter", "list", "wizard"];
/** A ball is not aimed at these, so they are listed last. */
const SCENERY = [
  "wall",
  "drain",
  "plunger",
  "launcher",
  "gate",
  "post",
  "flipper",
  "deck",
  "slingshot",
];
const MODES_OWN_TRIGGERS = ["start", "made", "done"];

/** @param {string} pointer The key that a value is under, or that its list is. */
export const keyOf = (pointer) =>
  pointer
    .replace(/(\/\d+)+$/, "")
    .split("/")
    .pop() ?? "";

/** @param {Table} table Format 1 has `tasks`. */
export const modesKeyOf = ({ rules }) => (rules?.tasks?.length > 0 ? "tasks" : "modes");

/** @type {(list: unknown) => string[]} */
export const idsIn = (list) => (Array.isArray(list) ? list.flatMap((item) => item?.id ?? []) : []);

/**
 * Puts what `change` returns in place of each piece of text in some JSON.
 * @type {(json: any, change: (text: string, key: string) => string, key?: string) => any}
 */
function mapTexts(json, change, key = "") {
  if (typeof json === "string") return change(json, key);
  if (typeof json !== "object" || !json) return json;
  for (const [own, value] of Object.entries(json))
    json[own] = mapTexts(value, change, Array.isArray(json) ? key : own);
  return json;
}

/** @type {(table: Table, sort: "parts" | "modes" | "bosses", names: Map<string, string>) => void} */
export function rename(table, sort, names) {
  const keys = { parts: Object.keys(PART_KEYS), modes: MODE_KEYS, bosses: ["boss"] }[sort];
  mapTexts(
    [table.rules, table.art],
    (text, key) => (keys.includes(key) && names.get(text)) || text,
  );
}

/** @param {string} pointer Which parts can be named there, if it names one. */
export function partsFor(pointer) {
  const key = keyOf(pointer);
  if (pointer.startsWith("/art")) return key === "part" ? ofType("character") : undefined;
  if (/^\/rules\/(picks\/\d+\/parts|bosses\/\d+\/(body\/\d+\/)?part)/.test(pointer)) return isSpare;
  return pointer.startsWith("/rules") ? PART_KEYS[key] : undefined;
}

/** @type {(editor: Editor, canBe: (entry: Entry) => boolean) => string[]} */
export function partIds({ work, validation }, canBe) {
  const entryOf = (/** @type {{ entry: number }} */ { entry }) => work.table.parts[entry];
  const named = validation.parts.filter(
    (part) => entryOf(part) && !part.id.includes("#") && canBe(entryOf(part)),
  );
  const isScenery = (/** @type {{ entry: number }} */ part) =>
    Number(SCENERY.includes(entryOf(part).type));
  return named.sort((a, b) => isScenery(a) - isScenery(b)).map(({ id }) => id);
}

/** @param {Table} table Those that some action counts. */
function ownCounters(table) {
  /** @type {Set<string>} */
  const names = new Set();
  mapTexts(table.rules, (text, key) => {
    if (key === "count") names.add(text);
    return text;
  });
  return [...names];
}

/**
 * All that some text can be, if it has to be the name of something.
 * @type {(editor: Editor, schema: Schema, pointer: string) => string[] | undefined}
 */
export function choicesFor(editor, schema, pointer) {
  const { table } = editor.work;
  const key = keyOf(pointer);
  const isInMode = /^\/rules\/(modes|tasks)\//.test(pointer);
  if (schema.name === "Trigger") {
    const fits = (/** @type {string} */ name) =>
      isForMode(table.mode, `"${name}"`) && (isInMode || !MODES_OWN_TRIGGERS.includes(name));
    return schema.enum.filter(fits);
  }
  if (schema.name === "Counter") {
    const canBeGames = key === "counter" || /\/(rules|always)\/\d+\/per$/.test(pointer);
    return [...ownCounters(table), ...(canBeGames ? vocabulary().gauges : [])];
  }
  if (schema.name === "Picture" || /\/(image|images\/\w+)\/(name|frames\/\d+)$/.test(pointer))
    return editor.images.names();
  if (schema.type !== "string") return schema.enum;
  if (/^\/theme\/(music|lift)$/.test(pointer)) {
    const { manifest } = editor.resources;
    const effects = [...manifest.group("sounds"), ...manifest.group("voices")];
    return [...manifest.entries.values()]
      .filter((it) => it.type === "sound" && !effects.includes(it))
      .map(({ name }) => name);
  }
  if (schema.name === "Link" && MODE_KEYS.includes(key))
    return idsIn(table.rules?.[modesKeyOf(table)]);
  if (key === "boss") return idsIn(table.rules?.bosses);
  const canBe = partsFor(pointer);
  if (!canBe) return schema.enum;
  if (key !== "on") return partIds(editor, canBe);
  const isOwned = isInMode || pointer.startsWith("/rules/picks");
  return [...partIds(editor, canBe), ...(isOwned ? ["this"] : []), ...vocabulary().groups];
}
