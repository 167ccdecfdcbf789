// The editor's types. This file has no code.

/**
 * @typedef {[number, number]} Point
 * @typedef {{ min: Point, max: Point }} Box
 * @typedef {Record<string, any>} Entry One item of a table's `parts`, as the file has it.
 * @typedef {Record<string, any> & { parts: Entry[] }} Table The file, as it will be saved.
 * @typedef {Record<string, any>} Schema Part of the JSON Schema of tables.
 * @typedef {{ message: string, pointer: string }} Mistake `pointer` is a JSON Pointer.
 */

export {};
