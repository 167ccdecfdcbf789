// Tables on their way out: as a file, as a link, or into the folder that `danzhu-kit dev` is serving.

import { zipSync } from "fflate";
import stringify from "json-stringify-pretty-compact";
import { textOf } from "../../pkg/danzhu.js";
import { describe } from "../errors.js";
import { copyText, saveFile } from "../hosts/browser-files.js";
import { toFragment } from "../hosts/table-link.js";
import { button, commitField, h, tell } from "./dom.js";
import { say } from "./words.js";

/** @import { Editor } from "./editor.js" */

/** Browsers take far more. Chat apps and mail may not. */
const LONGEST_LINK = 8000;

/** @param {string} path */
const urlOf = (path) => `../resource/${path.split("/").map(encodeURIComponent).join("/")}`;

/** @type {(path: string, body: BodyInit) => Promise<void>} */
async function put(path, body) {
  const response = await fetch(urlOf(path), { method: "PUT", body });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
}

export class Output {
  canSave = "canSave" in document.body.dataset;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  /** With what is being typed. */
  file() {
    commitField();
    const { work, images } = this.editor;
    const text = work.commented
      ? work.textWithComments
      : `${stringify(work.table, { maxLength: 140 })}\n`;
    return {
      id: String(work.table.id || "table").replace(/[\\/.]/g, "-"),
      text,
      images: images.usedBy(work.text),
    };
  }

  /** A table that has dropped images goes in a zip with them, laid out as a game's folder is. */
  async export() {
    const { id, text, images } = this.file();
    if (images.length === 0) return saveFile(`${id}.json`, text);
    const files = { [`tables/${id}.json`]: new TextEncoder().encode(text) };
    for (const { path, file } of images) files[path] = new Uint8Array(await file.arrayBuffer());
    saveFile(`${id}.zip`, new Blob([new Uint8Array(zipSync(files))], { type: "application/zip" }));
  }

  async save() {
    const { editor } = this;
    const { id, text, images } = this.file();
    if (!editor.requireValid()) return;
    const path = `tables/${id}.json`;
    try {
      const onDisk = await fetch(urlOf(path));
      const isSeen = async () =>
        editor.files.origin?.text === textOf(new Uint8Array(await onDisk.arrayBuffer()));
      const question =
        editor.files.origin?.path === path
          ? "{0} has been changed elsewhere since this table was opened. Replace it?"
          : "{0} is already there. Replace it? To keep both, give this table another id, under Table.";
      if (onDisk.ok && !(await isSeen()) && !window.confirm(say(question, path))) return;
      for (const image of images) await put(image.path, image.file);
      await put(path, text);
      editor.files.matches(path, text);
      editor.showStatus(
        say(
          onDisk.ok ? "Saved {0}." : "Saved {0}. To put it in the menus, list it in games.json.",
          path,
        ),
      );
    } catch (error) {
      tell(`${say("It was not saved.")} ${describe(error)}`);
    }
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
      say("The whole table is in this link. It opens in the game, without its images or music."),
      h("textarea", { readOnly: true, value: link, ariaLabel: say("Link") }),
      h("p", { className: "bar" }, copy, h("a", { href: link, target: "_blank" }, say("Try it"))),
    );
  }
}
