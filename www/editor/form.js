// A form for any value in a table, made from its schema.

import { colourInputs, inputFor, jsonInput, pairInputs, selectOf } from "./controls.js";
import { button, h } from "./dom.js";
import { choicesFor, keyOf, partsFor } from "./names.js";
import { Recipes } from "./recipes.js";
import { fits, isGroup } from "./schemas.js";
import { describeItem } from "./sentences.js";
import { pickingPart } from "./tools.js";
import { say } from "./words.js";

/** @import { Setter } from "./controls.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Schema } from "./types.js" */

/** An object in a list, with more keys than this, shows only those that it has. */
const MOST_SHOWN = 6;

export class Form {
  /** @type {Map<string, boolean>} Whether each group that has been opened or shut is open. */
  folds = new Map();
  /** @type {Set<string>} Fields that have been asked for, and may still be empty. */
  revealed = new Set();

  /**
   * @param {Editor} editor
   * @param {(pointer: string, value: unknown, isReshaped: boolean) => void} write
   */
  constructor(editor, write) {
    this.editor = editor;
    this.schemas = editor.schemas;
    this.recipes = new Recipes(editor);
    this.write = write;
  }

  /** @type {(schema: Schema, pointer: string) => void} Adds a value, open, with its first item if it is a list. */
  addFresh(reference, pointer) {
    const schema = this.schemas.resolve(reference);
    const isList = schema.type === "array" && !schema.prefixItems;
    this.folds.set(pointer, true).set(`${pointer}/0`, true);
    const value = isList
      ? [this.recipes.fresh(schema.items, `${pointer}/0`)]
      : this.recipes.fresh(schema, pointer);
    this.write(pointer, value, true);
  }

  /**
   * A row for each key that an object may have, and for any that it has and should not.
   * @type {(schema: Schema, object: any, pointer: string, isBrief?: boolean) => HTMLElement[]}
   */
  keys(schema, object, pointer, isBrief = false) {
    const { properties = {}, required = [] } = this.schemas.resolve(schema);
    const keys = [...new Set([...Object.keys(properties), ...Object.keys(object ?? {})])];
    const isShown = (/** @type {string} */ key) =>
      !isBrief ||
      keys.length <= MOST_SHOWN ||
      object?.[key] !== undefined ||
      required.includes(key) ||
      this.revealed.has(`${pointer}/${key}`);
    const rows = keys
      .filter(isShown)
      .map((key) => this.row(key, properties[key] ?? {}, object?.[key], `${pointer}/${key}`));
    const others = keys.filter((key) => !isShown(key));
    if (others.length === 0) return rows;
    const options = others.map((key) =>
      h("option", { value: key, title: properties[key].description ?? "" }, key),
    );
    const more = h(
      "select",
      { ariaLabel: say("More keys") },
      h("option", {}, say("More…")),
      ...options,
    );
    more.onchange = () => {
      const place = `${pointer}/${more.value}`;
      this.revealed.add(place);
      if (isGroup(this.schemas.resolve(properties[more.value])))
        this.addFresh(properties[more.value], place);
      else this.editor.inspector.show();
    };
    return [...rows, more];
  }

  /** @type {(label: string, schema: Schema, value: any, pointer: string, movers?: HTMLElement[]) => HTMLElement} */
  row(label, reference, value, pointer, movers = []) {
    const schema = this.schemas.resolve(reference);
    const isItem = /\/\d+$/.test(pointer);
    const tools = [
      ...movers,
      button("×", () => this.write(pointer, undefined, true), {
        ariaLabel: `${say("Remove")} ${label}`,
      }),
    ];
    /** @type {(controls: HTMLElement[], hasTools: boolean) => HTMLElement} */
    const field = (controls, hasTools) =>
      h(
        "div",
        { className: isItem ? "field item" : "field" },
        label,
        h("div", { className: "control" }, ...controls, ...(hasTools ? tools : [])),
      );
    let element;
    if (value !== undefined && !fits(this.schemas, schema, value)) {
      element = field(
        [
          Object.assign(
            jsonInput(value, (it) => this.write(pointer, it, true)),
            { ariaLabel: label },
          ),
        ],
        true,
      );
    } else if (schema.name === "Deed") {
      element = field(this.action(label, schema, value, pointer), true);
    } else if (schema.name === "Picture" && typeof value !== "object") {
      element = field(this.picture(label, schema, value, pointer), false);
    } else if (!isGroup(schema)) {
      // An item of a list goes by its button, so that the others keep their places.
      element = field(
        this.controls(label, schema, value, pointer, (it) =>
          this.write(pointer, it ?? (isItem ? value : undefined), false),
        ),
        isItem,
      );
    } else if (value === undefined) {
      element = field(
        [
          button("Add", () => this.addFresh(schema, pointer), {
            ariaLabel: `${say("Add")} ${label}`,
          }),
        ],
        false,
      );
    } else {
      element = this.group(label, schema, value, pointer, tools);
    }
    element.dataset.pointer = pointer;
    element.title = schema.description ?? "";
    return element;
  }

