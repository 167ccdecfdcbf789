// Loads what the manifest lists, by group: four files at a time, each tried three more times.

import { LoadQueue } from "./load-queue.js";
import { Manifest } from "./manifest.js";
import { withRetries } from "./waiting.js";

/** @import { Entry } from "./manifest.js" */

const MANIFEST = "default.res.json";

/** @typedef {Pick<import("./hosts/host.js").Host, "readBytes" | "readImage">} Reader */
/** @typedef {import("./hosts/host.js").Speaker["add"]} AddSound */

export class Resources {
  /**
   * @param {Reader} reader
   * @param {AddSound} addSound
   * @param {(bytes: Uint8Array) => Promise<string>} tidy Turns a file as people save them into JSON.
   */
  static async open(reader, addSound, tidy) {
    const manifest = await withRetries(MANIFEST, async () => {
      const bytes = new Uint8Array(await reader.readBytes(MANIFEST));
      return new Manifest(parsePlain(bytes) ?? JSON.parse(await tidy(bytes)));
    });
    return new Resources(manifest, reader, addSound);
  }

  /**
   * @param {Manifest} manifest
   * @param {Reader} reader
   * @param {AddSound} addSound
   */
  constructor(manifest, reader, addSound) {
    this.manifest = manifest;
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
    return { url: entry.url, bytes: this.files.get(entry.name) ?? new Uint8Array() };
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
 * A manifest in plain ASCII JSON needs no engine, so its files can load while the engine does.
 * @param {Uint8Array} bytes
 */
function parsePlain(bytes) {
  try {
    const isPlain = bytes.length < 50_000 && bytes.every((byte) => byte < 128);
    return isPlain ? JSON.parse(Reflect.apply(String.fromCharCode, undefined, bytes)) : undefined;
  } catch {
    return undefined;
  }
}
