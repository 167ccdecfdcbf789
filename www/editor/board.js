// The table on the screen: the camera, the engine's picture, and the marks over it.

import { h } from "./dom.js";
import { boxOf, centreOf, isPoint } from "./geometry.js";
import { canTurnSelection, GEOMETRY } from "./selection.js";

/** @import { Editor } from "./editor.js" */
/** @import { Box, Point } from "./types.js" */

/** @typedef {{ at: Point, tie?: Point, role: "turn" | "resize" | number }} Handle A number is a grip's place. */

export const SNAP = 10;
const SELECTED = "#00d9a5";
const WRONG = "#ff5060";

export class Board {
  /** Where the table's origin is on the board, and the board's px to each of the table's. */
  camera = { x: 0, y: 0, zoom: 1 };
  /** @type {Box | undefined} */
  marquee;
  /** @type {HTMLImageElement | undefined} The check's heat map. */
  heat;
  isPictureStale = true;
  /** Until the camera is moved, it follows the size of the board. */
  isFitted = true;
  request = 0;

  /**
   * @param {HTMLElement} element
   * @param {Editor} editor
   */
  constructor(element, editor) {
    this.element = element;
    this.editor = editor;
    this.picture = h("canvas");
    /** One level alone, over the whole table. */
    this.levelPicture = h("canvas", { className: "level" });
    this.marks = h("canvas");
    element.append(this.picture, this.levelPicture, this.marks);
    new ResizeObserver(() => (this.isFitted ? this.fit() : this.redraw(true))).observe(element);
  }

  /** @returns {Point} */
  get tableSize() {
    const { size } = this.editor.work.table;
    return isPoint(size) && size[0] > 0 && size[1] > 0 ? size : [640, 1136];
  }

  fit() {
    this.isFitted = true;
    const [width, height] = this.tableSize;
    const { clientWidth, clientHeight } = this.element;
    const zoom = Math.max(Math.min((clientWidth - 32) / width, (clientHeight - 32) / height), 0.05);
    this.camera = {
      x: (clientWidth - width * zoom) / 2,
      y: (clientHeight - height * zoom) / 2,
      zoom,
    };
    this.redraw(true);
  }

  /**
   * Zooms about a point of the board, and then pans.
   * @type {(factor: number, about?: number[], pan?: number[]) => void}
   */
  zoomBy(
    factor,
    [x, y] = [this.element.clientWidth / 2, this.element.clientHeight / 2],
    pan = [0, 0],
  ) {
    const old = this.camera;
    this.isFitted = false;
    const zoom = Math.min(Math.max(old.zoom * factor, 0.1), 12);
    const share = zoom / old.zoom;
    this.camera = {
      x: x - (x - old.x) * share + pan[0],
      y: y - (y - old.y) * share + pan[1],
      zoom,
    };
    this.redraw(true);
  }

