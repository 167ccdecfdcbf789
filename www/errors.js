// Errors from code that is not ours: a page's listeners, and the host.

/**
 * An error's own words. A mini-game host fails with a plain object.
 * @param {any} error
 * @returns {string}
 */
export const describe = (error) => String(error?.message ?? error?.errMsg ?? error);

/** Each message is reported once, since a host that fails may do so in every frame. */
const reported = new Set();
const MOST_REMEMBERED = 100;

/** @type {(what: string, error: unknown) => void} */
export function report(what, error) {
  const message = `Danzhu: ${what} failed: ${describe(error)}`;
  if (reported.size === MOST_REMEMBERED) reported.clear();
  if (!reported.has(message)) console.error(message, error);
  reported.add(message);
}

/**
 * Runs foreign code. A throw that went up through the wasm would leave it unusable.
 * @template T
 * @param {string} what
 * @param {() => T} work
 * @returns {T | undefined}
 */
export function contain(what, work) {
  try {
    return work();
  } catch (error) {
    report(what, error);
    return undefined;
  }
}
