// The images that a table can name: the game's own, and those dropped in, which the browser keeps.

import { createStore, entries, set } from "idb-keyval";
import { say } from "./words.js";

/** @import { Resources } from "../resources.js" */

const LONGEST_SIDE = 4096;
const MOST_MEGABYTES = 20;
const EXTENSIONS = /** @type {Record<string, string>} */ ({
  "image/png": "png",
  "image/jpeg": "jpg",
});

/** @param {Blob} file */
async function decode(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await image.decode().catch(() => Promise.reject(new Error(say("This image cannot be read."))));
  return image;
}

/** It is also what the engine's painter needs. */
export class Images {
  fontFamily = "system-ui, sans-serif";
  /** @type {Map<string, { file: Blob, image: HTMLImageElement }>} By name. */
  dropped = new Map();
  /** @type {Set<string>} Those of the game's that have been asked for. */
  asked = new Set();
  store = createStore("danzhu-editor", "images");

  /**
   * @param {Resources} resources
   * @param {() => void} onArrival
   */
  constructor(resources, onArrival) {
    this.resources = resources;
    this.onArrival = onArrival;
  }

  /** Where storage is denied there are none. */
  async loadDropped() {
    for (const [name, file] of await entries(this.store).catch(() => []))
      this.dropped.set(String(name), { file, image: await decode(file) });
    this.onArrival();
  }

  /** @param {string} name One of the game's is fetched when it is first asked for. */
  image(name) {
    if (this.dropped.has(name)) return this.dropped.get(name)?.image;
    if (!this.asked.has(name)) this.resources.need(name).then(this.onArrival, () => {});
    this.asked.add(name);
    return this.resources.images.get(name);
  }

  names() {
    const { entries, sheets } = this.resources.manifest;
    const own = [...entries.values()].filter(
      ({ type, name }) => type === "image" && !name.startsWith("icon-"),
    );
    return [...new Set([...this.dropped.keys(), ...own.map(({ name }) => name), ...sheets.keys()])];
  }

  /** @param {string} tableText The dropped ones that it names, each with the path that it belongs at. */
  usedBy(tableText) {
    const used = [...this.dropped].filter(([name]) => tableText.includes(JSON.stringify(name)));
    return used.map(([name, { file }]) => ({
      path: `images/${name.replace(/_(\w{3})$/, ".$1")}`,
      file,
    }));
  }

  /**
   * It replaces one of the same name that this table has, and no other table's.
   * @type {(file: File, tableText: string) => Promise<{ name: string, image: HTMLImageElement, isKept: boolean }>}
   */
  async add(file, tableText) {
    const extension = EXTENSIONS[file.type];
    if (!extension)
      throw new Error(say("An image has to be a PNG or a JPEG, which every host takes."));
    const image = file.size <= MOST_MEGABYTES * 2 ** 20 && (await decode(file));
    if (!image || Math.max(image.width, image.height) > LONGEST_SIDE)
      throw new Error(
        say("An image may have {0} MB, and {1} pixels on a side.", MOST_MEGABYTES, LONGEST_SIDE),
      );
    const stem = file.name.replace(/\.\w+$/, "").replace(/[^\p{L}\p{N}_-]/gu, "_");
    const isOthers = (/** @type {string} */ name) =>
      this.names().includes(name) &&
      !tableText.includes(JSON.stringify(name)) &&
      this.dropped.get(name)?.file.size !== file.size;
    let name = `${stem}_${extension}`;
    for (let number = 2; isOthers(name); number++) name = `${stem}-${number}_${extension}`;
    // A copy, since a File goes stale when its file is saved again.
    const copy = new Blob([await file.arrayBuffer()], { type: file.type });
    this.dropped.set(name, { file: copy, image });
    const isKept = await set(name, copy, this.store).then(
      () => true,
      () => false,
    );
    this.onArrival();
    return { name, image, isKept };
  }
}
