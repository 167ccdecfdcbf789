// Each command once, for the toolbar and for the keyboard.

import { SNAP } from "./board.js";
import { askNumbers, bar, button, isBusy } from "./dom.js";
import * as edits from "./edits.js";
import { centreOf } from "./geometry.js";
import { canTurnSelection, transformSelection } from "./selection.js";
import { droppingBall } from "./tools.js";

/** @import { Editor } from "./editor.js" */
/** @import { Transform } from "./geometry.js" */

/**
 * @typedef {object} Command
 * @property {string} [label] Without one it has no button.
 * @property {string[]} [keys] Such as `Ctrl+Shift+Z`. Ctrl is Command on a Mac.
 * @property {() => unknown} run
 * @property {boolean} [isOff]
 * @property {boolean} [isPressed]
 */

/** @type {(editor: Editor) => Command[][]} In the toolbar's groups. */
function commandsOf(editor) {
  const { work, board, files, output } = editor;
  const { selection, selected, list } = work;
  const isOff = selection.length === 0;
  /** @param {Transform} change */
  const change = (change) => () =>
    work.change(() => {
      const about = board.selectionBox && centreOf(board.selectionBox);
      return transformSelection(work, { about, ...change });
    });
  /** @type {(fields: Parameters<typeof askNumbers>[0], edit: typeof edits.layOutGrid) => Omit<Command, "label">} */
  const layout = (fields, edit) => ({
    isOff: list !== "parts" || selected.length !== 1 || !edits.canLayOut(selected[0]),
    run: () =>
      askNumbers(fields, (numbers) => work.change((table) => edit(table, selection[0], numbers))),
  });
  const arrows = Object.entries({
    Left: [-1, 0],
    Right: [1, 0],
    Up: [0, -1],
    Down: [0, 1],
  }).flatMap(([way, [x, y]]) => [
    { keys: [`Arrow${way}`], isOff, run: change({ shift: [x, y] }) },
    { keys: [`Shift+Arrow${way}`], isOff, run: change({ shift: [x * SNAP, y * SNAP] }) },
  ]);
  return [
    [
      { label: "Open", keys: ["Ctrl+O"], run: () => files.choose() },
      ...(output.canSave ? [{ label: "Save", keys: ["Ctrl+S"], run: () => output.save() }] : []),
      { label: "Export", keys: output.canSave ? [] : ["Ctrl+S"], run: () => output.export() },
      { label: "Share", run: () => output.share() },
      { label: "The game", run: () => window.location.assign("../") },
    ],
    [
      { label: "Undo", keys: ["Ctrl+Z"], isOff: work.past.length === 0, run: () => work.undo() },
      {
        label: "Redo",
        keys: ["Ctrl+Shift+Z", "Ctrl+Y"],
        isOff: work.future.length === 0,
        run: () => work.redo(),
      },
    ],
    [
      {
        label: "Duplicate",
        keys: ["Ctrl+D"],
        isOff,
        run: () =>
          work.change((table) =>
            (list === "art" ? edits.addArt : edits.add)(table, selected, [20, 20]),
          ),
      },
      {
        label: "Mirror",
        keys: ["M"],
        isOff,
        run: () => work.change((table) => edits.toggleMirror(table, selected)),
      },
      { label: "Grid", ...layout({ Columns: [5, 1, 100], Rows: [3, 1, 100] }, edits.layOutGrid) },
      {
        label: "Arc",
        ...layout(
          { Count: [7, 2, 500], Radius: [180, 10, 2000], Degrees: [120, 10, 360] },
          edits.layOutArc,
        ),
      },
      {
        label: "Delete",
        keys: ["Delete", "Backspace"],
        isOff,
        run: () => work.change((table) => edits.remove(table, list, selection)),
      },
      { keys: ["R"], isOff: !canTurnSelection(work), run: change({ degrees: 15 }) },
      { keys: ["Shift+R"], isOff: !canTurnSelection(work), run: change({ degrees: -15 }) },
      {
        label: "To front",
        keys: ["]"],
        isOff,
        run: () => work.change((table) => edits.restack(table, list, selection, true)),
      },
      {
        label: "To back",
        keys: ["["],
        isOff,
        run: () => work.change((table) => edits.restack(table, list, selection, false)),
      },
      {
        keys: ["Ctrl+A"],
        run: () =>
          work.select(
            [...work.entries.keys()].filter((index) =>
              editor.picking.isOnLevel(work.entries[index]),
            ),
          ),
      },
      { keys: ["Escape"], run: () => (editor.tool ? editor.choose(undefined) : work.select([])) },
      ...arrows,
    ],
    [
      { label: "Snap", keys: ["G"], isPressed: editor.isSnapping, run: () => editor.toggleSnap() },
      { label: "−", keys: ["-"], run: () => board.zoomBy(0.8) },
      { label: "+", keys: ["+", "=", "Shift++"], run: () => board.zoomBy(1.25) },
      { label: "Fit", keys: ["0"], run: () => board.fit() },
      {
        label: "3D",
        keys: ["3"],
        isPressed: editor.preview.isOn,
        run: () => editor.togglePreview(),
      },
    ],
    [
      { label: "Play", keys: ["P"], run: () => editor.play() },
      {
        label: "Drop a ball",
        keys: ["B"],
        isPressed: editor.tool?.name === "ball",
        run: () => editor.toggleTool(droppingBall(editor)),
      },
    ],
  ];
}

/** @type {(element: HTMLElement, editor: Editor) => void} */
export function showToolbar(element, editor) {
  // Each button is made once, so that a click is not lost when the field that it blurs changes the table.
  const groups = commandsOf(editor).map((group) => group.filter(({ label }) => label));
  if (!element.firstChild) {
    const make = (/** @type {Command} */ { label = "", keys }) =>
      button(label, () => {}, {
        title: keys?.[0] ?? "",
        className: label === "Play" ? "primary" : "",
      });
    element.append(...groups.map((group) => bar(...group.map(make))));
  }
  const buttons = element.querySelectorAll("button");
  for (const [index, { run, isOff, isPressed }] of groups.flat().entries()) {
    Object.assign(buttons[index], {
      onclick: run,
      disabled: Boolean(isOff),
      ariaPressed: isPressed?.toString() ?? null,
    });
  }
}

/** @param {Editor} editor */
export function listenToKeys(editor) {
  window.addEventListener("keydown", (event) => {
    const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
    const chord = `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${event.shiftKey ? "Shift+" : ""}${key}`;
    const command = commandsOf(editor)
      .flat()
      .find(({ keys }) => keys?.includes(chord));
    // Saving works from inside a field too.
    if ((isBusy(event) && chord !== "Ctrl+S") || event.altKey) return;
    editor.isSpaceDown ||= key === " ";
    if (command) event.preventDefault();
    if (command && !command.isOff) command.run();
  });
  for (const type of ["keyup", "blur"])
    window.addEventListener(type, () => Object.assign(editor, { isSpaceDown: false }));
}
