// The editor's own words. A table's keys, and the engine's errors about them, stay in English.

import { CHINESE } from "./chinese.js";

export const language = navigator.language.startsWith("zh") ? "zh-CN" : "en";

/** @type {(english: string, ...blanks: (string | number)[]) => string} */
export function say(english, ...blanks) {
  const text = language === "zh-CN" && Object.hasOwn(CHINESE, english) ? CHINESE[english] : english;
  return text.replace(/\{(\d)\}/g, (_, index) => String(blanks[index]));
}

/** @param {string} type Such as `dropTargets`. */
export const kindName = (type) =>
  say(
    type
      .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
      .replace(/^./, (letter) => letter.toUpperCase()),
  );
