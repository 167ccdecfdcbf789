// The mouse, a pen or fingers on the board.

import { SNAP } from "./board.js";
import { place } from "./edits.js";
import { boxOf, centreOf, gripsOf, pointsOf, tidy, transform } from "./geometry.js";

/** @import { Handle } from "./board.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Transform } from "./geometry.js" */
/** @import { Point } from "./types.js" */

/** @typedef {(to: Point) => void} Drag Takes each new place of the pointer, on the table. */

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

  /** @type {(event: MouseEvent) => Point} */
  const onBoard = ({ clientX, clientY }) => {
    const { left, top } = board.element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };

  board.element.onpointerdown = (event) => {
    const from = onBoard(event);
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
    const now = onBoard(event);
    if (!press || !last) return;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, now);
    press.hasMoved ||= distance(press.from, now) > WOBBLE;
    if (!press.isPan) return press.hasMoved ? press.drag?.(board.toTable(now)) : undefined;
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
    if (press?.drag) work.preview(() => {});
    board.marquee = undefined;
  }

  board.element.onpointerup = board.element.onpointercancel = ({ pointerId, type }) => {
    pointers.delete(pointerId);
    if (type === "pointercancel") abandon();
    if (press?.drag && press.hasMoved) work.change(() => undefined);
    if (pointers.size === 0) press = board.marquee = undefined;
    board.redraw();
  };

  board.element.oncontextmenu = (event) => event.preventDefault();
  board.element.onwheel = (event) => {
    event.preventDefault();
    const [x, y] = [event.deltaX, event.deltaY].map((delta) => delta * (event.deltaMode ? 30 : 1));
    // A pinch on a trackpad arrives with the control key.
    if (event.ctrlKey || event.metaKey)
      board.zoomBy(Math.exp(-Math.max(Math.min(y, 30), -30) / 150), onBoard(event));
    else board.zoomBy(1, undefined, [-x, -y]);
  };
}

/** @type {(editor: Editor, point: Point) => Point} */
const snapped = ({ isSnapping }, point) =>
  /** @type {Point} */ (
    point.map((number) => (isSnapping ? Math.round(number / SNAP) * SNAP : Math.round(number)) + 0)
  );

/**
 * Does what a press does, and returns what dragging from it will do.
 * @type {(editor: Editor, from: Point, event: PointerEvent) => Drag | undefined}
 */
function begin(editor, from, { shiftKey, pointerType }) {
  const { board, work, tool } = editor;
  if (tool === "ball") return void editor.play(from);
  if (tool) {
    work.change((table) => place(table, tool, snapped(editor, from)));
    if (!shiftKey) editor.choose(undefined);
    return moving(editor, from);
  }
  const slack = (pointerType === "touch" ? 18 : 8) / board.camera.zoom;
  const [handle] = board.handles.sort((a, b) => distance(a.at, from) - distance(b.at, from));
  if (handle && distance(handle.at, from) <= slack) return dragging(editor, handle, from);

  const index = editor.validation.entryAt(from, slack);
  const kept = shiftKey ? work.selection : [];
  if (index === undefined) return selecting(editor, from, kept);
  if (shiftKey && kept.includes(index))
    return void work.select(kept.filter((other) => other !== index));
  if (!work.selection.includes(index)) work.select([...kept, index]);
  return moving(editor, from, index);
}

/** @type {(editor: Editor, change: Transform) => void} */
function show({ work }, change) {
  work.preview((table) => {
    for (const index of work.selection) transform(table.parts[index], change);
  });
}

/** @type {(editor: Editor, from: Point, index?: number) => Drag} */
function moving(editor, from, index = editor.work.selection[0]) {
  const entry = editor.work.table.parts[index];
  // It is the entry's first point that snaps, so that it lands on the grid.
  const [anchor = from] = pointsOf(entry);
  const middle = centreOf(editor.validation.boxes.get(index)?.[0] ?? { min: from, max: from })[0];
  const way = (middle - entry.mirror) * (from[0] - entry.mirror) < 0 ? -1 : 1;
  return (to) => {
    const [x, y] = snapped(editor, [
      anchor[0] + way * (to[0] - from[0]),
      anchor[1] + to[1] - from[1],
    ]);
    show(editor, { shift: [x - anchor[0], y - anchor[1]] });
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
  return (to) => {
    const notch = editor.isSnapping ? 15 : 1;
    if (role === "turn")
      show(editor, { about, degrees: Math.round((heading(to) - heading(from)) / notch) * notch });
    else if (role === "resize")
      show(editor, {
        about,
        scale: Math.max(tidy(distance(to, about) / distance(from, about)), 0.05),
      });
    else
      work.preview((table) =>
        gripsOf(table.parts[work.selection[0]])[role].move(snapped(editor, to)),
      );
  };
}

/** @type {(editor: Editor, from: Point, kept: number[]) => Drag} */
function selecting(editor, from, kept) {
  editor.work.select(kept);
  return (to) => {
    const { min, max } = boxOf([from, to]);
    editor.board.marquee = { min, max };
    const inside = [...editor.validation.boxes].filter(
      ([index, boxes]) =>
        index >= 0 &&
        boxes.some((box) =>
          [0, 1].every((axis) => box.min[axis] >= min[axis] && box.max[axis] <= max[axis]),
        ),
    );
    editor.work.select([...kept, ...inside.map(([index]) => index)]);
  };
}
