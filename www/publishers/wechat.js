// WeChat: its ads, its analytics and its board of friends, as mini-games.json switches them on.

import { api, promised } from "../hosts/mini-game/api.js";
import { cover } from "../hosts/mini-game/events.js";
import { askConsent, isRefusal } from "../hosts/mini-game/privacy.js";
import { wordsIn } from "../hosts/words.js";
import { keepBests, reportEvents } from "./mini-game.js";

/** @import { Host } from "../hosts/host.js" */
/** @import { Player, PublisherMembers } from "../types.js" */

/** The first base library in which the friends' canvas lies over the game's. */
const OVERLAY_VERSION = [3, 6, 6];

/** @type {(adUnitId: string, player: Player) => () => PublisherMembers["reward"]} */
function rewardedAd(adUnitId, player) {
  const ad = api.createRewardedVideoAd({ adUnitId, disableFallbackSharePage: true });
  /** @type {"loading" | "ready" | "failed"} It loads itself, at first and after each showing. */
  let state = "loading";
  let close = (/** @type {boolean} */ _isEnded) => {};
  ad.onLoad(() => (state = "ready"));
  ad.onError(() => (state = "failed"));
  ad.onClose((result) => close(Boolean(result?.isEnded)));
  player.on("start", () => state === "failed" && ad.load().catch(() => {}));
  /** @returns {Promise<boolean>} */
  const show = () =>
    new Promise((resolve, reject) => {
      close = resolve;
      ad.show()
        .catch(() => ad.load().then(() => ad.show()))
        .catch(reject);
    });
  return () => (state === "ready" ? show : undefined);
}

/** @type {(adUnitId: string) => () => Promise<void>} */
function interstitialAd(adUnitId) {
  const ad = api.createInterstitialAd({ adUnitId });
  let close = () => {};
  ad.onError(() => {});
  ad.onClose(() => close());
  // WeChat refuses one that comes too soon, and the game then goes straight on.
  return () =>
    new Promise((resolve) => {
      close = resolve;
      ad.show().catch(close);
    });
}

function hasOverlay() {
  const version = (api.getAppBaseInfo?.().SDKVersion ?? "0").split(".").map(Number);
  const gaps = OVERLAY_VERSION.map((least, index) => (version[index] ?? 0) - least);
  return (gaps.find((gap) => gap !== 0) ?? 0) >= 0;
}

/** @type {(tables: string[], host: Host) => PublisherMembers["results"]} */
function friendsBoard(tables, host) {
  const context = api.getOpenDataContext({ sharedCanvasMode: "screenCanvas" });
  const bests = keepBests(host, tables, (key, score) => {
    const value = JSON.stringify({ wxgame: { score, update_time: Math.floor(Date.now() / 1000) } });
    return promised((then) => api.setUserCloudStorage({ KVDataList: [{ key, value }], ...then }));
  });
  host.friends = {
    tables,
    async show(table) {
      try {
        await askConsent();
        await bests.send(table);
      } catch (error) {
        if (isRefusal(error)) return "friendsRefused";
      }
      const { width, height, pixelRatio } = host.measure();
      Object.assign(context.canvas, { width: width * pixelRatio, height: height * pixelRatio });
      const { friends, noFriends, tapToClose, failed } = wordsIn(host.language);
      context.postMessage({ key: table, friends, noFriends, tapToClose, failed });
      cover.close = () => context.postMessage({ key: "" });
      return undefined;
    },
  };
  return (game) => {
    // The end of a game is no time to ask for consent. The score then goes up with the board.
    if (bests.note(game))
      promised((then) => api.getPrivacySetting(then))
        .then(({ needAuthorization }) => needAuthorization || bests.send(game.table))
        .catch(() => {});
    return undefined;
  };
}

/** @type {(player: Player, settings: import("./mini-game.js").Settings, host: Host) => PublisherMembers} */
export default (player, settings, host) => {
  if (settings.analytics) reportEvents(player, (name, data) => api.reportEvent(name, data));
  const reward = settings.rewardedAd ? rewardedAd(settings.rewardedAd, player) : undefined;
  return {
    get reward() {
      return reward?.();
    },
    interlude: settings.interstitialAd ? interstitialAd(settings.interstitialAd) : undefined,
    results: settings.friends && hasOverlay() ? friendsBoard(settings.friends, host) : undefined,
  };
};
