// The right-hand panel: forms for the selected part and for the table, with each mistake at its field.

import { afterClick } from "./clicks.js";
import { button, h, hint } from "./dom.js";
import { lettersOf } from "./edits.js";
import { Form } from "./form.js";
import { idsIn, rename } from "./names.js";
import { fits } from "./schemas.js";
import { Validation } from "./validation.js";
import { say } from "./words.js";

/** @import { Editor } from "./editor.js" */
/** @import { Entry, Mistake } from "./types.js" */

/** Each tab, and the key of the file that it shows. */
const TABS = {
  Part: "parts",
  Table: "",
  Tuning: "tuning",
  Theme: "theme",
  Rules: "rules",
  Legend: "legend",
  Art: "art",
  Check: "check",
};
const OWN_TABS = Object.values(TABS);

export class Inspector {
  tab = "";

  /**
   * @param {HTMLElement} element
   * @param {Editor} editor
   */
  constructor(element, editor) {
    Object.assign(element, { ariaLabel: say("Properties") });
    this.element = element;
    this.editor = editor;
    this.schemas = editor.schemas;
    this.form = new Form(editor, (pointer, value, isReshaped) =>
      this.write(pointer, value, isReshaped),
    );
  }

  /** @type {(pointer: string, value: unknown, isReshaped: boolean) => void} */
  write(pointer, value, isReshaped) {
    const { work } = this.editor;
    const keys = pointer.split("/").slice(1);
    const last = keys.pop() ?? "";
    /** @type {any} */
    let owner = work.table;
    for (const [depth, key] of keys.entries()) {
      const isList = key === "art" || (/^\d+$/.test(keys[depth + 1] ?? last) && key !== "legend");
      if (!Object.hasOwn(owner, key) || typeof owner[key] !== "object" || !owner[key])
        owner[key] = isList ? [] : {};
      owner = owner[key];
    }
    if (
      last === "id" &&
      typeof value === "string" &&
      keys.length > 0 &&
      !this.changeId(keys, owner, value)
    )
      return void afterClick(() => this.refuseId(value));
    if (value !== undefined) owner[last] = value;
    else if (Array.isArray(owner)) owner.splice(Number(last), 1);
    else delete owner[last];
    // Only these triggers have something that they happen to.
    if (last === "when" && value !== "hit" && value !== "break")
      for (const key of ["on", "by"]) delete owner[key];
    // The places that were selected may now be other items'.
    if (/^\/art(\/\d+)?$/.test(pointer) && work.list === "art") work.selection = [];
    work.commit();
    work.announce("change");
    // Otherwise the form stays as it is, and so does the focus.
    if (isReshaped) this.show();
    else afterClick(() => this.form.retitle(this.element));
  }

  /**
   * Gives a part, a mode or a boss a new id, in every rule too. Returns false if another has it.
   * @type {(keys: string[], owner: Entry, id: string) => boolean}
   */
  changeId(keys, owner, id) {
    const { work, validation, gameFiles } = this.editor;
    const old = owner.id;
    if (keys[0] === "rules") {
      if (id !== old && idsIn(work.table.rules[keys[1]]).includes(id)) return false;
      if (keys[1] !== "picks")
        rename(work.table, keys[1] === "bosses" ? "bosses" : "modes", new Map([[old, id]]));
      return true;
    }
    if (keys[0] !== "parts") return true;
    // An entry may make many parts, whose ids only the engine knows.
    const idsOf = (/** @type {Validation} */ { parts }) =>
      parts.filter(({ entry }) => entry === Number(keys[1])).map((part) => part.id);
    const parts = work.table.parts.map((entry) => (entry === owner ? { ...owner, id } : entry));
    const renamed = new Validation({ ...work.table, parts }, gameFiles);
    renamed.draft?.free();
    if (renamed.parts.length < validation.parts.length) return false;
    rename(
      work.table,
      "parts",
      new Map(idsOf(validation).map((name, index) => [name, idsOf(renamed)[index]])),
    );
    return true;
  }

  /** @param {string} id */
  refuseId(id) {
    this.show();
    this.editor.showStatus(say("The id {0} is taken.", id));
  }

  /** @param {string} [tab] */
  show(tab = this.tab) {
    const scrollTop = tab === this.tab ? this.element.scrollTop : 0;
    const focused = this.element.querySelector(":focus");
    const place = focused?.closest("[data-pointer]")?.getAttribute("data-pointer");
    this.tab = tab;
    const tabs = Object.entries(TABS).map(([name, key]) =>
      button(name, () => this.show(key), { ariaPressed: `${key === tab}` }),
    );
    this.element.replaceChildren(h("div", { className: "tabs" }, ...tabs), ...this.contents());
    this.element.scrollTop = scrollTop;
    this.markMistakes();
    // The keyboard stays where it was.
    const controls = this.element.querySelectorAll(
      `[data-pointer="${CSS.escape(place ?? "")}"] :is(select, button)`,
    );
    const same = [...controls].find(({ ariaLabel }) => place && ariaLabel === focused?.ariaLabel);
    if (same instanceof HTMLElement) same.focus({ preventScroll: true });
  }

