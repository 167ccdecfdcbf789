// The tools: each says what the next press on the board does.

import simplify from "simplify-js";
import { add, addArt, place } from "./edits.js";
import { boxOf, centreOf, tidy } from "./geometry.js";
import { moving, snapped } from "./pointer.js";
import { ellipsePath } from "./svg/outline.js";
import { kindName, say } from "./words.js";

/** @import { Editor } from "./editor.js" */
/** @import { Drag, Entry, Point, Tool } from "./types.js" */

/** A line strays no further than this from the hand that drew it, and closes within this of its start, in the board's px. */
const STRAY = 3;
const CLOSING = 16;
/** Half the size of a shape that is clicked, and not dragged out. */
const HALF_SIDE = 40;

/** @type {(editor: Editor, name: string) => Tool} */
export const placing = (editor, name) => ({
  name,
  advice: say("Click to place: {0}. Hold Shift to place several.", kindName(name)),
  press(from) {
    editor.work.change((table) => place(table, name, snapped(editor, from), editor.level));
    return moving(editor, from);
  },
});

/** @type {(editor: Editor) => Tool} */
export const droppingBall = (editor) => ({
  name: "ball",
  advice: say("Click where the ball should fall from."),
  press: (from) => void editor.play(from),
});

/**
 * A part that has no id is given one.
 * @type {(editor: Editor, canBe: (entry: Entry) => boolean, use: (id: string) => void) => Tool}
 */
export const pickingPart = (editor, canBe, use) => ({
  name: "pick",
  advice: say("Click the part on the board. Escape gives up."),
  press(from) {
    const { work } = editor;
    const partThere = () => editor.picking.parts.partAt(from, 10 / editor.board.camera.zoom);
    const part = partThere();
    const entry = part && work.table.parts[part.entry];
    if (!entry || !canBe(entry))
      return void queueMicrotask(() => editor.showStatus(say("That cannot go there.")));
    if (part.id.includes("#")) {
      entry.id = `${part.id.split("#")[0]}-${work.table.parts.length + part.entry}`;
      work.announce("change");
    }
    use(partThere()?.id ?? part.id);
    return undefined;
  },
});

/** @type {(editor: Editor, make: (to: Point) => Entry, clicked?: Point) => Drag} Shows a new entry as it is dragged out. */
function drawing({ work, level }, make, clicked) {
  /** @type {(table: import("./types.js").Table, to: Point) => number[]} */
  const draw = (table, to) => {
    const entry = { ...make(to), ...(level ? { level } : {}) };
    return work.list === "art" ? addArt(table, [entry]) : add(table, [entry], [0, 0]);
  };
  work.select([]);
  return {
    move: (to) => work.preview((table) => Object.assign(work, { selection: draw(table, to) })),
    click: clicked && (() => work.change((table) => draw(table, clicked))),
  };
}

/** @type {(editor: Editor, name: string, path: (across: number, down: number) => string) => Tool} */
const shapeTool = (editor, name, path) => ({
  name,
  advice: say("Drag to draw it."),
  press(start) {
    const from = snapped(editor, start);
    const make = (/** @type {Point} */ to) => {
      const box = boxOf([from, snapped(editor, to)]);
      const at = centreOf(box);
      return {
        at,
        path: path(Math.max(box.max[0] - at[0], 1), Math.max(box.max[1] - at[1], 1)),
        fill: editor.colour,
      };
    };
    return drawing(editor, make, [from[0] + 2 * HALF_SIDE, from[1] + 2 * HALF_SIDE]);
  },
});

/** @type {(points: Point[], isClosed: boolean) => string} A smooth curve through them. */
function curveThrough(points, isClosed) {
  const at = (/** @type {number} */ index) =>
    points[Math.min(Math.max(index, 0), points.length - 1)];
  /** @type {(index: number, way: number) => number[]} */
  const control = (index, way) =>
    at(index).map((value, axis) =>
      tidy(Math.round(value + (way * (at(index + 1)[axis] - at(index - 1)[axis])) / 6)),
    );
  const curves = points
    .slice(1)
    .map(
      (point, index) => `C${[control(index, 1), control(index + 1, -1), point].flat().join(" ")}`,
    );
  return [`M${points[0].join(" ")}`, ...curves, ...(isClosed ? ["Z"] : [])].join(" ");
}

/** @type {(editor: Editor, name: string, make: (path: string, isClosed: boolean) => Entry) => Tool} */
const penTool = (editor, name, make) => ({
  name,
  advice: say("Drag to draw a line. End where you began, to close it."),
  press(from) {
    const { zoom } = editor.board.camera;
    const trail = [from];
    return drawing(editor, (to) => {
      trail.push(to);
      const kept = simplify(
        trail.map(([x, y]) => ({ x, y })),
        STRAY / zoom,
        true,
      );
      const isClosed =
        kept.length > 3 && Math.hypot(to[0] - from[0], to[1] - from[1]) < CLOSING / zoom;
      return make(
        curveThrough(
          kept.map(({ x, y }) => [Math.round(x), Math.round(y)]),
          isClosed,
        ),
        isClosed,
      );
    });
  },
});

/** @param {Editor} editor */
export const wallPen = (editor) =>
  penTool(editor, "Draw a wall", (path) => ({ type: "wall", id: "wall", width: 6, path }));

function selectWords() {
  const field = document.querySelector('[data-pointer^="/art/"][data-pointer$="/text"] input');
  if (!(field instanceof HTMLInputElement)) return;
  field.focus();
  field.select();
}

/** @type {(editor: Editor) => Tool[]} */
export const artTools = (editor) => [
  shapeTool(editor, "Rectangle", (x, y) => `M${-x} ${-y} H${x} V${y} H${-x} Z`),
  shapeTool(editor, "Ellipse", (x, y) => ellipsePath(0, 0, x, y)),
  penTool(editor, "Pen", (path, isClosed) =>
    isClosed ? { path, fill: editor.colour } : { path, stroke: editor.colour, width: 5 },
  ),
  {
    name: "Text",
    advice: say("Click where the words go."),
    press(from) {
      // Once the click is over, so that what is typed next is the words, and not shortcuts.
      window.addEventListener("pointerup", () => setTimeout(selectWords), { once: true });
      return drawing(
        editor,
        (to) => ({ text: say("Text"), size: 40, fill: editor.colour, at: snapped(editor, to) }),
        from,
      );
    },
  },
];

/**
 * Gives a colour to whatever is selected: its fill, or else its stroke, or a part's `colour`.
 * @type {(editor: Editor, colour: string) => void}
 */
export function paintSelection(editor, colour) {
  const { work } = editor;
  editor.colour = colour;
  /** @param {Entry} item */
  const paintArt = (item) => {
    if (item.stroke && !item.fill) item.stroke = colour;
    else if (item.path || item.circle || item.text) item.fill = colour;
    else for (const member of Array.isArray(item.group) ? item.group : []) paintArt(member);
  };
  work.change(() => {
    for (const entry of work.selected) {
      const keys = editor.schemas.part(entry).properties;
      const key = ["colour", "fill"].find((it) => it in keys);
      if (work.list === "art") paintArt(entry);
      else if (key) entry[key] = colour;
    }
    return undefined;
  });
}
