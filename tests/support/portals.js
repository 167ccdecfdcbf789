// Doubles of Poki's and CrazyGames' scripts, from their documentation. Each runs in the page, lists
// its calls in `portal.calls`, and throws on a call that is out of order.

export function poki(failsToInit) {
  const portal = { calls: [], state: "new" };
  const step = (name, from, to) => {
    portal.calls.push(name);
    if (portal.state !== from) throw new Error(`OUT OF ORDER: ${name} when ${portal.state}`);
    portal.state = to;
  };
  const ad = (name) => () => {
    step(name, "stopped", "ad");
    return new Promise((resolve) => {
      portal.close = (result) => resolve(step("closed", "ad", "stopped") ?? result);
    });
  };
  const PokiSDK = {
    async init() {
      step("init", "new", "starting");
      await new Promise((done) => setTimeout(done, 300));
      portal.state = "loading";
      if (failsToInit) throw new Error("blocked");
    },
    gameLoadingFinished: () => step("loaded", "loading", "stopped"),
    gameplayStart: () => step("start", "stopped", "playing"),
    gameplayStop: () => step("stop", "playing", "stopped"),
    commercialBreak: ad("break"),
    rewardedBreak: ad("reward"),
  };
  Object.assign(window, { portal, PokiSDK });
}

export function crazyGames(environment) {
  const portal = { calls: [], state: "new" };
  const step = (name, from, to) => {
    portal.calls.push(name);
    if (portal.state !== from) throw new Error(`OUT OF ORDER: ${name} when ${portal.state}`);
    portal.state = to;
  };
  const SDK = {
    async init() {
      step("init", "new", "starting");
      await new Promise((done) => setTimeout(done, 300));
      SDK.environment = environment ?? "crazygames";
      portal.state = SDK.environment === "disabled" ? "disabled" : "ready";
    },
    game: {
      settings: { muteAudio: false },
      loadingStart: () => step("loading", "ready", "loading"),
      loadingStop: () => step("loaded", "loading", "stopped"),
      gameplayStart: () => step("start", "stopped", "playing"),
      gameplayStop: () => step("stop", "playing", "stopped"),
    },
    ad: {
      requestAd(kind, { adStarted, adFinished, adError }) {
        step({ midgame: "break", rewarded: "reward" }[kind], "stopped", "ad");
        adStarted();
        portal.close = (result) => {
          step("closed", "ad", "stopped");
          if (result === true) adFinished();
          else adError({ code: result });
        };
      },
    },
  };
  Object.assign(window, { portal, CrazyGames: { SDK } });
}
