// The right-hand panel: forms for the selected part and for the table, with each mistake at its field.

import { button, h } from "./dom.js";
import { Form } from "./form.js";
import { say } from "./words.js";

/** @import { Editor } from "./editor.js" */
/** @import { Schemas } from "./schemas.js" */
/** @import { Mistake } from "./types.js" */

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
   * @param {Schemas} schemas
   */
  constructor(element, editor, schemas) {
    Object.assign(element, { ariaLabel: say("Properties") });
    this.element = element;
    this.editor = editor;
    this.schemas = schemas;
    this.form = new Form(schemas, (pointer, value, isReshaped) =>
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
    for (const key of keys) {
      if (!Object.hasOwn(owner, key) || typeof owner[key] !== "object" || !owner[key])
        owner[key] = key === "art" ? [] : {};
      owner = owner[key];
    }
    if (value !== undefined) owner[last] = value;
    else if (Array.isArray(owner)) owner.splice(Number(last), 1);
    else delete owner[last];
    work.commit();
    work.announce("change");
    // Otherwise the form stays as it is, and so does the focus.
    if (isReshaped || last === "type" || last === "mode") this.show();
  }

  /** @param {string} [tab] */
  show(tab = this.tab) {
    const { work, validation } = this.editor;
    const scrollTop = tab === this.tab ? this.element.scrollTop : 0;
    this.tab = tab;
    const tabs = Object.entries(TABS).map(([name, key]) =>
      button(name, () => this.show(key), { ariaPressed: `${key === tab}` }),
    );
    const modes = [work.table.rules?.modes, work.table.rules?.tasks].find(Array.isArray) ?? [];
    const ids =
      tab === "rules"
        ? [...(validation.draft?.ids() ?? []), ...modes.map((/** @type {any} */ mode) => mode?.id)]
        : [];
    const list = h("datalist", { id: "ids" }, ...ids.map((value) => h("option", { value })));
    this.element.replaceChildren(
      h("div", { className: "tabs" }, ...tabs),
      ...this.contents(),
      list,
    );
    this.element.scrollTop = scrollTop;
    this.markMistakes();
  }

  contents() {
    const { work, check } = this.editor;
    const { form, schemas, tab } = this;
    const { table, selection } = work;
    /** @type {(pointer: string, rows: HTMLElement[]) => HTMLElement[]} */
    const section = (pointer, rows) => {
      const element = h("section", {}, ...rows);
      element.dataset.pointer = pointer;
      return [element];
    };
    const hint = (/** @type {string} */ text) => h("p", { className: "hint" }, text);
    if (tab === "check") return [check.element];
    if (tab === "parts" && selection.length !== 1) {
      return [
        hint(
          selection.length > 0
            ? say("{0} selected", selection.length)
            : say("Click a part, or drag a box round several."),
        ),
      ];
    }
    if (tab === "parts")
      return section(
        `/parts/${selection[0]}`,
        form.keys(schemas.part(work.selected[0]), work.selected[0], `/parts/${selection[0]}`),
      );
    if (tab === "legend")
      return section("/legend", [
        hint(say("The part that each letter of a grid or an arc stands for.")),
        ...this.legend(),
      ]);
    if (tab === "art")
      return section("/art", form.contents("art", schemas.root.properties.art, table.art, "/art"));
    if (tab)
      return section(
        `/${tab}`,
        form.keys(
          tab === "rules" ? schemas.rules(table) : schemas.root.properties[tab],
          table[tab],
          `/${tab}`,
        ),
      );
    const rows = form.keys(schemas.root, table, "");
    return section(
      "",
      rows.filter(
        ({ dataset }) => ![...OWN_TABS, "$schema"].includes(dataset.pointer?.slice(1) ?? ""),
      ),
    );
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
    if (keys[1] === "parts" && keys[2]) this.editor.work.select([Number(keys[2])]);
    this.show(tabOf(pointer));
    this.element.querySelector(".mistake")?.scrollIntoView({ block: "center" });
  }
}

/** @param {string} pointer */
function tabOf(pointer) {
  const key = pointer.split("/")[1];
  return OWN_TABS.includes(key) && pointer !== "/parts" ? key : "";
}
