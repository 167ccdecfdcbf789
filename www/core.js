// `danzhu/core`: the npm package without the stock game's files, which a bundler would copy.
// Whatever is exported here has to keep working in every later release.

import { mountGame } from "./hosts/mount.js";

export { init } from "./engine.js";
export { Game } from "./game.js";
export * from "./types.js";
export { verify } from "./verify.js";

/**
 * Puts your own game in an element, which it fills. An element with no height gets a phone's shape.
 * @param {HTMLElement} element
 * @param {import("./types.js").MountOptions & { resourceRoot: string | URL }} options
 * @returns {Promise<import("./types.js").Player>}
 */
export function mount(element, options) {
  return mountGame(element, options ?? {});
}
