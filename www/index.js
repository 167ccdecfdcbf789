// The npm package. Whatever is exported here has to keep working in every later release.

import { locateDefault } from "./default-resources.js";
import { mountGame } from "./hosts/mount.js";

export * from "./core.js";

/**
 * Puts the game in an element, which it fills. An element with no height gets a phone's shape.
 * @param {HTMLElement} element
 * @param {import("./types.js").MountOptions} [options]
 * @returns {Promise<import("./types.js").Player>}
 */
export function mount(element, options = {}) {
  return mountGame(element, options, locateDefault);
}
