// A mini game has no file dialogues, so files come and go by the clipboard.

import { report } from "../../errors.js";
import { api } from "./api.js";
import { TextEncoder } from "./stand-ins.js";

/** @typedef {{ success: (result: any) => void, fail: (error: any) => void }} Callbacks */

/** WeChat's numbers for a player who has said no. */
const REFUSALS = [103, 104];

/** @type {(call: (callbacks: Callbacks) => void) => Promise<any>} */
const promised = (call) => new Promise((success, fail) => call({ success, fail }));

/** WeChat wants the player's consent first. It asks only until that is given. */
async function askConsent() {
  if (api.requirePrivacyAuthorize) await promised((then) => api.requirePrivacyAuthorize(then));
}

/**
 * What to tell the player.
 * @param {any} error
 */
function explain(error) {
  if (REFUSALS.includes(error?.errno) || /auth deny|not authorized/.test(error?.errMsg))
    return "clipboardRefused";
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
