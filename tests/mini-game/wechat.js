// What only WeChat has, as it documents it. It refuses what WeChat refuses.

import { wechatAudioContext } from "./audio.js";

export function wechatApi(game, { screen, menuButton, clipboard }) {
  const { quirks } = game;
  game.missingFolders = new Set(
    JSON.parse(game.read("game.json")).subpackages.map((it) => it.root),
  );
  const isPc = quirks.hasOptionalEvents;
  const needsConsent = (call) => (option) =>
    game.hasConsent ? call(option) : option.fail({ errMsg: "fail privacy", errno: 104 });
  return {
    getWindowInfo: () => screen,
    getAppBaseInfo: () => ({ language: game.language }),
    getDeviceInfo: () => ({ platform: isPc ? "windows" : "ios" }),
    getMenuButtonBoundingClientRect: () => menuButton,
    getGamepads: () => (isPc ? [] : game.refuse("getGamepads is for a PC")),
    ...(quirks.hasWebAudio && { createWebAudioContext: () => wechatAudioContext(game) }),
    requirePrivacyAuthorize({ success, fail }) {
      game.hasConsent = !game.refusesConsent;
      if (game.hasConsent) success({});
      else fail({ errMsg: "requirePrivacyAuthorize:fail", errno: 104 });
    },
    setClipboardData: needsConsent(clipboard.set),
    getClipboardData: needsConsent(clipboard.get),
    loadSubpackage({ name, success, fail }) {
      const { subpackages } = JSON.parse(game.read("game.json"));
      const { root } = subpackages.find((it) => it.name === name);
      setImmediate(() => {
        if (game.failedDownloads-- > 0) return fail({ errMsg: "loadSubpackage:fail" });
        game.missingFolders.delete(root);
        if (game.read(`${root}game.js`)) success({});
      });
    },
    restartMiniProgram: () => game.calls.push({ name: "restart" }),
  };
}

export const wechatTouch = (identifier, [clientX, clientY]) => ({ identifier, clientX, clientY });
