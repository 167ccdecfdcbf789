// Tables in and out: templates, shipped tables, drafts, files and links.

import stringify from "json-stringify-pretty-compact";
import { Draft, template, tidyJson } from "../../pkg/danzhu.js";
import { describe } from "../errors.js";
import { bytesOf, chooseFile, copyText, saveFile } from "../hosts/browser-files.js";
import { recall, remember } from "../hosts/tab-memory.js";
import { toFragment } from "../hosts/table-link.js";
import { bar, button, h, tell } from "./dom.js";
import { listDrafts, loadDraft, newDraftKey, removeDraft, storeDraft } from "./drafts.js";
import { hasEntries } from "./edits.js";
import { FORMAT } from "./validation.js";
import { say } from "./words.js";

/** @import { Editor } from "./editor.js" */
/** @import { Table } from "./types.js" */

/** Browsers take far more. Chat apps and mail may not. */
const LONGEST_LINK = 8000;

/** Takes in whatever is being typed, which would otherwise wait until its field is left. */
function commitField() {
  const field = document.activeElement;
  if (!(field instanceof HTMLElement) || !field.matches("input, textarea")) return;
  if (field.dataset.isEdited === undefined) return;
  delete field.dataset.isEdited;
  field.dispatchEvent(new Event("change"));
}

export class Files {
  key = newDraftKey();
  isStored = true;
  /** @type {string | undefined} What this tab last saw under the key. */
  storedText;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    editor.work.on("commit", () => this.store());
    window.addEventListener("beforeunload", (event) => {
      commitField();
      if (!this.isStored) event.preventDefault();
    });
    // A phone may close a hidden tab with no more warning than this.
    document.addEventListener("visibilitychange", commitField);
    window.addEventListener("pagehide", commitField);
    window.addEventListener("dragover", (event) => event.preventDefault());
    window.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      this.import(file);
    });
  }

  /** If another tab has changed the draft, that version stays, and this one becomes a new draft. */
  store() {
    const stored = loadDraft(this.key);
    if (stored !== undefined && stored !== this.storedText) {
      this.key = newDraftKey();
      const note = say("Another tab has changed this draft. Both versions are kept, under Open.");
      // After the change itself has been shown.
      queueMicrotask(() => this.editor.showStatus(note));
    }
    const { text } = this.editor.work;
    this.isStored = storeDraft(this.key, text);
    if (this.isStored) this.storedText = text;
    remember("ownDraft", this.key);
  }

  /** Goes back to this tab's own draft, or else to the latest, if there is one. */
  start() {
    const drafts = listDrafts();
    const draft = drafts.find(({ key }) => key === recall("ownDraft")) ?? drafts.at(0);
    this.open(draft?.table ?? JSON.parse(template("pegs")), draft?.key);
  }

  /** @type {(table: Table, key?: string) => void} */
  open(table, key = newDraftKey()) {
    if (
      !this.isStored &&
      !window.confirm(say("This draft could not be stored. Leave it without exporting it?"))
    )
      return;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    this.key = key;
    this.isStored = true;
    this.storedText = JSON.stringify(table);
    remember("ownDraft", key);
    this.editor.work.open(table);
    this.editor.board.fit();
  }

  /** @type {(name: string, bytes: Promise<Uint8Array>) => Promise<void>} */
  async read(name, bytes) {
    try {
      const text = tidyJson(await bytes);
      const table = JSON.parse(text);
      // With no list of parts, or from a newer version, there is nothing that could be mended here.
      if (!hasEntries(table) || table.format > FORMAT) new Draft(text, this.editor.config).free();
      this.open(table);
      this.editor.work.announce("commit");
    } catch (error) {
      tell(`${name}: ${describe(error)}`);
    }
  }

  /** @param {File | undefined} file */
  async import(file) {
    if (file) await this.read(file.name, bytesOf(file));
  }

  choose() {
    const { resources } = this.editor;
    const shipped = [...resources.manifest.entries.values()].filter(({ url }) =>
      url.includes("tables/"),
    );
    const options = shipped.map(({ name }) =>
      h("option", { value: name }, name.replace(/_json$/, "")),
    );
    const select = h(
      "select",
      { ariaLabel: say("A shipped table") },
      h("option", {}, "…"),
      ...options,
    );
    select.onchange = () =>
      this.read(
        select.value,
        resources.need(select.value).then(({ bytes }) => bytes),
      );
    const modes = ["Pinball", "Pegs", "Bricks", "Run"].map((name) =>
      button(name, () =>
        this.read(name, Promise.resolve(new TextEncoder().encode(template(name.toLowerCase())))),
      ),
    );
    const drafts = listDrafts().map(({ key, begun, table }) => {
      const name = `${table.name} · ${begun.toLocaleString()}`;
      const discard = () => {
        if (!window.confirm(say("Delete {0}?", name))) return;
        removeDraft(key);
        row.remove();
      };
      const row = h(
        "p",
        { className: "bar" },
        h("button", { onclick: () => this.open(table, key) }, name),
        key !== this.key && button("Delete", discard),
      );
      return row;
    });
    tell(
      this.isStored
        ? say("The table that you are on stays among your drafts.")
        : say("Storage is full or blocked. Export this table to keep it."),
      ...[h("h2", {}, say("A new table")), bar(...modes)],
      ...[h("h2", {}, say("A shipped table")), select],
      ...[
        h("h2", {}, say("A file")),
        button("Import", async () => this.import(await chooseFile())),
      ],
      ...[h("h2", {}, say("Drafts")), ...drafts, h("p")],
    );
  }

  export() {
    commitField();
    const { table } = this.editor.work;
    saveFile(`${table.id || "table"}.json`, `${stringify(table, { maxLength: 140 })}\n`);
  }

  async share() {
    if (!this.editor.requireValid()) return;
    if (typeof CompressionStream === "undefined")
      return void tell(say("This browser is too old to make a link. Export the file instead."));
    const link = new URL(`../${await toFragment(this.editor.work.text)}`, window.location.href)
      .href;
    if (link.length > LONGEST_LINK) {
      const advice = say(
        "This table is too long for a link: {0} characters, where {1} is the most. Send the file, which the game opens from Settings, Import.",
        link.length,
        LONGEST_LINK,
      );
      return void tell(
        advice,
        h(
          "p",
          {},
          button("Export", () => this.export(), { className: "primary" }),
        ),
      );
    }
    const copy = button(
      "Copy",
      async () => (await copyText(link)) && copy.replaceChildren(say("Copied")),
      { className: "primary" },
    );
    tell(
      say("The whole table is in this link. It opens in the game."),
      h("textarea", { readOnly: true, value: link, ariaLabel: say("Link") }),
      h("p", { className: "bar" }, copy, h("a", { href: link, target: "_blank" }, say("Try it"))),
    );
  }
}
