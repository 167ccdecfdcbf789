// A game's folder: what is in it, which of that the game uses, and what would stop it from playing.

import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { brandOf } from "../www/brand.js";
import { describe } from "../www/errors.js";
import { Manifest } from "../www/manifest.js";
import { PORTALS } from "../www/publishers/portals.js";
import { engine, readJson } from "./engine.js";
import { isFile, KitError, pathOfUrl } from "./files.js";
import { keepManifest, MANIFEST, openSheet } from "./manifest.js";
import { measureImage } from "./media.js";

/** @import { Entry } from "../www/manifest.js" */
/** @import { Needs } from "../www/editor/types.js" */

/** @typedef {{ file: string, message: string }} Fault */
/** @typedef {{ name: string, file: string, path: string, json: any, needs: Needs }} Source A JSON file that the engine has accepted. */

export const ICONS = ["images/icon-192.png", "images/icon-512.png"];
/** These are shipped only if something names them. */
const MEDIA = ["image", "sheet", "sound", "ttf"];

export class Project {
  /** @type {Fault[]} Each would stop the game, or a part of it. */
  faults = [];
  /** @type {Source[]} games.json, the tables, the daily's plan and the rewards. */
  sources = [];
  /** @type {Source[]} */
  tables = [];
  /** @type {Source[]} In the order of games.json. */
  languages = [];
  /** @type {Set<Entry>} */
  used = new Set();
  /** @type {Set<string>} Files to ship that have no entry. */
  extras = new Set();

  /** @param {string} folder It has games.json, or a folder `resource` that has. */
  constructor(folder) {
    this.folder = resolve(folder);
    const isGame = (/** @type {string} */ root) =>
      ["games.json", MANIFEST].some((name) => isFile(join(root, name)));
    const root = [this.folder, join(this.folder, "resource")].find(isGame);
    if (!root)
      throw new KitError(
        `${folder} has no games.json. To start a game there: danzhu-kit init ${folder}`,
      );
    this.root = root;
    try {
      this.manifestJson = keepManifest(root, (file, error) => this.complain(file, error));
    } catch (error) {
      this.complain(MANIFEST, error);
      this.manifestJson = { groups: [], resources: [] };
    }
    this.manifest = new Manifest(this.manifestJson);
    this.games = this.isUnreadable()
      ? undefined
      : this.read("games", "games_json", MANIFEST, "games.json");
    this.brand = brandOf(this.games?.json);
    /** @type {string[]} Portals by name, and modules by path. */
    this.publishers = [this.games?.json.publisher ?? []].flat();
    if (this.games) this.follow(this.games);
  }

  isUnreadable() {
    return this.faults.some(({ file }) => file === MANIFEST);
  }

  /** @type {(file: string, error: unknown) => undefined} */
  complain(file, error) {
    this.faults.push({ file, message: describe(error) });
  }

  /**
   * Notes that the file `by` names a resource.
   * @type {(name: string, types: string[], by: string, wanted: string) => Entry | undefined}
   */
  use(name, types, by, wanted) {
    const entry = this.manifest.find(name);
    if (entry && types.includes(entry.type)) {
      this.used.add(entry);
      return entry;
    }
    if (entry)
      return this.complain(
        by,
        `"${name}" is ${entry.url}, whose type is "${entry.type}" and not "${types[0]}"`,
      );
    if (types.includes("image") && /[._](svg|psd|ai|pdf|heic|tiff?|bmp)$/i.test(name))
      return this.complain(by, `"${name}": an image has to be a PNG or a JPEG`);
    const stem = (/** @type {string} */ text) =>
      text.toLowerCase().replace(/^.*\/|[._]\w{3,5}$/g, "");
    const near = [...this.manifest.entries.values()].find(
      (it) => types.includes(it.type) && stem(it.name) === stem(name),
    );
    return this.complain(
      by,
      `"${name}" is missing: ${near ? `did you mean "${near.name}"?` : `expected ${wanted}`}`,
    );
  }

  /** @type {(kind: string, name: string, by: string, wanted: string) => Source | undefined} */
  read(kind, name, by, wanted) {
    const entry = this.use(name, ["json", "text"], by, wanted);
    const file = entry && pathOfUrl(entry.url);
    if (!file) return undefined;
    const path = join(this.root, file);
    try {
      return {
        name,
        file,
        path,
        needs: engine.inspect(kind, readFileSync(path)),
        json: readJson(path),
      };
    } catch (error) {
      return this.complain(file, error);
    }
  }