  /** @type {(event: MouseEvent) => Point} */
  pointOf({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  /** @type {(point: Point) => Point} */
  toTable([x, y]) {
    return [(x - this.camera.x) / this.camera.zoom, (y - this.camera.y) / this.camera.zoom];
  }

  /** Round what is selected, and not round its mirror images. */
  get selectionBox() {
    const { work, picking } = this.editor;
    const boxes = work.selection.flatMap((index) =>
      (picking.boxes.get(index) ?? []).filter(
        (_, part) => !("mirror" in work.entries[index]) || part % 2 === 0,
      ),
    );
    return boxes.length > 0 ? boxOf(boxes.flatMap(({ min, max }) => [min, max])) : undefined;
  }

  /** @returns {Handle[]} */
  get handles() {
    const box = this.selectionBox;
    const { work } = this.editor;
    const gap = 18 / this.camera.zoom;
    if (!box) return [];
    const grips = work.selection.length === 1 ? GEOMETRY[work.list].gripsOf(work.selected[0]) : [];
    const [middle] = centreOf(box);
    /** @type {Handle} */
    const turn = { role: "turn", at: [middle, box.min[1] - 1.6 * gap], tie: [middle, box.min[1]] };
    return [
      ...grips.map(({ at, tie }, role) => ({ at, tie, role })),
      ...(canTurnSelection(work) ? [turn] : []),
      { role: "resize", at: [box.max[0] + gap, box.max[1] + gap], tie: box.max },
    ];
  }

  /** @param {boolean} [hasTableChanged] Or the camera. Otherwise only the marks are drawn again. */
  redraw(hasTableChanged = false) {
    this.isPictureStale ||= hasTableChanged;
    this.request ||= requestAnimationFrame(() => {
      this.request = 0;
      const { x, y, zoom } = this.camera;
      if (this.isPictureStale) {
        this.paintTable(this.picture, this.editor.validation);
        this.paintTable(this.levelPicture, this.editor.picking.levelView);
      }
      this.isPictureStale = false;
      const context = this.clear(this.marks);
      context.setTransform(new DOMMatrix().scale(devicePixelRatio).translate(x, y).scale(zoom));
      this.paintMarks(context, 1 / zoom);
    });
  }

  /** @type {(canvas: HTMLCanvasElement, validation?: import("./validation.js").Validation) => void} */
  paintTable(canvas, validation) {
    const { x, y, zoom } = this.camera;
    const { clientWidth, clientHeight } = this.element;
    const context = this.clear(canvas);
    validation?.draft?.paint(
      this.editor.images,
      context,
      devicePixelRatio,
      x,
      y,
      zoom,
      clientWidth,
      clientHeight,
    );
  }

  /** @param {HTMLCanvasElement} canvas */
  clear(canvas) {
    canvas.width = this.element.clientWidth * devicePixelRatio;
    canvas.height = this.element.clientHeight * devicePixelRatio;
    return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /** @type {(context: CanvasRenderingContext2D, px: number) => void} */
  paintMarks(context, px) {
    const { work, validation, picking, shots, isSnapping } = this.editor;
    const [width, height] = this.tableSize;
    /** @type {(box: Box, colour: string, thickness?: number) => void} */
    const outline = ({ min, max }, colour, thickness = 1.5) => {
      Object.assign(context, { strokeStyle: colour, lineWidth: thickness * px });
      context.strokeRect(
        min[0] - 2 * px,
        min[1] - 2 * px,
        max[0] - min[0] + 4 * px,
        max[1] - min[1] + 4 * px,
      );
    };
    // Whatever is off the table is dimmed.
    context.fillStyle = "#0e0f1cb0";
    context.rect(-1e5, -1e5, 2e5, 2e5);
    context.rect(0, 0, width, height);
    context.fill("evenodd");
    // So is what the score display will cover.
    if (width === 640 && height === 1136) context.fillRect(0, 0, width, 112);
    if (this.heat) context.drawImage(this.heat, 0, 0, width, height);
    const pitch = SNAP * (px < 0.7 ? 1 : 4);
    context.fillStyle = "#80808026";
    for (let x = 0; isSnapping && x <= Math.min(width, 4096); x += pitch)
      context.fillRect(x, 0, px, height);
    for (let y = 0; isSnapping && y <= Math.min(height, 4096); y += pitch)
      context.fillRect(0, y, width, px);
    outline({ min: [0, 0], max: [width, height] }, "#ffffff50", 1);

    // These are not painted in the game, so they would not be found.
    for (const [index, { type, spare }] of work.table.parts.entries()) {
      if (type === "drain" || spare)
        for (const box of picking.parts.boxes.get(index) ?? []) outline(box, "#888888a0", 1);
    }
    shots.paint(context, px);
    for (const index of work.selection)
      for (const box of picking.boxes.get(index) ?? []) outline(box, SELECTED);
    for (const index of validation.wrongEntries())
      for (const box of validation.boxes.get(index) ?? []) outline(box, WRONG, 3);
    if (this.marquee) outline(this.marquee, SELECTED);
    for (const handle of this.handles) paintHandle(context, handle, px);
  }
}

/** @type {(context: CanvasRenderingContext2D, handle: Handle, px: number) => void} */
function paintHandle(context, { at: [x, y], tie = [x, y], role }, px) {
  const size = (typeof role === "number" ? 5 : 7) * px;
  Object.assign(context, {
    strokeStyle: SELECTED,
    lineWidth: px,
    fillStyle: typeof role === "number" ? "#ffffff" : SELECTED,
  });
  context.beginPath();
  context.moveTo(tie[0], tie[1]);
  context.lineTo(x, y);
  context.stroke();
  context.beginPath();
  if (role === "resize") context.rect(x - size, y - size, 2 * size, 2 * size);
  else context.arc(x, y, size, 0, 2 * Math.PI);
  context.fill();
  Object.assign(context, { strokeStyle: "#000000", lineWidth: 1.5 * px }).stroke();
}
