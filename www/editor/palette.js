// The left-hand panel: what to work on, the tools for that, and a list of what is on the table.

import { chooseFile } from "../hosts/browser-files.js";
import { button, h } from "./dom.js";
import { takeFile } from "./intake.js";
import { STARTERS } from "./starters.js";
import { artTools, paintSelection, placing, wallPen } from "./tools.js";
import { kindName, say } from "./words.js";

/** @import { Editor } from "./editor.js" */
/** @import { Entry, Tool } from "./types.js" */

/** Past this many, entries are picked on the table alone. */
const MOST_LISTED = 500;
/** @type {[string, number | undefined][]} */
const LEVELS = [
  ["Every level", undefined],
  ["Upper level", 1],
  ["Main level", 0],
  ["Lower level", -1],
];
const THEME_KEYS = ["background", "trim", "plastic", "highlight", "text"];

/** @param {HTMLElement[]} children */
const kinds = (...children) => h("div", { className: "kinds" }, ...children);

/** @type {(editor: Editor, tool: Tool, label?: string) => HTMLElement} */
const toolButton = (editor, tool, label = tool.name) =>
  button(label, () => editor.toggleTool(tool), {
    ariaPressed: `${tool.name === editor.tool?.name}`,
  });

/** @param {Editor} editor */
function switches(editor) {
  const lists = /** @type {const} */ ([
    ["Build", "parts"],
    ["Draw", "art"],
  ]).map(([name, list]) =>
    button(name, () => editor.workOn(list), { ariaPressed: `${editor.work.list === list}` }),
  );
  const options = LEVELS.map(([name, level]) =>
    h("option", { selected: level === editor.level }, say(name)),
  );
  const levels = h(
    "select",
    { ariaLabel: say("Level"), hidden: editor.work.table.mode !== "pinball" },
    ...options,
  );
  levels.onchange = () => editor.showLevel(LEVELS[levels.selectedIndex][1]);
  return [kinds(...lists), levels];
}

/** @param {Editor} editor */
function colours(editor) {
  const { theme } = editor.work.table;
  const swatches = THEME_KEYS.filter((key) => typeof theme?.[key] === "string").map((key) => {
    const swatch = h("button", {
      type: "button",
      title: key,
      ariaLabel: `${say("Paint")}: ${key}`,
      onclick: () => paintSelection(editor, theme[key]),
    });
    swatch.style.background = theme[key].slice(0, 9);
    return swatch;
  });
  const well = h("input", {
    type: "color",
    value: editor.colour.slice(0, 7),
    ariaLabel: say("Paint"),
  });
  well.onchange = () => paintSelection(editor, well.value);
  return [h("h2", {}, say("Paint")), h("div", { className: "swatches" }, well, ...swatches)];
}

/** @param {Editor} editor */
function partTools(editor) {
  const { mode } = editor.work.table;
  const isOwn = (/** @type {string} */ group) => Number(group.toLowerCase() === mode);
  // Only a run and Volley can deal their own parts.
  const groups = Object.entries(STARTERS).filter(
    ([group]) => isOwn(group) || !["Run", "Volley"].includes(group),
  );
  return groups
    .sort(([a], [b]) => isOwn(b) - isOwn(a))
    .flatMap(([group, starters]) => [
      h("h2", {}, say(group)),
      kinds(
        ...Object.keys(starters).map((name) =>
          toolButton(editor, placing(editor, name), kindName(name)),
        ),
        ...("wall" in starters ? [toolButton(editor, wallPen(editor))] : []),
      ),
    ]);
}

/** @param {Editor} editor */
function drawingTools(editor) {
  const chooseImage = async () => {
    const file = await chooseFile();
    if (file) await takeFile(editor, file);
  };
  return [
    h("h2", {}, say("Art")),
    kinds(
      ...artTools(editor).map((tool) => toolButton(editor, tool)),
      button("Image or SVG", chooseImage),
    ),
  ];
}

/** @param {Entry} entry */
const partName = (entry) =>
  entry.id ?? (entry.grid ? say("Grid") : entry.along ? say("Arc") : kindName(String(entry.type)));

/** @param {Entry} item */
const artName = (item) =>
  item.note ||
  item.text ||
  item.image?.name ||
  item.image?.frames?.[0] ||
  item.image ||
  say(item.group ? "Group" : "Shape");

/** @type {(element: HTMLElement, editor: Editor) => void} */
export function showPalette(element, editor) {
  const { work, validation, picking } = editor;
  const isArt = work.list === "art";
  const wrong = isArt ? [] : validation.wrongEntries();
  const { scrollTop } = element;
  const entries = work.entries.slice(0, MOST_LISTED).flatMap((entry, index) => {
    if (entry?.constructor !== Object || !picking.isOnLevel(entry)) return [];
    return h(
      "button",
      {
        type: "button",
        className: wrong.includes(index) ? "wrong" : "",
        ariaPressed: `${work.selection.includes(index)}`,
        onclick: ({ shiftKey }) => work.select([...(shiftKey ? work.selection : []), index]),
      },
      `${(isArt ? artName : partName)(entry)}${"mirror" in entry ? " ⇄" : ""}`,
    );
  });
  element.replaceChildren(
    ...switches(editor),
    ...colours(editor),
    ...(isArt ? drawingTools : partTools)(editor),
    h("h2", {}, say("On the table")),
    h("div", { className: "entries" }, ...entries),
  );
  element.scrollTop = scrollTop;
}