  /** @param {Source} games Finds all that it names, and all that those name. */
  follow(games) {
    const { file, json } = games;
    this.config = this.read("config", "config_json", file, "config.json");
    for (const code of this.brand.languages) {
      const language = this.read("language", `lang-${code}_json`, file, `lang/${code}.json`);
      if (language) this.languages.push(language);
    }
    const extras = ["daily", "rewards"].flatMap((kind) =>
      json[kind] ? (this.read(kind, json[kind], file, "a JSON file beside games.json") ?? []) : [],
    );
    /** Tables that are in no list still open by their ids. */
    const wanted = new Map(
      [...this.manifest.entries.values()]
        .filter(({ url }) => /^(tables|archive)\//.test(url))
        .map(({ name }) => [name, file]),
    );
    for (const source of [games, ...extras])
      for (const id of source.needs.tables) wanted.set(`${id}_json`, source.file);
    for (const [name, by] of wanted) {
      const table = this.read("table", name, by, `tables/${name.replace(/_json$/, ".json")}`);
      if (table) this.tables.push(table);
    }
    this.sources = [games, ...extras, ...this.tables];
    for (const source of this.sources) this.followMedia(source);
    const plan = extras.find(({ name }) => name === json.daily);
    if (plan) this.checkTwists(plan);

    if (json.font) this.use(json.font, ["ttf", "font", "bin"], file, `fonts/${fileFor(json.font)}`);
    for (const path of this.modules().filter((path) => !isFile(join(this.root, path))))
      this.complain(file, `publisher: there is no file ${path}, and no portal of that name`);
    for (const entry of [...this.manifest.group("sounds"), ...this.manifest.group("voices")])
      this.used.add(entry);
    for (const entry of this.manifest.entries.values())
      if (!MEDIA.includes(entry.type)) this.used.add(entry);
  }

  /** @param {Source} plan */
  checkTwists({ file, path, needs }) {
    for (const id of new Set(needs.tables)) {
      const blank = this.tables.find(({ name }) => name === `${id}_json`);
      try {
        if (blank) engine.checkTwists(readFileSync(path), id, readFileSync(blank.path));
      } catch (error) {
        this.complain(file, error);
      }
    }
  }

  /** @param {Source} source */
  followMedia({ file, needs }) {
    for (const name of needs.images) {
      const entry = this.use(
        name,
        ["image", "sheet"],
        file,
        `images/${fileFor(name)}, or a sprite sheet that has it`,
      );
      if (entry?.type === "image") this.measure(pathOfUrl(entry.url));
      if (entry?.type === "sheet" && entry.subkeys && pathOfUrl(entry.url))
        this.followSheet(entry, name, file);
    }
    for (const name of needs.music) {
      this.use(name, ["sound"], file, `audio/${fileFor(name)}`);
      const chase = this.manifest.find(name.replace("_mp3", "-chase_mp3"));
      if (chase) this.used.add(chase);
    }
  }

  /** @type {(entry: Entry, name: string, by: string) => void} */
  followSheet(entry, name, by) {
    if (this.faults.some(({ file }) => file === entry.url)) return;
    const { frames, imageUrl } = openSheet(this.root, entry);
    const image = pathOfUrl(imageUrl) ?? imageUrl;
    if (!isFile(join(this.root, image))) this.complain(entry.url, `its image ${image} is missing`);
    else if (!frames.has(name) && !frames.has(name.slice(entry.name.length + 1)))
      this.complain(by, `"${name}" is missing: ${entry.url} has no such frame`);
    else {
      const size = this.measure(image);
      const outside =
        size && [...frames].find(([, { x, y, w, h }]) => x + w > size.width || y + h > size.height);
      if (outside) this.complain(entry.url, `frames.${outside[0]}: it is outside ${image}`);
    }
    this.extras.add(image);
  }

  /** @param {string | undefined} file An image, unless it is on another server. */
  measure(file) {
    if (!file || this.faults.some((fault) => fault.file === file)) return undefined;
    try {
      return measureImage(join(this.root, file));
    } catch (error) {
      return this.complain(file, error);
    }
  }

  /** The tables that games.json does not lead to. */
  unlistedTables() {
    const named = this.sources.flatMap(({ needs }) => needs.tables.map((id) => `${id}_json`));
    return this.tables.filter(({ name }) => !named.includes(name) && !name.startsWith("archive-"));
  }

  /** The paths of the game's own publishers. */
  modules() {
    return this.publishers
      .filter((name) => !PORTALS.includes(name))
      .flatMap((url) => pathOfUrl(url) ?? []);
  }

  /** The manifest of only what the game uses, and the paths of those files. */
  shipped() {
    const resources = this.manifestJson.resources.filter((entry) => this.used.has(entry));
    const files = [...resources.flatMap(({ url }) => pathOfUrl(url) ?? []), ...this.extras];
    return { manifest: { ...this.manifestJson, resources }, files: [...new Set(files)] };
  }
}

/** @param {string} name Such as `cup_png`. */
const fileFor = (name) => name.replace(/_([a-z\d]+)$/, ".$1");
