// The table being edited, what is selected in it, and its history.
//
// It is the file's own JSON, so whatever is not touched is saved just as it came.

/** @import { Table } from "./types.js" */

const MOST_UNDOS = 200;

/** Dispatches `change` for the table, `commit` when a change is finished, and `select`. */
export class TableDocument extends EventTarget {
  /** @type {Table} */
  table = { parts: [] };
  /** @type {number[]} Places in `parts`. */
  selection = [];
  /** The table's text as of the last commit. */
  text = "";
  /** @type {{ text: string, selection: number[] }[]} */
  past = [];
  /** @type {{ text: string, selection: number[] }[]} */
  future = [];

  get selected() {
    return this.selection.map((index) => this.table.parts[index]);
  }

  /** @type {(type: "change" | "commit" | "select", listener: () => void) => void} */
  on(type, listener) {
    this.addEventListener(type, listener);
  }

  /** @param {string[]} types */
  announce(...types) {
    for (const type of types) this.dispatchEvent(new Event(type));
  }

  /** @param {Table} table */
  open(table) {
    Object.assign(this, {
      table,
      text: JSON.stringify(table),
      selection: [],
      past: [],
      future: [],
    });
    this.announce("change", "select");
  }

  /** @param {number[]} selection */
  select(selection) {
    this.selection = [...new Set(selection)].sort((a, b) => a - b);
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

  commit() {
    const text = JSON.stringify(this.table);
    if (text === this.text) return;
    this.past = [...this.past.slice(-MOST_UNDOS), { text: this.text, selection: this.selection }];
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
    this.selection = selection ?? this.selection;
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
    to.push({ text: this.text, selection: this.selection });
    Object.assign(this, step, { table: JSON.parse(step.text) });
    this.announce("change", "commit", "select");
  }
}
