// Loads what the manifest lists, by group: four files at a time, each tried three more times.

import { Manifest } from "./manifest.js";

/** @import { Entry } from "./manifest.js" */

const MANIFEST = "default.res.json";
const AT_ONCE = 4;
const RETRIES = 3;

/** @typedef {Pick<import("./hosts/host.js").Host, "readText" | "readBytes" | "readImage">} Reader */
/** @typedef {import("./hosts/host.js").Speaker["add"]} AddSound */

export class Resources {
  /** @type {(reader: Reader, addSound: AddSound) => Promise<Resources>} */
  static async open(reader, addSound) {
    const manifest = await persist(
      MANIFEST,
      async () => new Manifest(await reader.readText(MANIFEST)),
    );
    return new Resources(manifest, reader, addSound);
  }

  /**
   * @param {Manifest} manifest
   * @param {Reader} reader
   * @param {AddSound} addSound
   */
  constructor(manifest, reader, addSound) {
    this.manifest = manifest;
    /** @type {Map<string, unknown>} */
    this.loaded = new Map();
    /** @type {Map<string, Promise<void>>} Every load that has been begun and has not failed. */
    this.loads = new Map();
    /** @type {Promise<unknown>[]} The last load in each of the lanes that run side by side. */
    this.lanes = Array(AT_ONCE).fill(Promise.resolve());
    /** @type {Record<string, (entry: Entry) => Promise<unknown>>} JSON stays text: the engine parses it. */
    this.loaders = {
      json: ({ url }) => reader.readText(url),
      text: ({ url }) => reader.readText(url),
      image: ({ url }) => reader.readImage(url),
      sound: (entry) => addSound(entry, () => reader.readBytes(entry.url)),
    };
  }

  /**
   * The entry for something that the game cannot do without.
   * @param {string} name
   */
  need(name) {
    const entry = this.manifest.find(name);
    if (!entry) throw new Error(`${MANIFEST} has no resource named "${name}"`);
    return entry;
  }

  /** @param {Entry} entry One that has been loaded as `json` or `text`. */
  text(entry) {
    const text = this.loaded.get(entry.name);
    if (typeof text !== "string")
      throw new Error(`${MANIFEST}: expected "${entry.name}" to have the type json`);
    return text;
  }

  /**
   * Fails if one of `needed` does. The others, such as sounds, may fail and leave the game playable.
   * @param {Entry[]} entries
   * @param {{ needed?: Entry[], onProgress?: (share: number) => void }} [options]
   */
  async load(entries, { needed = [], onProgress } = {}) {
    const wanted = [...new Set([...needed, ...entries])].filter((entry) =>
      Object.keys(this.loaders).includes(entry.type),
    );
    let done = 0;
    const results = wanted.map(async (entry) => {
      const error = await this.loadOnce(entry).then(
        () => undefined,
        (error) => error,
      );
      onProgress?.(++done / wanted.length);
      if (error && !needed.includes(entry)) console.warn(String(error));
      return needed.includes(entry) ? error : undefined;
    });
    const failure = (await Promise.all(results)).find(Boolean);
    if (failure) throw failure;
  }

  /** @param {Entry} entry */
  loadOnce(entry) {
    const begun = this.loads.get(entry.name);
    if (begun) return begun;
    const load = Promise.resolve(this.lanes.shift()).then(async () => {
      this.loaded.set(entry.name, await persist(entry.url, () => this.loaders[entry.type](entry)));
    });
    this.loads.set(entry.name, load);
    this.lanes.push(load.catch(() => this.forget(entry.name)));
    return load;
  }

  /**
   * Makes the next load of it fetch it again.
   * @param {string} name
   */
  forget(name) {
    this.loads.delete(name);
  }
}

/**
 * @template T
 * @param {string} url For the error.
 * @param {() => Promise<T>} attempt
 * @returns {Promise<T>}
 */
async function persist(url, attempt) {
  for (let retries = RETRIES; ; retries--) {
    try {
      return await attempt();
    } catch (cause) {
      if (retries === 0)
        throw new Error(`Could not load ${url}: ${cause instanceof Error ? cause.message : cause}`);
    }
  }
}