  contents() {
    const { work, check, shots } = this.editor;
    const { form, schemas, tab } = this;
    const { table, selection, list } = work;
    /** @type {(pointer: string, rows: HTMLElement[]) => HTMLElement[]} */
    const section = (pointer, rows) => {
      const element = h("section", {}, ...rows);
      element.dataset.pointer = pointer;
      return [element];
    };
    if (tab === "check") return [check.element];
    if (tab === list && selection.length === 1) {
      const [entry] = work.selected;
      const pointer = `/${list}/${selection[0]}`;
      if (list === "art")
        return section(pointer, form.keys(schemas.root.properties.art.items, entry, pointer));
      return [
        shots.element,
        ...section(
          pointer,
          this.noteOverrides(entry, form.keys(schemas.part(entry), entry, pointer)),
        ),
      ];
    }
    if (tab === "parts")
      return [
        hint(
          list === "parts" && selection.length > 0
            ? say("{0} selected", selection.length)
            : say("Click a part, or drag a box round several."),
        ),
      ];
    if (tab === "") {
      const isOwn = (/** @type {HTMLElement} */ { dataset }) =>
        ![...OWN_TABS, "$schema"].includes(dataset.pointer?.slice(1) ?? "");
      return section("", form.keys(schemas.root, table, "").filter(isOwn));
    }
    const schema = schemas.resolve(
      tab === "rules" ? schemas.rules(table) : schemas.root.properties[tab],
    );
    const pointer = `/${tab}`;
    if (table[tab] !== undefined && !fits(schemas, schema, table[tab]))
      return [form.row(tab, schema, table[tab], pointer)];
    if (tab === "legend")
      return section(pointer, [
        hint(say("The part that each letter of a grid or an arc stands for.")),
        ...this.legend(),
      ]);
    return section(pointer, form.contents(tab, schema, table[tab], pointer));
  }

  /** @type {(entry: Entry, rows: HTMLElement[]) => HTMLElement[]} A letter's own keys win over its layout's. */
  noteOverrides(entry, rows) {
    const { legend } = this.editor.work.table;
    for (const row of rows) {
      const key = row.dataset.pointer?.split("/").pop() ?? "";
      const letters = lettersOf(entry).filter((letter) => legend?.[letter]?.[key] !== undefined);
      if (letters.length > 0)
        row.append(
          hint(say("The legend gives this for: {0}. Change it there.", letters.join(" "))),
        );
    }
    return rows;
  }

  legend() {
    const { table } = this.editor.work;
    const letter = h("input", {
      maxLength: 1,
      placeholder: say("New letter"),
      ariaLabel: say("New letter"),
    });
    letter.onchange = () =>
      /[^./]/.test(letter.value) &&
      !table.legend?.[letter.value] &&
      this.write(
        `/legend/${letter.value}`,
        { type: table.mode === "bricks" ? "brick" : "peg" },
        true,
      );
    const rows = Object.entries(table.legend ?? {}).map(([key, keys]) =>
      this.form.row(key, this.schemas.letter(keys, table), keys, `/legend/${key}`),
    );
    return [...rows, letter];
  }

  /** Puts each mistake by the nearest field to it that is showing. */
  markMistakes() {
    for (const old of this.element.querySelectorAll(".mistake")) old.remove();
    const fields = [...this.element.querySelectorAll("[data-pointer]")].map(
      (field) => /** @type {HTMLElement} */ (field),
    );
    for (const field of fields) field.classList.remove("wrong");
    for (const { message, pointer } of this.editor.validation.mistakes) {
      const place = `${pointer}/${/unknown key `(.*?)`/.exec(message)?.[1] ?? ""}/`;
      const field = fields.findLast(
        ({ dataset }) => place.startsWith(`${dataset.pointer}/`) && tabOf(pointer) === this.tab,
      );
      const isRow = field?.classList.contains("field");
      const note = h(
        "p",
        { className: "mistake" },
        isRow ? message.replace(/^.*?(?=expected|unknown|the id)/, "") : message,
      );
      if (isRow) field?.append(note);
      else
        (field?.querySelector(":scope > summary") ?? field?.firstChild)?.[
          field?.tagName === "DETAILS" ? "after" : "before"
        ](note);
      field?.classList.toggle("wrong", isRow);
    }
  }

  /** @param {Mistake} mistake */
  goTo({ pointer }) {
    const keys = pointer.split("/");
    for (const end of keys.keys()) this.form.folds.set(keys.slice(0, end + 1).join("/"), true);
    if ((keys[1] === "parts" || keys[1] === "art") && keys[2]) {
      this.editor.work.workOn(keys[1]);
      this.editor.work.select([Number(keys[2])]);
    }
    this.show(tabOf(pointer));
    this.element.querySelector(".mistake")?.scrollIntoView({ block: "center" });
  }
}

/** @param {string} pointer */
function tabOf(pointer) {
  const key = pointer.split("/")[1];
  return OWN_TABS.includes(key) && pointer !== "/parts" ? key : "";
}
