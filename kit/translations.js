// Finds what a game would say in the wrong language.

import { VOCABULARY } from "./engine.js";

/** @import { Fault, Project, Source } from "./project.js" */

/** The keys whose words a player reads, and those that have none under them. */
const SPOKEN = ["name", "blurb", "tip", "card", "text", "goals", "chapters"];
const SILENT = [
  "theme",
  "art",
  "icon",
  "parts",
  "legend",
  "patterns",
  "body",
  "languages",
  "logo",
  "mascot",
];
const MOST_NAMED = 12;

/** @type {(json: unknown, key?: string) => string[]} */
export function phrasesIn(json, key = "") {
  if (Array.isArray(json)) return json.flatMap((item) => phrasesIn(item, key));
  if (typeof json === "object" && json)
    return Object.entries(json).flatMap(([key, value]) =>
      SILENT.includes(key) ? [] : phrasesIn(value, key),
    );
  if (typeof json !== "string" || !json) return [];
  // A lit shot shows its part's id.
  if (key === "part") return [json.replaceAll("-", " ").toUpperCase()];
  return SPOKEN.includes(key) ? [json] : [];
}

/**
 * Whether a text is still as an earlier language has it. A word or two may well be the same in both.
 * @type {(key: string, language: Source, all: Source[]) => boolean}
 */
function isCopied(key, language, all) {
  const tongue = (/** @type {Source} */ { name }) => name.split(/[-_]/)[1];
  const text = language.json.texts[key];
  const isSentence = /(\p{L}{2,} ){2}\p{L}|\p{Script=Han}{6}/u.test(text);
  const earlier = all.slice(0, all.indexOf(language));
  return (
    isSentence &&
    earlier.some((it) => tongue(it) !== tongue(language) && it.json.texts[key] === text)
  );
}

/**
 * The game's own phrases are taken to be in its first language.
 * @type {(project: Project) => Fault[]}
 */
export function findMissingTranslations({ languages, sources, brand }) {
  return languages.flatMap((language) => {
    const { name, file, json } = language;
    const texts = /^lang-en[-_]/.test(name)
      ? []
      : VOCABULARY.texts.filter((key) => !json.texts[key] || isCopied(key, language, languages));
    const more = texts.length > MOST_NAMED ? `, and ${texts.length - MOST_NAMED} more` : "";
    const messages =
      texts.length > 0
        ? [`texts: no translation of ${texts.slice(0, MOST_NAMED).join(", ")}${more}`]
        : [];
    const seen = new Set(Object.keys(json.phrases ?? {}).filter((phrase) => json.phrases[phrase]));
    for (const source of name === `lang-${brand.languages[0]}_json` ? [] : sources) {
      for (const phrase of phrasesIn(source.json)) {
        if (!seen.has(phrase))
          messages.push(
            `phrases: no translation of ${JSON.stringify(phrase)}, which is in ${source.file}`,
          );
        seen.add(phrase);
      }
    }
    return messages.map((message) => ({ file, message }));
  });
}
