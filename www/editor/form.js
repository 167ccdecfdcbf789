// A form for any value in a table, made from its schema.

import { button, h } from "./dom.js";
import { say } from "./words.js";

/** @import { Schemas } from "./schemas.js" */
/** @import { Schema } from "./types.js" */

/** @typedef {(value: unknown) => void} Setter `undefined` takes the key out. */

export class Form {
  /** @type {Map<string, boolean>} Whether each group that has been opened or shut is open. */
  folds = new Map();

  /**
   * @param {Schemas} schemas
   * @param {(pointer: string, value: unknown, isReshaped: boolean) => void} write
   */
  constructor(schemas, write) {
    this.schemas = schemas;
    this.write = write;
  }

  /**
   * A row for each key that an object may have, and for any that it has and should not.
   * @type {(schema: Schema, object: any, pointer: string) => HTMLElement[]}
   */
  keys(schema, object, pointer) {
    const { properties = {} } = this.schemas.resolve(schema);
    const keys = new Set([...Object.keys(properties), ...Object.keys(object ?? {})]);
    return [...keys].map((key) =>
      this.row(key, properties[key] ?? {}, object?.[key], `${pointer}/${key}`),
    );
  }

  /** @type {(label: string, schema: Schema, value: any, pointer: string) => HTMLElement} */
  row(label, reference, value, pointer) {
    const schema = this.schemas.resolve(reference);
    /** @type {Setter} */
    const reshape = (value) => this.write(pointer, value, true);
    const isItem = /\/\d+$/.test(pointer);
    const removal = button("×", () => reshape(undefined), {
      ariaLabel: `${say("Remove")} ${label}`,
    });
    const isGroup =
      schema.anyOf || schema.type === "object" || (schema.type === "array" && !schema.prefixItems);
    let element;
    if (isGroup && value !== undefined) {
      element = this.group(label, schema, value, pointer, removal);
    } else {
      const adding = () => {
        this.folds.set(pointer, true);
        reshape(this.schemas.blank(schema));
      };
      const controls = isGroup
        ? [button("Add", adding, { ariaLabel: `${say("Add")} ${label}` })]
        : this.controls(label, schema, value, (value) =>
            this.write(pointer, value ?? (isItem ? this.schemas.blank(schema) : undefined), false),
          );
      const isStray = Object.keys(reference).length === 0;
      element = h(
        "div",
        { className: isItem ? "field item" : "field" },
        label,
        h("div", { className: "control" }, ...controls, (isItem || isStray) && removal),
      );
    }
    element.dataset.pointer = pointer;
    element.title = schema.description ?? "";
    return element;
  }

