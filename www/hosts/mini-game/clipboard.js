// A mini game has no file dialogues, so files come and go by the clipboard.

import { report } from "../../errors.js";
import { api, promised } from "./api.js";
import { askConsent, isRefusal } from "./privacy.js";
import { TextEncoder } from "./stand-ins.js";

/**
 * What to tell the player.
 * @param {any} error
 */
function explain(error) {
  if (isRefusal(error)) return "clipboardRefused";
  report("the clipboard", error);
  return "noClipboard";
}

/** @type {import("../host.js").Host["exportFile"]} */
export const exportFile = (_, data) =>
  askConsent()
    .then(() => promised((then) => api.setClipboardData({ data, ...then })))
    .then(() => "copied", explain);

/** @type {import("../host.js").Host["importFile"]} */
export const importFile = () =>
  askConsent()
    .then(() => promised((then) => api.getClipboardData(then)))
    .then(({ data }) => new TextEncoder().encode(data), explain);
