// The npm package. Whatever is exported here has to keep working in every later release.

export { init } from "./engine.js";
export { Game } from "./game.js";
export { mount } from "./hosts/mount.js";
export { verify } from "./verify.js";

/** @typedef {import("./types.js").GameEvent} GameEvent */
/** @typedef {import("./types.js").Snapshot} Snapshot */
/** @typedef {import("./types.js").Player} Player */
/** @typedef {import("./types.js").Publisher} Publisher */
