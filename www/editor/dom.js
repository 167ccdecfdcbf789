// Making elements. Text only ever goes in as text.

import { say } from "./words.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string | false | undefined)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

/** @type {(label: string, onclick: () => unknown, properties?: Partial<HTMLButtonElement>) => HTMLButtonElement} */
export const button = (label, onclick, properties) =>
  h("button", { type: "button", onclick, ...properties }, say(label));

/** @param {(Node | string | false | undefined)[]} children */
export const bar = (...children) => h("div", { className: "bar" }, ...children);

/** @param {string} id */
export const region = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Shows a dialog, which is removed when it closes.
 * @type {(properties: Partial<HTMLDialogElement>, ...children: (Node | string | false)[]) => HTMLDialogElement}
 */
export function showDialog(properties, ...children) {
  const dialog = document.body.appendChild(h("dialog", properties, ...children));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
  return dialog;
}

/** @type {(text: string, ...more: HTMLElement[]) => HTMLDialogElement} */
export const tell = (text, ...more) =>
  showDialog(
    {},
    h("p", {}, text),
    ...more,
    h("form", { method: "dialog" }, h("button", {}, say("Close"))),
  );

/**
 * Asks for whole numbers, each given as its first value, its least and its most.
 * @type {(fields: Record<string, [number, number, number]>, use: (numbers: number[]) => void) => void}
 */
export function askNumbers(fields, use) {
  const inputs = Object.values(fields).map(([value, min, max]) =>
    h("input", { type: "number", required: true, value: `${value}`, min: `${min}`, max: `${max}` }),
  );
  const rows = Object.keys(fields).map((name, index) =>
    h("label", { className: "field" }, say(name), inputs[index]),
  );
  const onsubmit = () => use(inputs.map((input) => input.valueAsNumber));
  const buttons = bar(
    h("button", { className: "primary" }, say("OK")),
    button("Cancel", () => dialog.close()),
  );
  const dialog = showDialog({}, h("form", { method: "dialog", onsubmit }, ...rows, buttons));
}

/** @param {Event} event Whether it is for a field or a dialog, and not for the board. */
export const isBusy = ({ target }) =>
  Boolean(document.querySelector("dialog")) ||
  (target instanceof Element && target.matches("input, textarea, select"));

/** @param {string} text */
export const hint = (text) => h("p", { className: "hint" }, text);

/** @type {(rows: string[][], heads: string[]) => HTMLElement} */
export function tableOf(rows, heads) {
  /** @type {(tag: "th" | "td", cells: string[]) => HTMLElement} */
  const row = (tag, [first, ...cells]) =>
    h("tr", {}, h("th", {}, first), ...cells.map((cell) => h(tag, {}, cell)));
  return h(
    "table",
    {},
    row(
      "th",
      heads.map((name) => say(name)),
    ),
    ...rows.map((cells) => row("td", cells)),
  );
}

/** Takes in whatever is being typed, which would otherwise wait until its field is left. */
export function commitField() {
  const field = document.activeElement;
  if (!(field instanceof HTMLElement) || !field.matches("input, textarea")) return;
  if (field.dataset.isEdited === undefined) return;
  delete field.dataset.isEdited;
  field.dispatchEvent(new Event("change"));
}
