// The player's consent, which the clipboard and the friends' board need.

import { api, promised } from "./api.js";

/** WeChat's numbers for a player who has said no. */
const REFUSALS = [103, 104];

/** WeChat shows the pop-up that is set up in its console, until the player has agreed. */
export async function askConsent() {
  if (api.requirePrivacyAuthorize) await promised((then) => api.requirePrivacyAuthorize(then));
}

/** @param {any} error */
export const isRefusal = (error) =>
  REFUSALS.includes(error?.errno) || /auth deny|not authorized/.test(error?.errMsg);
