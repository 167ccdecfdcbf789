// The left-hand panel: parts to place, and the table's own parts.

import { button, h } from "./dom.js";
import { STARTERS } from "./starters.js";
import { kindName, say } from "./words.js";

/** @import { Editor } from "./editor.js" */

/** Past this many, parts are picked on the table alone. */
const MOST_LISTED = 500;

/** @type {(element: HTMLElement, editor: Editor) => void} */
export function showPalette(element, editor) {
  const { work, tool, validation } = editor;
  const wrong = validation.wrongEntries();
  const { scrollTop } = element;
  const isOwn = (/** @type {string} */ group) => Number(group.toLowerCase() === work.table.mode);
  const groups = Object.entries(STARTERS).sort(([a], [b]) => isOwn(b) - isOwn(a));
  const kinds = groups.flatMap(([group, starters]) => [
    h("h2", {}, say(group)),
    h(
      "div",
      { className: "kinds" },
      ...Object.keys(starters).map((name) =>
        button(kindName(name), () => editor.choose(name === tool ? undefined : name), {
          ariaPressed: `${name === tool}`,
        }),
      ),
    ),
  ]);
  const entries = work.table.parts.slice(0, MOST_LISTED).map((entry, index) => {
    const name =
      entry.id ??
      (entry.grid ? say("Grid") : entry.along ? say("Arc") : kindName(String(entry.type)));
    return h(
      "button",
      {
        type: "button",
        className: wrong.includes(index) ? "wrong" : "",
        ariaPressed: `${work.selection.includes(index)}`,
        onclick: ({ shiftKey }) => work.select([...(shiftKey ? work.selection : []), index]),
      },
      `${name}${"mirror" in entry ? " ⇄" : ""}`,
    );
  });
  element.replaceChildren(
    ...kinds,
    h("h2", {}, say("On the table")),
    h("div", { className: "entries" }, ...entries),
  );
  element.scrollTop = scrollTop;
}