  /** @type {(label: string, schema: Schema, value: any, pointer: string, tools: HTMLElement[]) => HTMLElement} */
  group(label, schema, value, pointer, tools) {
    const isUsuallyOpen =
      pointer.startsWith("/parts") ||
      Boolean(schema.anyOf) ||
      (/\/(then|if|shots)$/.test(pointer) && pointer.split("/").length > 3);
    const title = h("span", {}, label, " ", h("em", {}, describeItem(value) ?? ""));
    const group = h(
      "details",
      { open: this.folds.get(pointer) ?? isUsuallyOpen, className: keyOf(pointer) },
      h("summary", {}, title, ...tools),
    );
    // A table's art alone can have thousands of fields, so a group is filled when it is opened.
    const fill = () =>
      group.open &&
      group.children.length === 1 &&
      group.append(...this.contents(label, schema, value, pointer));
    group.ontoggle = () => {
      this.folds.set(pointer, group.open);
      fill();
    };
    fill();
    return group;
  }

  /** @param {HTMLElement} element Brings each group's one line into step with its fields. */
  retitle(element) {
    for (const line of element.querySelectorAll("summary em")) {
      const keys = line.closest("details")?.dataset.pointer?.split("/").slice(1) ?? [];
      line.textContent =
        describeItem(keys.reduce((owner, key) => owner?.[key], this.editor.work.table)) ?? "";
    }
  }

  /** @type {(label: string, schema: Schema, value: any, pointer: string) => HTMLElement[]} */
  contents(label, schema, value, pointer) {
    if (schema.name === "Picture") return this.keys(schema.anyOf[1], value, pointer);
    if (schema.anyOf) return this.choice(label, schema.anyOf, value, pointer);
    if (schema.type === "object") return this.keys(schema, value, pointer, /\/\d+$/.test(pointer));
    /** @type {unknown[]} */
    const items = value ?? [];
    /** @type {(index: number, way: number) => HTMLElement} */
    const mover = (index, way) =>
      button(way < 0 ? "↑" : "↓", () => this.swap(items, index, index + way, pointer), {
        ariaLabel: `${say(way < 0 ? "Move up" : "Move down")} ${label} ${index + 1}`,
        disabled: !(index + way in items),
      });
    const rows = items.map((item, index) =>
      this.row(
        `${index + 1}`,
        schema.items,
        item,
        `${pointer}/${index}`,
        items.length > 1 ? [mover(index, -1), mover(index, 1)] : [],
      ),
    );
    const more = () => this.addFresh(schema.items, `${pointer}/${items.length}`);
    if (items.length >= schema.maxItems) return rows;
    return [...rows, button("Add", more, { ariaLabel: `${say("Add")} ${label}` })];
  }

  /** @type {(items: unknown[], from: number, to: number, pointer: string) => void} */
  swap(items, from, to, pointer) {
    const [first, second] = [from, to].map(
      (index) => this.folds.get(`${pointer}/${index}`) ?? false,
    );
    this.folds.set(`${pointer}/${from}`, second).set(`${pointer}/${to}`, first);
    this.write(pointer, items.with(from, items[to]).with(to, items[from]), true);
  }

