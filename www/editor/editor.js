// The editor as a whole: what its panels share, and which are drawn again after what.

import { Board } from "./board.js";
import { Check } from "./check.js";
import { listenToKeys, showToolbar } from "./commands.js";
import { h, region, tell } from "./dom.js";
import { Files } from "./files.js";
import { Inspector } from "./inspector.js";
import { showPalette } from "./palette.js";
import { play } from "./play.js";
import { listenToPointers } from "./pointer.js";
import { TableDocument } from "./table-document.js";
import { Validation } from "./validation.js";
import { kindName, say } from "./words.js";

/** @import { Resources } from "../resources.js" */
/** @import { Schemas } from "./schemas.js" */
/** @import { Point } from "./types.js" */

export class Editor {
  work = new TableDocument();
  /** @type {string | undefined} The kind of part that a click will place, or `ball`. */
  tool;
  isSnapping = true;
  isSpaceDown = false;

  /**
   * @param {Resources} resources
   * @param {Uint8Array} config
   * @param {Schemas} schemas
   */
  constructor(resources, config, schemas) {
    this.resources = resources;
    this.config = config;
    /** @type {Validation} */
    this.validation = new Validation(this.work.table, config);
    /** @type {Board} */
    this.board = new Board(region("board"), this);
    /** @type {Check} */
    this.check = new Check(this);
    /** @type {Inspector} */
    this.inspector = new Inspector(region("inspector"), this, schemas);
    /** @type {Files} */
    this.files = new Files(this);
    /** What the engine's painter needs. An image is fetched when it is first asked for. */
    this.canvasSource = {
      fontFamily: "system-ui, sans-serif",
      image: (/** @type {string} */ name) => {
        const isNew = resources.manifest.find(name)?.type === "image" && !resources.loads.has(name);
        if (isNew)
          resources.need(name).then(
            () => this.board.redraw(true),
            () => {},
          );
        return resources.images.get(name);
      },
    };

    const { work } = this;
    work.on("change", () => {
      this.validation.draft?.free();
      this.validation = new Validation(work.table, config);
      if (work.past.length + work.future.length === 0 && work.selection.length === 0)
        this.check.clear();
      this.board.redraw(true);
      this.inspector.markMistakes();
      this.showStatus();
    });
    work.on("commit", () => {
      showToolbar(region("toolbar"), this);
      this.check.markIfOutdated();
    });
    work.on("select", () => {
      this.inspector.show(work.selection.length > 0 ? "parts" : this.inspector.tab);
      this.showTools();
    });
    listenToPointers(this);
    listenToKeys(this);
    this.files.start();
  }

  showTools() {
    showToolbar(region("toolbar"), this);
    showPalette(region("palette"), this);
    this.showStatus();
    this.board.redraw();
  }

  /** @param {string} [note] */
  showStatus(note) {
    const { tool, validation, files } = this;
    const advice =
      tool === "ball"
        ? say("Click where the ball should fall from.")
        : tool
          ? say("Click to place: {0}. Hold Shift to place several.", kindName(tool))
          : say(
              "Drag to move. Scroll or drag with two fingers to pan; pinch, or scroll with Ctrl, to zoom. Paste an SVG path to make a wall.",
            );
    const mistakes = validation.mistakes
      .slice(0, 2)
      .map((mistake) =>
        h(
          "button",
          { className: "mistake", onclick: () => this.inspector.goTo(mistake) },
          mistake.message,
        ),
      );
    const warning = files.isStored
      ? []
      : [
          h(
            "b",
            { className: "wrong" },
            say("Storage is full or blocked. Export this table to keep it."),
          ),
        ];
    region("status").replaceChildren(
      ...warning,
      ...(mistakes.length > 0 && !note ? mistakes : [note ?? advice]),
    );
  }

  /** @param {string | undefined} tool */
  choose(tool) {
    this.tool = tool;
    this.board.element.style.cursor = tool ? "crosshair" : "";
    this.showTools();
  }

  toggleSnap() {
    this.isSnapping = !this.isSnapping;
    this.showTools();
  }

  /** Returns whether the table has no mistakes, and otherwise shows the first. */
  requireValid() {
    const [mistake] = this.validation.mistakes;
    if (!mistake) return true;
    this.inspector.goTo(mistake);
    tell(`${say("There is a mistake to mend first.")} ${mistake.message}`);
    return false;
  }

  /** @param {Point} [ball] Where to drop it from. */
  play(ball) {
    this.choose(undefined);
    if (this.requireValid()) play(this.work.text, ball);
  }
}
