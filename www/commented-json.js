// Changes a JSON file's text and keeps its comments, for the editor and the kit.

import { applyEdits, modify, parse, visit } from "jsonc-parser";
import { createPatch } from "rfc6902";

/** @param {string} text */
export const parseCommented = (text) => parse(text, [], { allowTrailingComma: true });

/** @param {string} text */
function commentsIn(text) {
  /** @type {string[]} */
  const comments = [];
  visit(
    text,
    { onComment: (offset, length) => void comments.push(text.slice(offset, offset + length)) },
    { allowTrailingComma: true },
  );
  return comments;
}

/** @param {string} text */
export const hasComments = (text) => commentsIn(text).length > 0;

/**
 * The steps to a place in a value, with a number for each that is in a list. -1 is the end of one.
 * @type {(value: any, pointer: string) => (string | number)[]}
 */
function pathOf(value, pointer) {
  let owner = value;
  return pointer
    .split("/")
    .slice(1)
    .map((escaped) => {
      const key = escaped.replaceAll("~1", "/").replaceAll("~0", "~");
      const step = Array.isArray(owner) ? Number(key.replace("-", "-1")) : key;
      owner = owner?.[step];
      return step;
    });
}

/**
 * `text`, changed to say what `value` does. A comment whose place has gone moves to the end.
 * @type {(text: string, value: unknown) => string}
 */
export function rewrite(text, value) {
  let changed = text;
  for (const step of createPatch(parseCommented(text), value)) {
    const path = pathOf(parseCommented(changed), step.path);
    const options = { isArrayInsertion: step.op === "add" };
    changed = applyEdits(
      changed,
      modify(changed, path, "value" in step ? step.value : undefined, options),
    );
  }
  const kept = commentsIn(changed);
  const lost = commentsIn(text).filter((comment) => !kept.includes(comment));
  return lost.length === 0 ? changed : `${changed.trimEnd()}\n${lost.join("\n")}\n`;
}
