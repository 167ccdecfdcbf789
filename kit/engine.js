// The engine, in Node. It reads each file just as the game will.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { RUNTIME, WASM_FILE } from "./files.js";

/** @type {typeof import("../pkg/danzhu.js")} */
export const engine = await import(pathToFileURL(join(RUNTIME, "engine.js")).href);
engine.initSync({ module: readFileSync(join(RUNTIME, "editor", WASM_FILE)) });

/** @type {{ effects: string[], texts: string[] }} The names of the sounds that the game plays, and of its texts. */
export const VOCABULARY = JSON.parse(readFileSync(join(RUNTIME, "vocabulary.json"), "utf8"));

/** @type {(path: string) => any} It may have been saved in any way that the game takes. */
export const readJson = (path) => JSON.parse(engine.tidyJson(readFileSync(path)));
