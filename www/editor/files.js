// Opening tables: templates, the game's own, drafts and files. An edit makes the table a draft.

import { Draft, template, textOf, tidyJson } from "../../pkg/danzhu.js";
import { hasComments } from "../commented-json.js";
import { describe } from "../errors.js";
import { bytesOf, chooseFile } from "../hosts/browser-files.js";
import { recall, remember } from "../hosts/tab-memory.js";
import { bar, button, commitField, h, tell } from "./dom.js";
import { listDrafts, loadDraft, newDraftKey, removeDraft, storeDraft } from "./drafts.js";
import { hasEntries } from "./edits.js";
import { takeFile } from "./intake.js";
import { FORMAT } from "./validation.js";
import { say } from "./words.js";

/** @import { Editor } from "./editor.js" */

/**
 * @typedef {object} Origin The file of the game's that the table came from, as it was last seen.
 * @property {string} path
 * @property {string} text
 * @property {string} draft The table then, to tell whether it has been changed since.
 */

export class Files {
  key = newDraftKey();
  isStored = true;
  /** @type {string | undefined} What this tab last saw under the key. */
  storedText;
  /** @type {Origin | undefined} */
  origin;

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
    const text = this.editor.work.textWithComments;
    this.isStored = storeDraft(this.key, text);
    if (this.isStored) this.storedText = text;
    remember("ownDraft", this.key);
  }

  /** Opens what the game has asked for, or else this tab's own draft, the game's table or the latest draft. */
  async start() {
    const asked = new URLSearchParams(window.location.search).get("open");
    history.replaceState(null, "", window.location.pathname);
    const [own] = this.editor.output.canSave ? this.gameTables() : [];
    const keys = [
      asked && `danzhu.${asked}`,
      recall("ownDraft"),
      own ? undefined : listDrafts().at(0)?.key,
    ];
    const key = keys.find((it) => it && loadDraft(it) !== undefined);
    /** @type {Origin | undefined} */
    const origin = own && !asked ? JSON.parse(recall("origin") ?? "null") : undefined;
    const isOpen = key && this.openStored(key);
    if (!isOpen) this.openText("", template("pegs"));
    else if (origin?.draft !== this.editor.work.textWithComments) return this.setOrigin(origin);
    // With nothing unsaved, the file is the truth: someone else may have changed it.
    const file = this.gameTables().find(({ url }) => url === origin?.path) ?? own;
    if (file) await this.openGameTable(file.name);
  }

  /** @param {Origin | undefined} origin */
  setOrigin(origin) {
    this.origin = origin;
    remember("origin", JSON.stringify(origin));
  }

  /** @type {(path: string, text: string) => void} The table is now just as that file is. */
  matches(path, text) {
    this.setOrigin({ path, text, draft: this.editor.work.textWithComments });
  }

  /** @param {string} mode It takes no id that the game has, and names no music that the game lacks. */
  openTemplate(mode) {
    const { manifest } = this.editor.resources;
    const table = JSON.parse(template(mode));
    const stem = table.id;
    for (let number = 2; manifest.find(`${table.id}_json`); number++)
      table.id = `${stem}-${number}`;
    if (table.theme?.music && !manifest.find(table.theme.music)) delete table.theme.music;
    this.openText(mode, JSON.stringify(table));
  }

  gameTables() {
    return [...this.editor.resources.manifest.entries.values()].filter(({ url }) =>
      url.includes("tables/"),
    );
  }

  /** @param {string} key A table that came in a link stays as it is, and its edits are a new draft. */
  openStored(key) {
    return this.openText("", loadDraft(key) ?? "", key.includes(".draft.") ? key : undefined);
  }

  /** @param {string} name */
  async openGameTable(name) {
    const { resources } = this.editor;
    // It may have been saved since.
    resources.forget(name);
    try {
      const { url, bytes } = await resources.need(name);
      const text = textOf(bytes);
      if (this.openText(url, text)) this.matches(url, text);
    } catch (error) {
      tell(`${name}: ${describe(error)}`);
    }
  }

  /** @param {File} file It throws if that is no text. */
  async import(file) {
    this.openText(file.name, textOf(await bytesOf(file)));
  }

  /** @type {(name: string, text: string, key?: string) => boolean} Returns whether it did. */
  openText(name, text, key = newDraftKey()) {
    let table;
    try {
      table = JSON.parse(tidyJson(new TextEncoder().encode(text)));
      // With no list of parts, or from a newer version, there is nothing that could be mended here.
      if (!hasEntries(table) || table.format > FORMAT)
        new Draft(text, this.editor.gameFiles.config).free();
    } catch (error) {
      tell(`${name}: ${describe(error)}`);
      return false;
    }
    if (
      !this.isStored &&
      !window.confirm(say("This draft could not be stored. Leave it without exporting it?"))
    )
      return false;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    Object.assign(this, { key, isStored: true, storedText: text });
    this.setOrigin(undefined);
    remember("ownDraft", key);
    this.editor.level = undefined;
    this.editor.work.open(table, hasComments(text) ? text : undefined);
    this.editor.board.fit();
    return true;
  }

  choose() {
    const options = this.gameTables().map(({ name }) =>
      h("option", { value: name }, name.replace(/_json$/, "")),
    );
    const select = h(
      "select",
      { ariaLabel: say("A shipped table") },
      h("option", {}, "…"),
      ...options,
    );
    select.onchange = () => this.openGameTable(select.value);
    const modes = ["Pinball", "Pegs", "Bricks", "Run", "Volley"].map((name) =>
      button(name, () => this.openTemplate(name.toLowerCase())),
    );
    const importFile = async () => {
      const file = await chooseFile();
      if (file) await takeFile(this.editor, file);
    };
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
        h("button", { onclick: () => this.openStored(key) }, name),
        key !== this.key && button("Delete", discard),
      );
      return row;
    });
    tell(
      this.isStored
        ? say("A table that you have changed stays among your drafts.")
        : say("Storage is full or blocked. Export this table to keep it."),
      ...[h("h2", {}, say("A new table")), bar(...modes)],
      ...[h("h2", {}, say("A shipped table")), select],
      ...[h("h2", {}, say("A file")), button("Import", importFile)],
      ...[h("h2", {}, say("Drafts")), ...drafts, h("p")],
    );
  }
}
