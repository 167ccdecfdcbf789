// What the build puts in this file's place, from mini-games.json and games.json.

/** @import { Publisher } from "../../types.js" */
/** @import { Settings } from "../../publishers/mini-game.js" */

/** @type {Settings} */
export const settings = { appid: "" };

/** @type {((player: Parameters<Publisher>[0], settings: Settings, host: import("../host.js").Host) => ReturnType<Publisher>) | undefined} */
export const hostPublisher = undefined;

/** @type {(() => Promise<{ default: Publisher }>)[]} A module that throws as it loads stops only itself. */
export const modules = [];

/** @type {{ name: string, root: string }[]} */
export const subpackages = [];
