// Reads Egret's default.res.json. Real ones are untidy, and nothing merely untidy is an error.

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {string} type
 * @property {string} url Relative to the manifest.
 * @property {string} [subkeys]
 * @property {[number, number]} [loop] For music: where the loop starts and ends, in seconds.
 */

export class Manifest {
  /** @param {string} text */
  constructor(text) {
    const json = JSON.parse(text.replace(/^\uFEFF/, ""));
    if (!json || typeof json !== "object" || Array.isArray(json))
      throw new Error("expected an object");
    /** @type {Map<string, Entry>} */
    this.entries = new Map();
    /** @type {Map<string, string[]>} */
    this.groups = new Map();

    for (const [index, entry] of listIn(json, "resources").entries()) {
      const missing = ["name", "type", "url"].find((key) => typeof entry?.[key] !== "string");
      if (missing) throw new Error(`resources[${index}]: expected a \`${missing}\` that is text`);
      this.entries.set(entry.name, entry);
    }
    for (const group of listIn(json, "groups")) {
      this.groups.set(group?.name, [
        ...(this.groups.get(group?.name) ?? []),
        ...split(group?.keys),
      ]);
    }
  }

  /**
   * The entry with this name, or the sheet that has it as a subkey.
   * @param {string} key
   */
  find(key) {
    const holds = (/** @type {Entry} */ entry) =>
      split(entry.subkeys).some((sub) => key === sub || key === `${entry.name}.${sub}`);
    return this.entries.get(key) ?? [...this.entries.values()].find(holds);
  }

  /**
   * A group's entries, each once. Keys that name nothing are passed over.
   * @param {string} name
   * @returns {Entry[]}
   */
  group(name) {
    return [...new Set((this.groups.get(name) ?? []).flatMap((key) => this.find(key) ?? []))];
  }
}

/** @type {(json: Record<string, unknown>, key: string) => any[]} */
function listIn(json, key) {
  const list = json[key] ?? [];
  if (!Array.isArray(list)) throw new Error(`${key}: expected a list`);
  return list;
}

/** @param {unknown} keys */
function split(keys) {
  return String(keys ?? "")
    .split(",")
    .map((key) => key.trim())
    .filter(Boolean);
}
