// The editor's types. This file has no code.

/**
 * @typedef {[number, number]} Point
 * @typedef {{ min: Point, max: Point }} Box
 * @typedef {Record<string, any>} Entry One item of a table's `parts` or `art`, as the file has it.
 * @typedef {Record<string, any> & { parts: Entry[] }} Table The file, as it will be saved.
 * @typedef {Record<string, any>} Schema Part of the JSON Schema of tables.
 * @typedef {{ message: string, pointer: string }} Mistake `pointer` is a JSON Pointer.
 * @typedef {"parts" | "art"} List The key of the list that is being worked on.
 * @typedef {{ config: Uint8Array, games: Uint8Array }} GameFiles config.json and games.json.
 *
 * @typedef {object} Drag What a press on the board goes on to do.
 * @property {(to: Point) => void} move Takes each new place of the pointer, on the table.
 * @property {() => void} [click] In place of that, if the pointer is lifted where it went down.
 *
 * @typedef {object} Tool What the next press on the board will do.
 * @property {string} name
 * @property {string} advice
 * @property {(from: Point, event: PointerEvent) => Drag | undefined} press
 */

/**
 * As in src/lab/shots.rs and src/lab/rule_watch.rs.
 * @typedef {{ flights: Point[][], shots: { part: string, rollingMs: number, cradledMs: number, path: Point[] }[] }} ShotFan
 *
 * @typedef {object} RuleWatch
 * @property {{ id: string, made: number, needed: number | null, secondsLeft: number | null, isWaiting: boolean }[]} modes
 * @property {{ list: string, owner: number, index: number, firedAtMs: number | null }[]} rules
 * @property {[string, number][]} counters
 */

/**
 * @typedef {object} Needs What a file names, as in src/wasm/kit.rs.
 * @property {string[]} images
 * @property {string[]} music
 * @property {string[]} tables
 * @property {{ ink: string, paper: string, contrast: number, least: number }[]} faintTexts
 */

export {};
