// `danzhu-kit init`: a small game that works, with every file that a studio will want to replace.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Manifest } from "../www/manifest.js";
import { engine, readJson, VOCABULARY } from "./engine.js";
import { KitError, PACKAGE, writeFile } from "./files.js";
import { MANIFEST, manifestText } from "./manifest.js";
import { SETTINGS, TEST_SETTINGS } from "./mini-games.js";
import { ICONS, Project } from "./project.js";
import { phrasesIn } from "./translations.js";

const STOCK = join(PACKAGE, "dist/npm/resource");
const ID = "my-table";
const CHINESE = {
  "My Game": "我的游戏",
  "My Table": "我的球台",
  "Beat your best": "刷新你的纪录",
  "Hit six targets for multiball": "击倒六个靶，开启多球",
  "LEFT BANK": "左靶",
  "RIGHT BANK": "右靶",
};

/** @param {unknown} json */
const toText = (json) => `${JSON.stringify(json, null, 2)}\n`;
/** @param {string} path */
const stock = (path) => readFileSync(join(STOCK, path));

/** @type {(manifest: Manifest, from: string | undefined) => string} */
function tableText(manifest, from) {
  if (from === undefined) return engine.template("pinball");
  const ids = readJson(join(STOCK, "games.json")).games.flatMap((/** @type {any} */ it) =>
    [it.tables ?? [], it.levels ?? []].flat(),
  );
  const named = ids.filter((/** @type {string} */ id) => !/-\d+$/.test(id)).join(", ");
  if (!ids.includes(from))
    throw new KitError(
      `--from: there is no stock table "${from}". There are ${named}, and levels such as pegs-01 and bricks-01.`,
    );
  return stock(manifest.find(`${from}_json`)?.url ?? "")
    .toString()
    .replace(`"id": "${from}"`, `"id": "${ID}"`)
    .replace(/\s*"edition": \d+,/, "");
}

/** @type {(from: string | undefined) => Map<string, string | Uint8Array>} By path. */
function starterFiles(from) {
  const manifest = new Manifest(readJson(join(STOCK, MANIFEST)));
  let text = tableText(manifest, from);
  const { music, lift, background, trim, plastic, highlight, text: ink } = JSON.parse(text).theme;
  /** @type {Map<string, string | Uint8Array>} */
  const files = new Map(["config.json", ...ICONS].map((path) => [path, stock(path)]));
  for (const name of VOCABULARY.effects)
    files.set(`audio/${name.replace("_mp3", ".mp3")}`, stock(manifest.find(name)?.url ?? ""));

  // Only the loop points have to be written down. The kit finds the rest.
  const resources = [];
  for (const [name, stem] of [
    [music, "music"],
    [lift, "music-lift"],
  ]) {
    const entry = name && manifest.find(name);
    if (!entry) continue;
    files.set(`audio/${stem}.mp3`, stock(entry.url));
    resources.push({ ...entry, name: `${stem}_mp3`, url: `audio/${stem}.mp3` });
    text = text.replace(`"${name}"`, `"${stem}_mp3"`);
  }
  const games = {
    title: "My Game",
    languages: [
      { code: "en", name: "English" },
      { code: "zh-CN", name: "简体中文" },
    ],
    theme: { background, trim, plastic, highlight, text: ink },
    hide: ["import"],
    games: [{ name: "My Game", blurb: "Beat your best", cover: ID, tables: [ID] }],
  };
  const chinese = readJson(join(STOCK, "lang/zh-CN.json"));
  const known = { ...chinese.phrases, ...CHINESE };
  const phrases = ["SAVE", ...phrasesIn([games, JSON.parse(text)])].map((it) => [it, known[it]]);
  return files
    .set(`tables/${ID}.json`, text)
    .set("games.json", toText(games))
    .set(
      "lang/en.json",
      toText({
        phrases: Object.fromEntries(phrases.map(([it]) => [it, it])),
        texts: readJson(join(STOCK, "lang/en.json")).texts,
      }),
    )
    .set("lang/zh-CN.json", toText({ phrases: Object.fromEntries(phrases), texts: chinese.texts }))
    .set(SETTINGS, toText(TEST_SETTINGS))
    .set(MANIFEST, manifestText({ groups: [], resources }));
}

/**
 * It writes over nothing.
 * @param {string} folder
 * @param {string} [from] The id of a stock table to start from.
 */
export function init(folder, from) {
  const files = starterFiles(from);
  const taken = [...files.keys()].map((path) => join(folder, path)).find(existsSync);
  if (taken)
    throw new KitError(
      `${taken} is already there, so nothing was written. Choose an empty folder.`,
    );
  for (const [path, contents] of files) writeFile(join(folder, path), contents);
  return new Project(folder);
}
