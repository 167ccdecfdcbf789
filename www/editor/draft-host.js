// A host for the real game inside the editor. It has the dropped images, and it stores and sends nothing.

import { tidyJson } from "../../pkg/danzhu.js";
import { createBrowserHost, locateIn } from "../hosts/browser.js";
import { language } from "./words.js";

/** @import { Images } from "./images.js" */

export const DRAFT_ID = "editor-draft";

/**
 * @param {HTMLElement} element
 * @param {Images} images
 * @param {{ text?: string, games?: object }} served The table that is `DRAFT_ID`, and keys to change in games.json.
 */
export function createDraftHost(element, images, { text = "", games }) {
  const host = createBrowserHost(element, {
    locate: locateIn("../resource/"),
    isWholePage: false,
    language,
  });
  const { readBytes, readImage } = host;
  const extras = [
    { name: `${DRAFT_ID}_json`, type: "json", url: DRAFT_ID },
    ...[...images.dropped.keys()].map((name) => ({ name, type: "image", url: name })),
  ];
  /** @type {Record<string, (json: any) => unknown>} */
  const changes = {
    "default.res.json": (json) => ({ ...json, resources: [...json.resources, ...extras] }),
    "games.json": (json) => ({ ...json, notice: [], publisher: [], leaderboard: null, ...games }),
  };
  host.readBytes = async (url) => {
    if (url !== DRAFT_ID && !changes[url]) return readBytes(url);
    const served =
      url === DRAFT_ID
        ? text
        : JSON.stringify(changes[url](JSON.parse(tidyJson(new Uint8Array(await readBytes(url))))));
    return new TextEncoder().encode(served).buffer;
  };
  host.readImage = async (url) => images.dropped.get(url)?.image ?? readImage(url);
  const stored = new Map();
  return Object.assign(host, {
    keys: () => [...stored.keys()],
    load: stored.get.bind(stored),
    store: stored.set.bind(stored),
  });
}
