// The mouse, a pen or fingers on the board.

import { SNAP } from "./board.js";
import { boxOf, centreOf, tidy } from "./geometry.js";
import { GEOMETRY, transformSelection } from "./selection.js";

/** @import { Handle } from "./board.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Transform } from "./geometry.js" */
/** @import { Drag, Point } from "./types.js" */

/** A press that moves less than this, in the board's px, is a click. */
const WOBBLE = 4;

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {Editor} editor */
export function listenToPointers(editor) {
  const { board, work } = editor;
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {{ from: Point, drag?: Drag, isPan: boolean, hasMoved: boolean } | undefined} */
  let press;

  board.element.onpointerdown = (event) => {
    const from = board.pointOf(event);
    board.element.focus();
    board.element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, from);
    if (press) abandon();
    const isPan = pointers.size > 1 || event.button !== 0 || editor.isSpaceDown;
    press = {
      from,
      isPan,
      hasMoved: false,
      drag: isPan ? undefined : begin(editor, board.toTable(from), event),
    };
  };

  board.element.onpointermove = (event) => {
    const last = pointers.get(event.pointerId);
    const now = board.pointOf(event);
    if (!press || !last) return;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, now);
    press.hasMoved ||= distance(press.from, now) > WOBBLE;
    if (!press.isPan) return press.hasMoved ? press.drag?.move(board.toTable(now)) : undefined;
    // With two fingers, the one that has not moved is the hinge of the pinch.
    const pinch = other ? distance(now, other) / Math.max(distance(last, other), 1) : 1;
    const hinge = other
      ? /** @type {Point} */ ([(last[0] + other[0]) / 2, (last[1] + other[1]) / 2])
      : now;
    board.zoomBy(pinch, hinge, [
      (now[0] - last[0]) / pointers.size,
      (now[1] - last[1]) / pointers.size,
    ]);
  };

  function abandon() {
    if (press?.drag) {
      work.selection = work.step().selection;
      work.preview(() => {});
      press.drag = undefined;
    }
    board.marquee = undefined;
  }

  board.element.onpointerup = board.element.onpointercancel = ({ pointerId, type }) => {
    pointers.delete(pointerId);
    if (type === "pointercancel") abandon();
    if (press?.drag && press.hasMoved) work.change(() => undefined);
    else press?.drag?.click?.();
    if (pointers.size === 0) press = board.marquee = undefined;
    board.redraw();
  };

  board.element.oncontextmenu = (event) => event.preventDefault();
  board.element.onwheel = (event) => {
    event.preventDefault();
    const [x, y] = [event.deltaX, event.deltaY].map((delta) => delta * (event.deltaMode ? 30 : 1));
    // A pinch on a trackpad arrives with the control key.
    if (event.ctrlKey || event.metaKey)
      board.zoomBy(Math.exp(-Math.max(Math.min(y, 30), -30) / 150), board.pointOf(event));
    else board.zoomBy(1, undefined, [-x, -y]);
  };
}

/** @type {(editor: Editor, point: Point) => Point} */
export const snapped = ({ isSnapping }, point) =>
  /** @type {Point} */ (
    point.map((number) => (isSnapping ? Math.round(number / SNAP) * SNAP : Math.round(number)) + 0)
  );

/**
 * Does what a press does, and returns what dragging from it will do.
 * @type {(editor: Editor, from: Point, event: PointerEvent) => Drag | undefined}
 */
function begin(editor, from, event) {
  const { board, work, tool, picking } = editor;
  if (tool) {
    if (!event.shiftKey) editor.choose(undefined);
    return tool.press(from, event);
  }
  const slack = (event.pointerType === "touch" ? 18 : 8) / board.camera.zoom;
  const [handle] = board.handles.sort((a, b) => distance(a.at, from) - distance(b.at, from));
  if (handle && distance(handle.at, from) <= slack) return dragging(editor, handle, from);

  const index = picking.entryAt(from, slack);
  const kept = event.shiftKey ? work.selection : [];
  if (index === undefined) return selecting(editor, from, kept);
  if (kept.includes(index))
    return void work.select(
      kept.filter((other) => other !== index),
      work.twins,
    );
  const others = work.selection.includes(index) ? work.selection : kept;
  const twins = [...work.twins].filter((other) => other !== index && others.includes(other));
  work.select([...others, index], picking.isTwinAt(index, from) ? [...twins, index] : twins);
  return moving(editor, from, index);
}

/** @type {(editor: Editor, change: Transform) => void} */
const show = ({ work }, change) => work.preview(() => transformSelection(work, change));

/** @type {(editor: Editor, from: Point, index?: number) => Drag} */
export function moving(editor, from, index = editor.work.selection[0]) {
  const { work } = editor;
  // It is the entry's first point that snaps, so that it lands on the grid.
  const anchor = GEOMETRY[work.list].anchorOf(work.entries[index]) ?? from;
  const way = work.twins.has(index) ? -1 : 1;
  return {
    move(to) {
      const [x, y] = snapped(editor, [
        anchor[0] + way * (to[0] - from[0]),
        anchor[1] + to[1] - from[1],
      ]);
      show(editor, { shift: [way * (x - anchor[0]), y - anchor[1]] });
    },
  };
}

/** @type {(editor: Editor, handle: Handle, from: Point) => Drag} */
function dragging(editor, { role }, from) {
  const { work, board } = editor;
  const about = /** @type {Point} */ (
    centreOf(board.selectionBox ?? { min: from, max: from }).map(tidy)
  );
  /** @param {Point} point */
  const heading = (point) => (Math.atan2(point[1] - about[1], point[0] - about[0]) * 180) / Math.PI;
  return {
    move(to) {
      const notch = editor.isSnapping ? 15 : 1;
      const percent = Math.round((100 * distance(to, about)) / distance(from, about));
      if (role === "turn")
        show(editor, { about, degrees: Math.round((heading(to) - heading(from)) / notch) * notch });
      else if (role === "resize") show(editor, { about, scale: Math.max(percent, 5) / 100 });
      else
        work.preview(() =>
          GEOMETRY[work.list].gripsOf(work.selected[0])[role].move(snapped(editor, to)),
        );
    },
  };
}

/** @type {(editor: Editor, from: Point, kept: number[]) => Drag} */
function selecting({ work, board, picking }, from, kept) {
  const keptTwins = [...work.twins].filter((index) => kept.includes(index));
  work.select(kept, keptTwins);
  return {
    move(to) {
      board.marquee = boxOf([from, to]);
      const [inside, twins] = picking.within(board.marquee);
      work.select([...kept, ...inside], [...keptTwins, ...twins]);
    },
  };
}
