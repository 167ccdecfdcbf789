// CrazyGames, with version 3 of its SDK.

import { followPlay, loadScript } from "./portal.js";

const SCRIPT = "https://sdk.crazygames.com/crazygames-sdk-v3.js";
/** Between an ad and the next midgame one, in ms. */
const MIDGAME_GAP_MS = 180_000;
/** After one of these, no ad will come. */
const LASTING_ERRORS = ["adblock", "adsDisabledBasicLaunch"];

/**
 * @typedef {object} CrazySdk
 * @property {() => Promise<void>} init
 * @property {"crazygames" | "local" | "disabled"} environment
 * @property {Record<"loadingStart" | "loadingStop" | "gameplayStart" | "gameplayStop", () => void> & { settings?: { muteAudio?: boolean } }} game
 * @property {{ requestAd: (kind: "midgame" | "rewarded", callbacks: AdCallbacks) => void }} ad
 *
 * @typedef {{ adStarted: () => void, adFinished: () => void, adError: (error: { code?: string }) => void }} AdCallbacks
 */

/** @type {(player: import("../types.js").Player, hasAds?: boolean) => import("../types.js").PublisherMembers} */
export default (player, hasAds = true) => {
  /** @type {CrazySdk | undefined} */
  let ready;
  let adsWork = hasAds;
  let lastAdAt = Number.NEGATIVE_INFINITY;
  const begin = followPlay(player);

  async function start() {
    await loadScript(SCRIPT);
    /** @type {CrazySdk} */
    const sdk = Reflect.get(window, "CrazyGames").SDK;
    await sdk.init();
    // There every call would throw.
    if (sdk.environment === "disabled") return;
    sdk.game.loadingStart();
    begin({
      loaded: () => sdk.game.loadingStop(),
      start: () => sdk.game.gameplayStart(),
      stop: () => sdk.game.gameplayStop(),
    });
    ready = sdk;
  }
  // If the script is blocked, the game plays with no ads.
  start().catch(() => {});

  /** @type {(kind: "midgame" | "rewarded") => Promise<boolean>} */
  const showAd = (kind) =>
    new Promise((resolve, reject) =>
      ready?.ad.requestAd(kind, {
        adStarted() {},
        adFinished() {
          lastAdAt = Date.now();
          resolve(true);
        },
        adError(error) {
          if (LASTING_ERRORS.includes(error?.code ?? "")) adsWork = false;
          reject(new Error(`no ad: ${error?.code}`));
        },
      }),
    );

  return {
    get reward() {
      return ready && adsWork ? () => showAd("rewarded") : undefined;
    },
    get interlude() {
      const isDue = ready && adsWork && Date.now() - lastAdAt >= MIDGAME_GAP_MS;
      return isDue ? () => showAd("midgame").catch(() => {}) : undefined;
    },
    get muted() {
      return ready?.game.settings?.muteAudio;
    },
  };
};
