// The game inside an element of someone else's page.

import { locateDefault } from "../default-resources.js";
import { startPlayer } from "../player.js";
import { checkRenderer } from "../screen.js";
import { checkScaleMode } from "../stage.js";
import { createBrowserHost, locateIn } from "./browser.js";

/** @import { MountOptions, Player } from "../types.js" */

const OPTIONS = ["table", "resourceRoot", "locale", "scaleMode", "renderer", "publisher"];

/**
 * Puts the game in an element, which it fills. An element with no height gets a phone's shape.
 * @param {HTMLElement} element
 * @param {MountOptions} [options]
 * @returns {Promise<Player>}
 */
export async function mount(element, options = {}) {
  const { table, resourceRoot, locale } = options;
  const unknown = Object.keys(options).find((key) => !OPTIONS.includes(key));
  if (typeof element?.append !== "function")
    throw new TypeError("mount: expected an element to put the game in");
  if (unknown)
    throw new Error(`mount: unknown option "${unknown}", expected one of ${OPTIONS.join(", ")}`);
  if (locale !== undefined && !/^(en|zh)([-_]|$)/i.test(locale))
    throw new Error(`locale: expected "en" or "zh-CN", found "${locale}"`);
  const scaleMode = checkScaleMode(options.scaleMode);
  const renderer = checkRenderer(options.renderer);
  const given = options.publisher;
  const publisher = typeof given === "function" ? given : given?.default;
  if (given !== undefined && typeof publisher !== "function")
    throw new TypeError("publisher: expected a function, or a module that has one as its default");

  const locate = resourceRoot === undefined ? locateDefault : locateIn(String(resourceRoot));
  const host = createBrowserHost(element, { locate, isWholePage: false, language: locale });
  if (publisher) host.publishers = () => [publisher];
  try {
    return (await startPlayer(host, { table, scaleMode, renderer })).player;
  } catch (error) {
    host.destroy();
    throw error;
  }
}
