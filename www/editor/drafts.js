// Drafts in the browser's storage. Each has a key of its own, so opening one table loses no other.

import { parseCommented } from "../commented-json.js";
import { hasEntries } from "./edits.js";

/** @import { Table } from "./types.js" */

const PREFIX = "danzhu.draft.";
const LATEST = "danzhu.latestDraft";

export const newDraftKey = () => `${PREFIX}${Date.now()}-${Math.random().toString(36).slice(2, 6)}`;

/**
 * Returns whether it was stored.
 * @type {(key: string, text: string) => boolean}
 */
export function storeDraft(key, text) {
  try {
    localStorage.setItem(key, text);
    localStorage.setItem(LATEST, key);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
export function loadDraft(key) {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} key */
export const removeDraft = (key) => localStorage.removeItem(key);

/**
 * The one last worked on is first. One that cannot be read is passed over, and left where it is.
 * @returns {{ key: string, begun: Date, table: Table }[]}
 */
export function listDrafts() {
  /** @param {string} key */
  const read = (key) => {
    try {
      const table = parseCommented(localStorage[key]);
      return hasEntries(table)
        ? [{ key, begun: new Date(Number.parseInt(key.slice(PREFIX.length), 10)), table }]
        : [];
    } catch {
      return [];
    }
  };
  try {
    const keys = Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .sort()
      .reverse();
    return [...new Set([localStorage[LATEST], ...keys])].flatMap(read);
  } catch {
    return [];
  }
}
