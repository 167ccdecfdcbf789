// The table being edited, what is selected in it, and its history.
//
// It is the file's own JSON, so whatever is not touched is saved just as it came.

import { rewrite } from "../commented-json.js";

/** @import { Entry, List, Table } from "./types.js" */

const MOST_UNDOS = 200;

/** Dispatches `change` for the table, `commit` when a change is finished, and `select`. */
export class TableDocument extends EventTarget {
  /** @type {Table} */
  table = { parts: [] };
  /** @type {List} */
  list = "parts";
  /** @type {number[]} Places in that list. */
  selection = [];
  /** @type {Set<number>} Those of them that were picked by their mirror images. */
  twins = new Set();
  /** @type {string | undefined} The file as it was opened, if it has comments. */
  commented;
  /** The table's text as of the last commit. */
  text = "";
  /** @type {{ text: string, list: List, selection: number[] }[]} */
  past = [];
  /** @type {{ text: string, list: List, selection: number[] }[]} */
  future = [];

  /** @returns {Entry[]} */
  get entries() {
    return Array.isArray(this.table[this.list]) ? this.table[this.list] : [];
  }

  get selected() {
    return this.selection.map((index) => this.entries[index]);
  }

  /** The table as of the last commit, with any comments that it came with. */
  get textWithComments() {
    return this.commented === undefined
      ? this.text
      : rewrite(this.commented, JSON.parse(this.text));
  }

  /** @param {List} list */
  workOn(list) {
    if (list !== this.list) Object.assign(this, { list, selection: [] });
  }

  /** @type {(type: "change" | "commit" | "select", listener: () => void) => void} */
  on(type, listener) {
    this.addEventListener(type, listener);
  }

  /** @param {string[]} types */
  announce(...types) {
    for (const type of types) this.dispatchEvent(new Event(type));
  }

  /** @type {(table: Table, commented?: string) => void} */
  open(table, commented) {
    Object.assign(this, {
      table,
      commented,
      list: "parts",
      text: JSON.stringify(table),
      selection: [],
      past: [],
      future: [],
    });
    this.announce("change", "select");
  }

  /** @type {(selection: number[], twins?: Iterable<number>) => void} */
  select(selection, twins = []) {
    const isEntry = (/** @type {number} */ index) => this.entries[index]?.constructor === Object;
    this.selection = [...new Set(selection)].filter(isEntry).sort((a, b) => a - b);
    this.twins = new Set(twins);
    this.announce("select");
  }

  /**
   * Shows an edit of the table as last committed. A drag does this at each move, so no error builds up.
   * @param {(table: Table) => void} edit
   */
  preview(edit) {
    this.table = JSON.parse(this.text);
    edit(this.table);
    this.announce("change");
  }

  /** What undoing comes back to. */
  step() {
    const length = JSON.parse(this.text)[this.list]?.length ?? 0;
    return {
      text: this.text,
      list: this.list,
      selection: this.selection.filter((it) => it < length),
    };
  }

  commit() {
    const text = JSON.stringify(this.table);
    if (text === this.text) return;
    this.past = [...this.past.slice(-MOST_UNDOS), this.step()];
    this.text = text;
    this.future = [];
    this.announce("commit");
  }

  /**
   * One step that can be undone. The edit may return a new selection.
   * @param {(table: Table) => number[] | undefined} edit
   */
  change(edit) {
    const selection = edit(this.table);
    this.commit();
    if (selection) Object.assign(this, { selection, twins: new Set() });
    this.announce("change", "select");
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /** @type {(from: TableDocument["past"], to: TableDocument["past"]) => void} */
  travel(from, to) {
    const step = from.pop();
    if (!step) return;
    to.push(this.step());
    Object.assign(this, step, { table: JSON.parse(step.text) });
    this.announce("change", "commit", "select");
  }
}
