// Checks what a caller passes, before it reaches the wasm.

import { requireEngine } from "./engine.js";

/** @type {(text: unknown, complaint: string) => void} */
export function checkText(text, complaint) {
  requireEngine();
  if (typeof text !== "string") throw new TypeError(complaint);
}

/**
 * A copy with nothing in it but numbers, so that none of the caller's code runs inside the wasm.
 * A value of any other kind becomes text, which the engine refuses by its key.
 * @type {(value: unknown, depth: number) => unknown}
 */
export function plainCopy(value, depth) {
  if (value === undefined || typeof value === "number") return value;
  if (depth === 0 || typeof value !== "object" || !value || Array.isArray(value)) return "";
  const entries = Object.entries(value).map(([key, it]) => [key, plainCopy(it, depth - 1)]);
  return Object.fromEntries(entries);
}