  /** @type {(label: string, schema: Schema, value: any, pointer: string, removal: HTMLElement) => HTMLElement} */
  group(label, schema, value, pointer, removal) {
    const name = [value?.id, value?.note, value?.part].find((name) => typeof name === "string");
    const open = this.folds.get(pointer) ?? (pointer.startsWith("/parts") || Boolean(schema.anyOf));
    const group = h(
      "details",
      { open, className: label },
      h("summary", {}, name ? `${label}  ${name}` : label, removal),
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

  /** @type {(label: string, schema: Schema, value: any, pointer: string) => HTMLElement[]} */
  contents(label, schema, value, pointer) {
    if (schema.anyOf) return this.choice(label, schema.anyOf, value, pointer);
    if (schema.type === "object")
      return this.keys(schema, typeof value === "object" ? value : {}, pointer);
    const items = Array.isArray(value) ? value : [];
    const more = () => {
      this.folds.set(`${pointer}/${items.length}`, true);
      this.write(`${pointer}/${items.length}`, this.schemas.blank(schema.items), true);
    };
    return [
      ...items.map((item, index) =>
        this.row(`${index + 1}`, schema.items, item, `${pointer}/${index}`),
      ),
      button("Add", more, { ariaLabel: `${say("Add")} ${label}` }),
    ];
  }

  /**
   * A value that may have one of several shapes, as a paint or an action may.
   * @type {(label: string, shapes: Schema[], value: any, pointer: string) => HTMLElement[]}
   */
  choice(label, references, value, pointer) {
    const shapes = references.map((shape) => this.schemas.resolve(shape));
    const names = shapes.map((shape) => shape.name ?? shape.required?.[0] ?? shape.enum.join(", "));
    const fits = (/** @type {Schema} */ { type, required }) =>
      type === "object"
        ? typeof value === "object" && value?.[required[0]] !== undefined
        : typeof value === "string";
    const chosen = Math.max(shapes.findIndex(fits), 0);
    const select = h(
      "select",
      { ariaLabel: label },
      ...names.map((name, index) => h("option", { selected: index === chosen }, name)),
    );
    select.onchange = () =>
      this.write(pointer, this.schemas.blank(shapes[select.selectedIndex]), true);
    const shape = shapes[chosen];
    if (shape.type === "object") return [select, ...this.keys(shape, value, pointer)];
    return [
      h(
        "div",
        { className: "control" },
        select,
        ...(shape.enum
          ? []
          : this.controls(label, shape, value, (value) => this.write(pointer, value, false))),
      ),
    ];
  }

  /** @type {(label: string, schema: Schema, value: any, set: Setter) => HTMLElement[]} */
  controls(label, schema, value, set) {
    if (schema.prefixItems) {
      const pair = [0, 1].map((index) => value?.[index]);
      return schema.prefixItems.flatMap(
        (/** @type {Schema} */ reference, /** @type {number} */ index) => {
          const item = { ...this.schemas.resolve(reference), default: schema.default?.[index] };
          return this.controls(`${label} ${index + 1}`, item, pair[index], (part) => {
            pair[index] = part;
            const isEmpty = pair.every((part) => part === undefined);
            set(
              isEmpty
                ? undefined
                : pair.map(
                    (part, index) =>
                      part ??
                      schema.default?.[index] ??
                      this.schemas.blank(schema.prefixItems[index]),
                  ),
            );
          });
        },
      );
    }
    const input = inputFor(schema, value, set);
    input.ariaLabel = label;
    if (schema.name !== "Colour") return [input];
    const well = h("input", {
      type: "color",
      value: String(value ?? schema.default ?? "#ffffff").slice(0, 7),
      ariaLabel: `${label} ${say("picker")}`,
    });
    well.onchange = () => {
      input.value = well.value + input.value.slice(7);
      set(input.value);
    };
    input.addEventListener("change", () => Object.assign(well, { value: input.value.slice(0, 7) }));
    return [well, input];
  }
}

/** @type {(schema: Schema, value: any, set: Setter) => HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} */
function inputFor(schema, value, set) {
  const text = typeof value === "object" ? JSON.stringify(value) : String(value ?? "");
  if (schema.type === "boolean") {
    const box = h("input", { type: "checkbox", checked: value ?? schema.default ?? false });
    box.onchange = () => set(box.checked === (schema.default ?? false) ? undefined : box.checked);
    return box;
  }
  if (schema.enum) {
    const options = [...new Set(["", ...schema.enum, text])].map((name) =>
      h("option", { selected: name === text }, name),
    );
    const select = h("select", { onchange: () => set(select.value || undefined) }, ...options);
    return select;
  }
  const isNumber = schema.type === "number" || schema.type === "integer";
  const input =
    schema.name === "Path"
      ? h("textarea", { rows: 4 })
      : h("input", isNumber ? { type: "number", step: "any" } : {});
  Object.assign(input, {
    value: text,
    placeholder: String(schema.default ?? ""),
    spellcheck: false,
  });
  if (schema.name === "Link") input.setAttribute("list", "ids");
  input.oninput = () => {
    input.dataset.isEdited = "";
  };
  input.onchange = () =>
    set(input.value === "" ? undefined : isNumber ? Number(input.value) : input.value);
  return input;
}
