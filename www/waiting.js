// Every wait ends: timeouts and retries.

import { describe } from "./errors.js";

/** A download that brings nothing for this long, in ms, has stalled. */
export const STALL_MS = 6000;
/** For work that shows no progress, such as decoding. */
export const SLOW_WORK_MS = 15_000;
const RETRIES = 3;

/**
 * @template T
 * @param {Promise<T>} promise
 * @param {number} ms
 * @returns {Promise<T>}
 */
export function within(promise, ms) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`no answer in ${ms / 1000} s`)), ms);
    promise.then(resolve, reject).then(() => clearTimeout(timer));
  });
}

/**
 * @template T
 * @param {string} url For the error.
 * @param {() => Promise<T>} attempt
 * @returns {Promise<T>}
 */
export async function withRetries(url, attempt) {
  for (let retries = RETRIES; ; retries--) {
    try {
      return await attempt();
    } catch (cause) {
      if (retries === 0) throw new Error(`Could not load ${url}: ${describe(cause)}`);
    }
  }
}
