// What only WeChat has, as it documents it. It refuses what WeChat refuses.

import vm from "node:vm";
import { wechatAds } from "./ads.js";
import { wechatAudioContext } from "./audio.js";
import { strictCanvas } from "./canvas.js";

/** Runs the open data context, which has a canvas and the friends' scores, and nothing else. */
function openDataContext(game) {
  const onText = (text) => game.overlay.push(text);
  const canvas = strictCanvas({ onText, rasterises: game.rasterises, complain: game.refuse });
  let receive;
  const wx = {
    getSharedCanvas: () => canvas,
    onMessage(listener) {
      receive = listener;
    },
    getFriendCloudStorage({ keyList: [key], success }) {
      if (!game.hasConsent) game.refuse("friends' scores need consent");
      const own = {
        nickname: "Me",
        KVDataList: game.cloud.filter((it) => it.key === key).slice(-1),
      };
      setImmediate(() => success({ data: [own, ...game.friends] }));
    },
  };
  const { openDataContext: folder } = JSON.parse(game.read("game.json"));
  vm.runInNewContext(String(game.read(`${folder}/index.js`)), { wx, module: {} });
  game.sharedCanvas = canvas;
  return {
    canvas,
    postMessage(message) {
      game.overlay = [];
      receive(JSON.parse(JSON.stringify(message)));
    },
  };
}

export function wechatApi(game, { screen, menuButton, clipboard }) {
  const { quirks } = game;
  const isPc = quirks.hasOptionalEvents;
  const needsConsent = (call) => (option) =>
    game.hasConsent ? call(option) : option.fail({ errMsg: "fail privacy", errno: 104 });
  Object.assign(game, { cloud: [], friends: [] });
  return {
    ...wechatAds(game),
    reportEvent: (id, data) => game.calls.push({ name: "report", id, ...data }),
    getOpenDataContext: ({ sharedCanvasMode }) =>
      sharedCanvasMode === "screenCanvas" ? openDataContext(game) : game.refuse("nothing draws it"),
    getPrivacySetting: ({ success }) => success({ needAuthorization: !game.hasConsent }),
    openPrivacyContract: () => game.calls.push({ name: "openPrivacyContract" }),
    setUserCloudStorage({ KVDataList, success }) {
      if (!game.hasConsent) game.refuse("cloud storage needs consent");
      for (const { value } of KVDataList) {
        const { score, update_time, ...others } = JSON.parse(value).wxgame;
        if (score !== (score | 0) || !(update_time < 2 ** 32) || Object.keys(others).length > 0)
          game.refuse(value);
      }
      success(game.cloud.push(...KVDataList));
    },
    getWindowInfo: () => screen,
    getAppBaseInfo: () => ({ language: game.language, SDKVersion: "3.10.0" }),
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
    restartMiniProgram: () => game.calls.push({ name: "restart" }),
  };
}

export const wechatTouch = (identifier, [clientX, clientY]) => ({ identifier, clientX, clientY });
