// What only Douyin has, as it documents it, and no more. It does not say what the language is.

import { douyinAudioContext } from "./audio.js";

export function douyinApi(game, { screen, menuButton, clipboard }) {
  const needsConsent = (call) => (option) =>
    game.refusesConsent ? option.fail({ errMsg: "fail auth deny" }) : call(option);
  return {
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
