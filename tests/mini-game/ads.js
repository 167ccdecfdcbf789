// The hosts' ads, with their rules. `game.ad` is the one that is showing.

function emitter(game, kind) {
  const listeners = {};
  const on = (name) => (listener) => Object.assign(listeners, { [name]: listener });
  const ad = { onLoad: on("load"), onError: on("error"), onClose: on("close") };
  const open = (afterwards) => {
    if (game.ad) game.refuse("an ad is already showing");
    const close = (result) => {
      game.ad = undefined;
      game.lastAdAt = game.clock.now;
      listeners.close(result);
      afterwards?.();
    };
    game.ad = { kind, close };
  };
  return { ad, open, emit: (name, event) => listeners[name]?.(event) };
}

export function wechatAds(game) {
  let hasRewarded = false;
  return {
    createRewardedVideoAd({ adUnitId }) {
      if (hasRewarded || !adUnitId) game.refuse("there is one rewarded ad, and it needs its unit");
      hasRewarded = true;
      const { ad, open, emit } = emitter(game, "rewarded");
      let isLoaded = false;
      const load = async () => {
        await undefined;
        isLoaded = !game.hasNoFill;
        emit(isLoaded ? "load" : "error", { errCode: 1004 });
        if (!isLoaded) throw new Error("no fill");
      };
      const loadItself = () => load().catch(() => {});
      loadItself();
      const show = async () => {
        if (!isLoaded || game.failedShows-- > 0) throw new Error("not loaded");
        isLoaded = false;
        open(loadItself);
      };
      return { ...ad, load, show };
    },
    createInterstitialAd() {
      const { ad, open } = emitter(game, "interstitial");
      const show = async () => {
        if (game.clock.now - game.lastAdAt < 30_000)
          throw Object.assign(new Error(), { errCode: 2002 });
        open();
      };
      return { ...ad, show };
    },
  };
}

export function douyinAds(game) {
  const startedAt = game.clock.now;
  let hasRewarded = false;
  let hasInterstitial = false;
  return {
    createRewardedVideoAd({ adUnitId }) {
      if (hasRewarded || !adUnitId) game.refuse("there is one rewarded ad, and it needs its unit");
      hasRewarded = true;
      const { ad, open, emit } = emitter(game, "rewarded");
      if (game.hasNoFill) setImmediate(() => emit("error", { errCode: 1008 }));
      return { ...ad, show: async () => open() };
    },
    createInterstitialAd() {
      if (hasInterstitial) game.refuse("the last interstitial was not destroyed");
      hasInterstitial = true;
      const { ad, open } = emitter(game, "interstitial");
      let state = "new";
      return {
        ...ad,
        async load() {
          state = state === "new" ? "loaded" : game.refuse("an interstitial loads once");
        },
        async show() {
          const { now } = game.clock;
          if (now - startedAt < 30_000 || now - game.lastAdAt < 60_000) game.refuse("too soon");
          state = state === "loaded" ? "shown" : game.refuse("it is not loaded");
          open();
        },
        destroy() {
          hasInterstitial = false;
        },
      };
    },
  };
}
