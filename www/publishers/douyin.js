// Douyin: its ads, its analytics and its rank list, as mini-games.json switches them on.

import { api, promised } from "../hosts/mini-game/api.js";
import { keepBests, reportEvents } from "./mini-game.js";

/** @import { Host } from "../hosts/host.js" */
/** @import { Player, PublisherMembers } from "../types.js" */

/** No interstitial may come this soon after the start, or after any ad, in ms. */
const FIRST_GAP_MS = 30_000;
const GAP_MS = 60_000;
/** After one of these, no rewarded ad will come. */
const LASTING_ERRORS = [1002, 1005, 1006, 1007, 1008, 10301];

/** @type {(adUnitId: string, onShown: () => void) => () => PublisherMembers["reward"]} */
function rewardedAd(adUnitId, onShown) {
  const ad = api.createRewardedVideoAd({ adUnitId });
  let works = true;
  let close = (/** @type {boolean} */ _isWatched) => {};
  ad.onError(({ errCode }) => {
    if (LASTING_ERRORS.includes(errCode)) works = false;
  });
  ad.onClose((/** @type {{ isEnded: boolean, count?: number }} */ { isEnded, count }) => {
    onShown();
    close(count === undefined ? isEnded : count > 0);
  });
  /** @returns {Promise<boolean>} */
  const show = () =>
    new Promise((resolve, reject) => {
      close = resolve;
      ad.show().catch(reject);
    });
  return () => (works ? show : undefined);
}

/**
 * Each loads only once, so every showing has a new one.
 * @param {string} adUnitId
 */
async function showInterstitial(adUnitId) {
  const ad = api.createInterstitialAd({ adUnitId });
  const closed = new Promise((resolve) => ad.onClose(resolve));
  ad.onError(() => {});
  try {
    await ad.load();
    await ad.show();
    await closed;
  } catch {
    // There was none, and the game goes straight on.
  }
  ad.destroy();
}

/**
 * Each table is a zone of the rank list.
 * @type {(tables: string[], host: Host) => PublisherMembers["results"]}
 */
function rankList(tables, host) {
  /** @param {boolean} force Whether to ask a player who is signed out. */
  const logIn = (force) => promised((then) => api.login({ ...{ force }, ...then }));
  const bests = keepBests(host, tables, (zoneId, score) =>
    promised((then) => api.setImRankData?.({ dataType: 0, value: String(score), zoneId, ...then })),
  );
  host.friends = {
    tables,
    async show(zoneId) {
      try {
        await logIn(true);
        await bests.send(zoneId).catch(() => {});
        const list = { dataType: 0, rankType: "all", relationType: "default", zoneId };
        await promised((then) => api.getImRankList?.({ ...list, ...then }));
        return undefined;
      } catch {
        return "friendsRefused";
      }
    },
  };
  return (game) => {
    if (bests.note(game))
      logIn(false)
        .then(() => bests.send(game.table))
        .catch(() => {});
    return undefined;
  };
}

/** @type {(player: Player, settings: import("./mini-game.js").Settings, host: Host) => PublisherMembers} */
export default (player, settings, host) => {
  const { interstitialAd, friends } = settings;
  if (settings.analytics) reportEvents(player, (name, data) => api.reportAnalytics?.(name, data));
  let quietUntil = Date.now() + FIRST_GAP_MS;
  const onShown = () => {
    quietUntil = Date.now() + GAP_MS;
  };
  const reward = settings.rewardedAd ? rewardedAd(settings.rewardedAd, onShown) : undefined;
  return {
    get reward() {
      return reward?.();
    },
    get interlude() {
      if (!interstitialAd || Date.now() < quietUntil) return undefined;
      return () => showInterstitial(interstitialAd).then(onShown);
    },
    results: friends && api.getImRankList ? rankList(friends, host) : undefined,
  };
};
