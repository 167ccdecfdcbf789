// Keeps default.res.json in step with the files in a game's folder. What a person has written in it stays.

import { readFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { hasComments, rewrite } from "../www/commented-json.js";
import { Manifest } from "../www/manifest.js";
import { readSheet } from "../www/sprite-sheet.js";
import { engine, readJson, VOCABULARY } from "./engine.js";
import { isFile, listFiles, pathOfUrl, writeFile } from "./files.js";

/** @import { Entry } from "../www/manifest.js" */

export const MANIFEST = "default.res.json";
/** The type of the files in each folder, by their extensions. */
export const FOLDERS = {
  tables: { json: /\.json$/i },
  archive: { json: /\.json$/i },
  lang: { json: /\.json$/i },
  images: { image: /\.(png|jpe?g|gif|webp)$/i, sheet: /\.json$/i },
  audio: { sound: /\.(mp3|wav|m4a|aac|ogg)$/i },
  fonts: { ttf: /\.(ttf|otf|woff2?)$/i },
};
const OWN_FILES = ["games.json", "config.json", "daily-plan.json", "rewards.json"];

/** @param {string} path */
const toUrl = (path) => path.replace(/[%#?]/g, encodeURIComponent);

/** @type {(path: string, type: string) => string} As Egret names them. The game asks for every sound as an mp3. */
function nameOf(path, type) {
  const [folder] = path.split("/");
  const prefix = folder === "lang" || folder === "archive" ? `${folder}-` : "";
  const extension = type === "sound" ? "mp3" : extname(path).slice(1).toLowerCase();
  return `${prefix}${basename(path, extname(path)).replace(/[.,]/g, "_")}_${extension}`;
}

/** @type {(root: string) => Entry[]} One for each file that is where the kit looks. */
export function findResources(root) {
  const own = OWN_FILES.filter((path) => isFile(join(root, path))).map((path) => [path, "json"]);
  const others = Object.entries(FOLDERS).flatMap(([folder, types]) =>
    listFiles(join(root, folder)).flatMap((name) => {
      const type = Object.entries(types).find(([, pattern]) => pattern.test(name))?.[0];
      return type ? [[`${folder}/${name}`, type]] : [];
    }),
  );
  return [...own, ...others].map(([path, type]) => ({
    name: nameOf(path, type),
    type,
    url: toUrl(path),
  }));
}

/** @type {(root: string, entry: Entry) => ReturnType<typeof readSheet>} */
export const openSheet = (root, { url }) =>
  readSheet(readJson(join(root, pathOfUrl(url) ?? url)), url);

/** @type {(groups: any[], entries: Entry[]) => object[]} */
function regroup(groups, entries) {
  const manifest = new Manifest({ resources: entries });
  const names = entries.map(({ name }) => name);
  const isVoice = (/** @type {string} */ name) =>
    VOCABULARY.effects.some(
      (effect) =>
        name.endsWith(`-${effect}`) && names.includes(name.replace(`-${effect}`, "_json")),
    );
  const wanted = {
    preload: ["games_json", "config_json"],
    sounds: VOCABULARY.effects,
    voices: names.filter(isVoice),
  };
  const missing = Object.keys(wanted).filter(
    (name) => !groups.some((group) => group.name === name),
  );
  return [...groups, ...missing.map((name) => ({ name }))].map((group) => {
    const listed = String(group.keys ?? "")
      .split(",")
      .map((key) => key.trim());
    const keys = new Set([...listed, ...(Reflect.get(wanted, group.name) ?? [])]);
    return { ...group, keys: [...keys].filter((key) => manifest.find(key)).join() };
  });
}

/** @param {{ groups: object[], resources: object[] }} json One entry to a line. */
export function manifestText(json) {
  const list = (/** @type {unknown} */ items) =>
    Array.isArray(items)
      ? `[\n${items.map((item) => `    ${JSON.stringify(item)}`).join(",\n")}\n  ]`
      : JSON.stringify(items);
  const lines = Object.entries(json).map(
    ([key, items]) => `  ${JSON.stringify(key)}: ${list(items)}`,
  );
  return `{\n${lines.join(",\n")}\n}\n`;
}

/**
 * Writes the manifest if it is out of step. Returns it, without the entries whose files are gone.
 * @type {(root: string, complain: (file: string, message: unknown) => void) => { groups: object[], resources: Entry[] }}
 */
export function keepManifest(root, complain) {
  const path = join(root, MANIFEST);
  const old = isFile(path) ? readJson(path) : {};
  const listed = [...new Manifest(old).entries.values()];
  const exists = (/** @type {Entry} */ { url }) => {
    const file = pathOfUrl(url);
    return file === undefined || isFile(join(root, file));
  };
  const entries = listed.filter(exists).map((entry) => ({ ...entry }));
  const taken = new Set(entries.map(({ url }) => pathOfUrl(url)));
  const fresh = findResources(root).filter(({ url }) => !taken.has(pathOfUrl(url)));

  for (const entry of [...entries, ...fresh].filter(
    ({ type, url }) => type === "sheet" && pathOfUrl(url),
  )) {
    try {
      const { frames, imageUrl } = openSheet(root, entry);
      entry.subkeys = [...frames.keys()].join();
      taken.add(pathOfUrl(imageUrl));
    } catch (error) {
      complain(entry.url, error);
    }
  }
  for (const entry of fresh.filter(({ url }) => !taken.has(pathOfUrl(url)))) {
    const twin = entries.find(({ name }) => name === entry.name);
    if (twin)
      complain(entry.url, `it would be called "${entry.name}", as ${twin.url} is: rename one`);
    else entries.push(entry);
  }

  const json = { ...old, groups: regroup(old.groups ?? [], entries), resources: entries };
  // Loop points are a person's work, so they outlast a file that is moved away for a while.
  const waiting = listed.filter(
    (entry) => entry.loop && !entries.some(({ name }) => name === entry.name),
  );
  const written = { ...json, resources: [...entries, ...waiting] };
  if (JSON.stringify(written) !== JSON.stringify(old)) {
    const text = isFile(path) ? engine.textOf(readFileSync(path)) : "";
    writeFile(path, hasComments(text) ? rewrite(text, written) : manifestText(written));
  }
  return json;
}