  /** @type {(label: string, schema: Schema, value: any, pointer: string) => HTMLElement[]} One that has only a name. */
  picture(label, schema, value, pointer) {
    const more = () => this.write(pointer, { name: value }, true);
    const choose = async () => {
      const name = await this.editor.chooseImage();
      if (name) this.write(pointer, name, true);
    };
    return [
      ...this.controls(label, schema, value, pointer, (name) => this.write(pointer, name, true)),
      button("+", choose, {
        title: say("Choose a file"),
        ariaLabel: `${say("Choose a file")}: ${label}`,
      }),
      button("…", more, {
        title: say("Size, anchor and frames"),
        ariaLabel: say("Size, anchor and frames"),
        hidden: !value,
      }),
    ];
  }

  /** @type {(label: string, schema: Schema, value: any, pointer: string) => HTMLElement[]} One of those that this game can do. */
  action(label, schema, value, pointer) {
    const nameOf = (/** @type {any} */ action) =>
      typeof action === "string" ? action : Object.keys(action)[0];
    /** @type {Schema[]} */
    const shapes = schema.anyOf;
    const actions = shapes
      .flatMap((shape) => shape.enum ?? [this.recipes.fresh(shape, pointer)])
      .filter((action) => this.recipes.canDo(action));
    const name = nameOf(value);
    const select = selectOf(actions.map(nameOf), name, (chosen) =>
      this.write(
        pointer,
        actions.find((it) => nameOf(it) === chosen),
        true,
      ),
    );
    select.ariaLabel = `${say("Action")} ${label}`;
    const reference = shapes.find((shape) => shape.properties?.[name])?.properties[name];
    if (!reference) return [select];
    const [own, place] = [this.schemas.resolve(reference), `${pointer}/${name}`];
    if (isGroup(own))
      return [h("div", { className: "stack" }, select, this.row(name, own, value[name], place))];
    return [
      select,
      ...this.controls(name, own, value[name], place, (it) =>
        this.write(place, it ?? value[name], false),
      ),
    ];
  }

  /**
   * A value that may have one of several shapes, as a paint may.
   * @type {(label: string, shapes: Schema[], value: any, pointer: string) => HTMLElement[]}
   */
  choice(label, references, value, pointer) {
    const shapes = references.map((shape) => this.schemas.resolve(shape));
    const isIt = (/** @type {Schema} */ { type, required }) =>
      type === "object" ? value[required[0]] !== undefined : typeof value === "string";
    const shape = shapes.find(isIt) ?? shapes[0];
    const options = shapes.map((it) =>
      h("option", { selected: it === shape }, it.name ?? it.required[0]),
    );
    const select = h("select", { ariaLabel: `${say("Kind of")} ${label}` }, ...options);
    select.onchange = () =>
      this.write(pointer, this.recipes.fresh(shapes[select.selectedIndex], pointer), true);
    if (shape.type === "object") return [select, ...this.keys(shape, value, pointer)];
    const controls = this.controls(label, shape, value, pointer, (it) =>
      this.write(pointer, it, false),
    );
    return [h("div", { className: "control" }, select, ...controls)];
  }

  /** @type {(label: string, schema: Schema, value: any, pointer: string, set: Setter) => HTMLElement[]} */
  controls(label, schema, value, pointer, set) {
    if (schema.prefixItems) {
      /** @type {Schema[]} */
      const halves = schema.prefixItems.map(
        (/** @type {Schema} */ half, /** @type {number} */ index) => ({
          ...this.schemas.resolve(half),
          default: schema.default?.[index],
        }),
      );
      const blanks = halves.map((half) => this.recipes.fresh(half, ""));
      return pairInputs(value, blanks, set, (index, half, setHalf) =>
        this.controls(`${label} ${index + 1}`, halves[index], half, `${pointer}/${index}`, setHalf),
      );
    }
    if (schema.name === "Colour") return colourInputs(label, schema, value, set);
    // Counting is what makes a counter, so there any name will do.
    const choices =
      keyOf(pointer) === "count" ? undefined : choicesFor(this.editor, schema, pointer);
    const input = choices
      ? selectOf(choices, value, (it) => this.write(pointer, it, true))
      : inputFor(schema, value, set);
    input.ariaLabel = label;
    const canBe = choices && partsFor(pointer);
    if (!canBe) return [input];
    const pick = () =>
      this.editor.choose(pickingPart(this.editor, canBe, (id) => this.write(pointer, id, true)));
    return [
      input,
      button("◎", pick, {
        title: say("Pick on the board"),
        ariaLabel: `${say("Pick on the board")}: ${keyOf(pointer)}`,
      }),
    ];
  }
}
