// Where the selected flipper sends the ball: a fan on the board, and each shot's window.

import { h, hint, tableOf } from "./dom.js";
import { say } from "./words.js";

/** @import { Editor } from "./editor.js" */
/** @import { Point, ShotFan } from "./types.js" */

/** A shot with a narrower window than this, in ms, is one for experts. */
const FAIR_MS = 25;
const [FAIR, HARD] = ["#2fe07a", "#ffa030"];

export class Shots {
  /** @type {ShotFan | undefined} */
  fan;
  /** @type {Worker | undefined} */
  worker;
  /** The flipper and the table that the fan is of. */
  subject = "";
  element = h("section");

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  /** Call it when the selection has changed, or an edit is finished. */
  update() {
    const { work, validation, gameFiles } = this.editor;
    const [index] =
      work.list === "parts" && work.selection.length === 1 && work.selected[0].type === "flipper"
        ? work.selection
        : [];
    const flipper = validation.parts
      .filter(({ entry }) => entry === index)
      .at(work.twins.has(index) ? -1 : 0)?.id;
    const subject = flipper === undefined ? "" : flipper + validation.text;
    if (subject === this.subject) return;
    this.subject = subject;
    this.worker?.terminate();
    this.show(undefined, flipper === undefined ? [] : [hint(say("Trying every flip…"))]);
    if (flipper === undefined) return;
    this.worker = new Worker("check-worker.js", { type: "module" });
    this.worker.postMessage({ text: validation.text, config: gameFiles.config, flipper });
    this.worker.onmessage = ({ data: { fan, error } }) =>
      this.show(fan, error ? [hint(error)] : describe(flipper, fan));
  }

  /** @type {(fan: ShotFan | undefined, lines: HTMLElement[]) => void} */
  show(fan, lines) {
    this.fan = fan;
    this.element.replaceChildren(...lines);
    this.editor.board.redraw();
  }

  /** @type {(context: CanvasRenderingContext2D, px: number) => void} */
  paint(context, px) {
    /** @type {(points: Point[], strokeStyle: string, width: number) => void} */
    const trace = (points, strokeStyle, width) => {
      Object.assign(context, { strokeStyle, lineWidth: width * px, lineJoin: "round" }).beginPath();
      for (const [x, y] of points) context.lineTo(x, y);
      context.stroke();
    };
    for (const flight of this.fan?.flights ?? []) trace(flight, "#4db8ff80", 1);
    const made = this.fan?.shots.filter(({ path }) => path.length > 0) ?? [];
    const colourOf = (/** @type {number} */ rollingMs) => (rollingMs >= FAIR_MS ? FAIR : HARD);
    for (const { path, rollingMs } of made) trace(path, colourOf(rollingMs), 2.5);
    for (const { path, rollingMs, cradledMs } of made) {
      const [x, y] = path[path.length - 1];
      const words = `${rollingMs || cradledMs} ms`;
      const font = `bold ${13 * px}px system-ui`;
      Object.assign(context, {
        font,
        textAlign: "center",
        strokeStyle: "#000000",
        lineWidth: 4 * px,
        fillStyle: colourOf(rollingMs),
      });
      context.strokeText(words, x, y - 6 * px);
      context.fillText(words, x, y - 6 * px);
    }
  }
}

/** @type {(flipper: string, fan: ShotFan) => HTMLElement[]} */
function describe(flipper, { shots }) {
  const rows = shots.map(({ part, rollingMs, cradledMs }) => [
    part,
    `${rollingMs}`,
    `${cradledMs}`,
  ]);
  const heading = h("h2", {}, say("Shots from {0}", flipper));
  if (rows.length === 0)
    return [heading, hint(say("List some `shots` under Rules to see their windows."))];
  return [
    heading,
    tableOf(rows, ["Shot", "Rolling, ms", "Cradled, ms"]),
    hint(say("A fair shot has {0} ms or more from some flipper.", FAIR_MS)),
  ];
}
