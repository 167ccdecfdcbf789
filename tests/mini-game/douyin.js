// What only Douyin has, as it documents it, and no more. It does not say what the language is.

import { douyinAds } from "./ads.js";
import { douyinAudioContext } from "./audio.js";

export function douyinApi(game, { screen, menuButton, clipboard }) {
  const needsConsent = (call) => (option) =>
    game.refusesConsent ? option.fail({ errMsg: "fail auth deny" }) : call(option);
  const needsLogin = (name) => (option) => {
    if (!game.isLoggedIn) game.refuse(`${name} before login`);
    if (option.dataType !== 0 || !option.zoneId) game.refuse(`${name} needs its type and its zone`);
    option.success(game.calls.push({ name, ...option }));
  };
  return {
    ...douyinAds(game),
    reportAnalytics: (id, data) => game.calls.push({ name: "report", id, ...data }),
    login({ force = true, success, fail }) {
      game.isLoggedIn ||= force && !game.refusesConsent;
      if (game.isLoggedIn) success({});
      else fail({ errMsg: "login:fail" });
    },
    setImRankData: needsLogin("setImRankData"),
    getImRankList: needsLogin("getImRankList"),
    getSystemInfoSync: () => ({ ...screen, platform: "ios" }),
    getMenuButtonLayout: () => menuButton,
    ...(game.quirks.hasWebAudio && { getAudioContext: () => douyinAudioContext(game) }),
    checkScene: ({ success }) => success({ isExist: true }),
    navigateToScene: (option) => game.calls.push({ name: "navigateToScene", ...option }),
    setClipboardData: needsConsent(clipboard.set),
    getClipboardData: needsConsent(clipboard.get),
    restartMiniProgramSync: () => game.calls.push({ name: "restart" }),
  };
}

export const douyinTouch = (identifier, [screenX, screenY]) => ({ identifier, screenX, screenY });
