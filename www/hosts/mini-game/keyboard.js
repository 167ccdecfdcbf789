// Asks for a line of text, with the host's keyboard.

import { api } from "./api.js";

/** @type {import("../host.js").Host["askText"]} */
export const askText = (_, defaultValue) =>
  new Promise((resolve) => {
    /** @param {{ value: string }} typed */
    const confirm = ({ value }) => resolve(value);
    const close = () => {
      api.offKeyboardConfirm(confirm);
      api.offKeyboardComplete(close);
      resolve(undefined);
    };
    api.onKeyboardConfirm(confirm);
    api.onKeyboardComplete(close);
    api.showKeyboard({
      defaultValue,
      maxLength: 12,
      multiple: false,
      confirmHold: false,
      confirmType: "done",
      keyboardType: "text",
      fail: close,
    });
  });
