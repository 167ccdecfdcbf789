// Reads Egret's default.res.json. Real ones are untidy, and nothing merely untidy is an error.

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {string} type
 * @property {string} url Relative to the manifest.
 * @property {string} [subkeys]
 * @property {string} [soundType]
 * @property {[number, number]} [loop] For music: where the loop starts and ends, in seconds.
 */

export class Manifest {
  /** @param {any} json */
  constructor(json) {
    if (!json || typeof json !== "object" || Array.isArray(json))
      throw new Error("expected an object");
    checkSpelling(json, ["groups", "resources"], "");
    /** @type {Map<string, Entry>} */
    this.entries = new Map();
    /** @type {Map<string, Entry>} By each subkey. */
    this.sheets = new Map();
    /** @type {Map<string, string[]>} */
    this.groups = new Map();

    for (const [index, entry] of listIn(json, "resources").entries()) {
      const missing = ["name", "type", "url"].find((key) => typeof entry?.[key] !== "string");
      if (missing) checkSpelling(entry, [missing], `resources[${index}]: `);
      if (missing) throw new Error(`resources[${index}]: expected a \`${missing}\` that is text`);
      this.entries.set(entry.name, entry);
    }
    // Backwards, so that the first sheet with a subkey has it.
    for (const entry of [...this.entries.values()].reverse())
      for (const sub of split(entry.subkeys)) this.sheets.set(sub, entry);
    for (const [index, group] of listIn(json, "groups").entries()) {
      checkSpelling(group, ["name", "keys"], `groups[${index}]: `);
      this.groups.set(group?.name, [
        ...(this.groups.get(group?.name) ?? []),
        ...split(group?.keys),
      ]);
    }
  }

  /**
   * The entry with this name, or the sheet that has it: as a subkey, or as `sheet.subkey`.
   * @param {string} key
   */
  find(key) {
    const named = this.entries.get(key.split(".")[0]);
    const sheet = named?.type === "sheet" ? named : undefined;
    return this.entries.get(key) ?? this.sheets.get(key) ?? sheet;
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

/**
 * A manifest's URL as a path from the game's own folder: with no query, no `.` and no `..`.
 * @param {string} url
 */
export function packagePath(url) {
  const path = ["resource"];
  // A browser would take `my%20ball.png` for `my ball.png`.
  const plain = url.split(/[?#]/)[0].replace(/(%[\da-f]{2})+/gi, decodeURIComponent);
  for (const step of plain.split(/[/\\]/)) {
    if (step === "..") path.pop();
    else if (step && step !== ".") path.push(step);
  }
  return path.join("/");
}

/**
 * Other tools add keys of their own, so a strange key is an error only if it is nearly a missing one.
 * @type {(json: any, keys: string[], place: string) => void}
 */
function checkSpelling(json, keys, place) {
  /** Two words are a slip apart if dropping a letter from either, or from each, makes them one. */
  const forms = (/** @type {string} */ word) => [
    word,
    ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1)),
  ];
  for (const key of keys.filter((key) => json?.[key] === undefined)) {
    const slip = Object.keys(json ?? {}).find(
      (other) =>
        other.length < 20 && forms(other.toLowerCase()).some((form) => forms(key).includes(form)),
    );
    if (slip) throw new Error(`${place}unknown key \`${slip}\`: did you mean \`${key}\`?`);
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
