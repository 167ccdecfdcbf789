// The fields for values that take one row: numbers, text, choices, colours and points.

import { h } from "./dom.js";
import { say } from "./words.js";

/** @import { Schema } from "./types.js" */

/** @typedef {(value: unknown) => void} Setter `undefined` takes the key out. */

/** @type {(input: HTMLInputElement | HTMLTextAreaElement, take: (text: string) => void) => void} */
function onTyped(input, take) {
  input.spellcheck = false;
  input.oninput = () => {
    input.dataset.isEdited = "";
  };
  input.onchange = () => take(input.value);
}

/** @type {(choices: string[], value: unknown, set: Setter) => HTMLSelectElement} */
export function selectOf(choices, value, set) {
  const text = String(value ?? "");
  const options = [...new Set(["", ...choices, text])].map((name) =>
    h("option", { selected: name === text, value: name }, name),
  );
  const select = h("select", { onchange: () => set(select.value || undefined) }, ...options);
  return select;
}

/** @type {(schema: Schema, value: any, set: Setter) => HTMLInputElement | HTMLTextAreaElement} */
export function inputFor(schema, value, set) {
  if (schema.type === "boolean") {
    const box = h("input", { type: "checkbox", checked: value ?? schema.default ?? false });
    box.onchange = () => set(box.checked === (schema.default ?? false) ? undefined : box.checked);
    return box;
  }
  const isNumber = schema.type === "number" || schema.type === "integer";
  const input =
    schema.name === "Path"
      ? h("textarea", { rows: 4 })
      : h("input", isNumber ? { type: "number", step: "any" } : {});
  Object.assign(input, { value: String(value ?? ""), placeholder: String(schema.default ?? "") });
  onTyped(input, (text) => set(text === "" ? undefined : isNumber ? Number(text) : text));
  return input;
}

/** @type {(label: string, schema: Schema, value: any, set: Setter) => HTMLElement[]} */
export function colourInputs(label, schema, value, set) {
  const input = Object.assign(inputFor(schema, value, set), { ariaLabel: label });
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

/** @type {(value: unknown, set: Setter) => HTMLElement} For a value that is not of the shape that its key wants. */
export function jsonInput(value, set) {
  const input = h("textarea", { rows: 4, value: JSON.stringify(value) });
  onTyped(input, (text) => {
    try {
      set(text.trim() === "" ? undefined : JSON.parse(text));
    } catch (error) {
      input.setCustomValidity(String(error));
      input.reportValidity();
    }
  });
  return input;
}

/**
 * Half a pair that is cleared keeps its value, which it shows faintly. Clearing both takes the key out.
 * @type {(value: any, blanks: unknown[], set: Setter, controlsOf: (index: number, value: unknown, set: Setter) => HTMLElement[]) => HTMLElement[]}
 */
export function pairInputs(value, blanks, set, controlsOf) {
  const typed = [0, 1].map((index) => value?.[index]);
  const kept = typed.map((half, index) => half ?? blanks[index]);
  return [0, 1].flatMap((index) => {
    const controls = controlsOf(index, typed[index], (half) => {
      typed[index] = half;
      kept[index] = half ?? kept[index];
      controls.at(-1)?.setAttribute("placeholder", String(kept[index]));
      set(typed.every((it) => it === undefined) ? undefined : [...kept]);
    });
    return controls;
  });
}
