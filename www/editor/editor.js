// The editor as a whole: what its panels share, and which are drawn again after what.

import { describe } from "../errors.js";
import { chooseFile } from "../hosts/browser-files.js";
import { recall, remember } from "../hosts/tab-memory.js";
import { Board } from "./board.js";
import { Check } from "./check.js";
import { afterClick, watchClicks } from "./clicks.js";
import { listenToKeys, showToolbar } from "./commands.js";
import { h, region, tell } from "./dom.js";
import { Files } from "./files.js";
import { Images } from "./images.js";
import { Inspector } from "./inspector.js";
import { listenToClipboard } from "./intake.js";
import { Output } from "./output.js";
import { showPalette } from "./palette.js";
import { Picking } from "./picking.js";
import { play } from "./play.js";
import { listenToPointers } from "./pointer.js";
import { Preview } from "./preview.js";
import { Shots } from "./shots.js";
import { TableDocument } from "./table-document.js";
import { Validation } from "./validation.js";
import { say } from "./words.js";

/** @import { Resources } from "../resources.js" */
/** @import { Schemas } from "./schemas.js" */
/** @import { GameFiles, List, Point, Tool } from "./types.js" */

const ADVICE = {
  parts:
    "Drag to move. Scroll to pan, and pinch or Ctrl-scroll to zoom. Paste an SVG to make walls, or drop an image on a part.",
  art: "Draw with a tool, paste an SVG, or drop an image. Choose a colour to paint what is selected.",
};

export class Editor {
  work = new TableDocument();
  /** @type {Tool | undefined} */
  tool;
  /** @type {number | undefined} The playfield that is being worked on, unless it is all of them. */
  level;
  /** What new art is painted in. */
  colour = "#e9b44c";
  isSnapping = true;
  isSpaceDown = false;

  /**
   * @param {Resources} resources
   * @param {GameFiles} gameFiles
   * @param {Schemas} schemas
   */
  constructor(resources, gameFiles, schemas) {
    this.resources = resources;
    this.gameFiles = gameFiles;
    this.schemas = schemas;
    /** @type {Images} */
    this.images = new Images(resources, () => this.repaint());
    /** @type {Validation} */
    this.validation = new Validation(this.work.table, gameFiles);
    /** @type {Picking} */
    this.picking = new Picking(this);
    /** @type {Board} */
    this.board = new Board(region("board"), this);
    /** @type {Preview} */
    this.preview = new Preview(region("preview"), this);
    /** @type {Check} */
    this.check = new Check(this);
    /** @type {Shots} */
    this.shots = new Shots(this);
    /** @type {Inspector} */
    this.inspector = new Inspector(region("inspector"), this);
    /** @type {Output} */
    this.output = new Output(this);
    /** @type {Files} */
    this.files = new Files(this);

    const { work } = this;
    work.on("change", () => this.onChange());
    work.on("commit", () => {
      showToolbar(region("toolbar"), this);
      this.check.markIfOutdated();
      // Once the table has been checked again.
      queueMicrotask(() => this.shots.update());
    });
    work.on("select", () => {
      this.shots.update();
      this.inspector.show(work.selection.length > 0 ? work.list : this.inspector.tab);
      this.showTools();
    });
    watchClicks();
    listenToPointers(this);
    listenToKeys(this);
    listenToClipboard(this);
  }

  async start() {
    await this.images.loadDropped();
    await this.files.start();
    if (recall("preview")) this.togglePreview();
  }

  onChange() {
    const { work } = this;
    this.validation.draft?.free();
    this.validation = new Validation(work.table, this.gameFiles);
    if (work.past.length + work.future.length === 0 && work.selection.length === 0)
      this.check.clear();
    this.repaint();
    this.preview.update();
    this.showStatus();
    afterClick(() => {
      this.inspector.markMistakes();
      showPalette(region("palette"), this);
    });
  }

  repaint() {
    this.picking.refresh();
    this.board.redraw(true);
  }

  showTools() {
    showToolbar(region("toolbar"), this);
    showPalette(region("palette"), this);
    this.showStatus();
    this.board.redraw();
  }

  /** @param {string} [note] */
  showStatus(note) {
    const { tool, validation, files, work } = this;
    const mistakes = validation.mistakes.slice(0, 2).map((mistake) =>
      h(
        "button",
        {
          className: "mistake",
          title: mistake.message,
          onclick: () => this.inspector.goTo(mistake),
        },
        mistake.message,
      ),
    );
    const warning = h(
      "b",
      { className: "wrong" },
      say("Storage is full or blocked. Export this table to keep it."),
    );
    const words = note ?? tool?.advice;
    region("status").replaceChildren(
      ...(files.isStored ? [] : [warning]),
      ...(mistakes.length > 0 && !words ? mistakes : [words ?? say(ADVICE[work.list])]),
    );
  }

  /** @param {Tool | undefined} tool */
  choose(tool) {
    this.tool = tool;
    this.board.element.style.cursor = tool ? "crosshair" : "";
    this.showTools();
  }

  /** @param {Tool} tool */
  toggleTool(tool) {
    this.choose(tool.name === this.tool?.name ? undefined : tool);
  }

  /** @param {List} list */
  workOn(list) {
    this.work.workOn(list);
    this.choose(undefined);
    this.shots.update();
    this.inspector.show(list);
  }

  /** @param {number | undefined} level */
  showLevel(level) {
    this.level = level;
    this.repaint();
    this.work.select([]);
  }

  toggleSnap() {
    this.isSnapping = !this.isSnapping;
    this.showTools();
  }

  togglePreview() {
    this.preview.turn(!this.preview.isOn);
    remember("preview", this.preview.isOn ? "on" : undefined);
    this.showTools();
  }

  /** @param {File} file */
  async addImage(file) {
    const added = await this.images.add(file, this.work.text);
    if (!added.isKept) tell(say("Storage is full or blocked. Export this table to keep it."));
    this.preview.turn(this.preview.isOn);
    return added;
  }

  /** Returns its name, unless the user gives up. */
  async chooseImage() {
    const file = await chooseFile();
    try {
      return file && (await this.addImage(file)).name;
    } catch (error) {
      return void tell(`${file?.name}: ${describe(error)}`);
    }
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
    if (this.requireValid()) play(this, ball);
  }
}
