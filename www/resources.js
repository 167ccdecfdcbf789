// Loads what the manifest lists, by group: four files at a time, each tried three more times.

import { LoadQueue } from "./load-queue.js";
import { Manifest } from "./manifest.js";
import { cutOut, readSheet } from "./sprite-sheet.js";
import { withRetries } from "./waiting.js";

/** @import { Entry } from "./manifest.js" */

const MANIFEST = "default.res.json";

/** @typedef {Pick<import("./hosts/host.js").Host, "readBytes" | "readImage" | "createCanvas">} Reader */
/** @typedef {import("./hosts/host.js").Speaker["add"]} AddSound */
/** @typedef {(bytes: Uint8Array) => Promise<string>} Tidy Turns a file as people save them into JSON. */

export class Resources {
  /**
   * @param {Reader} reader
   * @param {AddSound} addSound
   * @param {Tidy} tidy
   */
  static async open(reader, addSound, tidy) {
    const manifest = await withRetries(MANIFEST, async () => {
      const bytes = new Uint8Array(await reader.readBytes(MANIFEST));
      return new Manifest(await parseJson(bytes, tidy));
    });
    return new Resources(manifest, reader, addSound, tidy);
  }

  /**
   * @param {Manifest} manifest
   * @param {Reader} reader
   * @param {AddSound} addSound
   * @param {Tidy} tidy
   */
  constructor(manifest, reader, addSound, tidy) {
    this.manifest = manifest;
    this.reader = reader;
    /** @type {Map<string, ReturnType<typeof readSheet> & { image: CanvasImageSource }>} */
    this.sheets = new Map();
    /** @type {Map<string, Uint8Array>} JSON stays bytes: the engine reads it. */
    this.files = new Map();
    /** @type {Map<string, CanvasImageSource>} */
    this.images = new Map();
    /** @type {Map<string, Promise<unknown>>} Every load that has been begun and has not failed. */
    this.loads = new Map();
    this.queue = new LoadQueue();
    /** @param {Entry} entry */
    const file = async ({ name, url }) =>
      this.files.set(name, new Uint8Array(await reader.readBytes(url)));
    /** @type {Map<string, (entry: Entry) => Promise<unknown>>} */
    this.loaders = new Map(
      Object.entries({
        json: file,
        text: file,
        image: async (/** @type {Entry} */ { name, url }) =>
          this.images.set(name, await reader.readImage(url)),
        sheet: async (/** @type {Entry} */ { name, url }) => {
          const json = await parseJson(new Uint8Array(await reader.readBytes(url)), tidy);
          const sheet = readSheet(json, url);
          this.sheets.set(name, { ...sheet, image: await reader.readImage(sheet.imageUrl) });
        },
        sound: (/** @type {Entry} */ entry) => addSound(entry, () => reader.readBytes(entry.url)),
      }),
    );
  }

  /**
   * Loads something that the game cannot do without. An image has no bytes.
   * @param {string} name
   */
  async need(name) {
    const entry = this.manifest.find(name);
    if (!entry) throw new Error(`${MANIFEST} has no resource named "${name}"`);
    if (entry.type === "sound" || !this.loaders.has(entry.type))
      throw new Error(
        `${MANIFEST}: expected "${name}" to have the type json or image, found "${entry.type}"`,
      );
    await this.loadOnce(entry);
    if (entry.type === "sheet" && !this.images.has(name)) this.cutFrom(entry, name);
    return { url: entry.url, bytes: this.files.get(entry.name) ?? new Uint8Array() };
  }

  /** @type {(entry: Entry, name: string) => void} */
  cutFrom(entry, name) {
    const sheet = this.sheets.get(entry.name);
    const frame = sheet?.frames.get(name) ?? sheet?.frames.get(name.slice(entry.name.length + 1));
    if (!sheet || !frame) throw new Error(`${entry.url} has no frame named "${name}"`);
    this.images.set(name, cutOut(sheet.image, frame, this.reader.createCanvas()));
  }

  /**
   * Begins to load something that may be wanted, if there is such a thing.
   * @param {string} name
   */
  prefetch(name) {
    const entry = this.manifest.find(name);
    if (entry) this.load([entry]);
  }

  /**
   * Any of them, such as a sound, may fail and leave the game playable.
   * @param {Entry[]} entries
   * @param {(share: number) => void} [onProgress]
   */
  async load(entries, onProgress) {
    const wanted = entries.filter(({ type }) => this.loaders.has(type));
    let done = 0;
    await Promise.all(
      wanted.map(async (entry) => {
        await this.loadOnce(entry).catch((error) => console.warn(String(error)));
        onProgress?.(++done / wanted.length);
      }),
    );
  }

  /** @param {Entry} entry */
  loadOnce(entry) {
    const begun = this.loads.get(entry.name);
    if (begun) return begun;
    const attempt = async () => this.loaders.get(entry.type)?.(entry);
    // Each try queues afresh, so a file that stalls holds nothing up for long.
    const load = withRetries(entry.url, () => this.queue.run(entry.type === "sound", attempt));
    this.loads.set(entry.name, load);
    load.catch(() => this.forget(entry.name));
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
 * Plain JSON needs no engine, so what it names can load while the engine does.
 * @type {(bytes: Uint8Array, tidy: Tidy) => Promise<any>}
 */
export async function parseJson(bytes, tidy) {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    // Many servers answer any unknown address with their front page.
    if (bytes[0] === "<".charCodeAt(0))
      throw new Error("expected JSON, and found a web page: is its address right?");
    return JSON.parse(await tidy(bytes));
  }
}
