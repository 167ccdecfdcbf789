// What the kit prints. A file's own words never reach the terminal as control codes.

/** @import { Fault } from "./project.js" */

/** @param {string} text */
export const printable = (text) =>
  text.replace(
    /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** @type {(faults: Fault[], prefix?: string) => number} Each once. Returns how many that was. */
export function printFaults(faults, prefix = "") {
  const lines = new Set(
    faults.map(({ file, message }) => printable(`${prefix}${file}: ${message}`)),
  );
  for (const line of lines) console.log(line);
  return lines.size;
}
