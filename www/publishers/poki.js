// Poki. It sets how often a break really shows an ad.

import { followPlay, loadScript } from "./portal.js";

const SCRIPT = "https://game-cdn.poki.com/scripts/v2/poki-sdk.js";

/**
 * @typedef {object} PokiSdk
 * @property {() => Promise<void>} init
 * @property {() => void} gameLoadingFinished
 * @property {() => void} gameplayStart
 * @property {() => void} gameplayStop
 * @property {() => Promise<void>} commercialBreak
 * @property {() => Promise<boolean>} rewardedBreak
 */

/** @type {import("../types.js").Publisher} */
export default (player) => {
  /** @type {import("../types.js").PublisherMembers} */
  const members = {};
  const begin = followPlay(player);

  async function start() {
    await loadScript(SCRIPT);
    /** @type {PokiSdk} */
    const sdk = Reflect.get(window, "PokiSDK");
    // With an ad blocker it fails, and Poki still wants the other calls.
    await sdk.init().then(
      () => Object.assign(members, { reward: () => sdk.rewardedBreak() }),
      () => {},
    );
    begin({
      loaded: () => sdk.gameLoadingFinished(),
      start: () => sdk.gameplayStart(),
      stop: () => sdk.gameplayStop(),
    });
    members.interlude = () => sdk.commercialBreak();
  }
  // If the script is blocked, the game plays with no ads.
  start().catch(() => {});
  return members;
};
