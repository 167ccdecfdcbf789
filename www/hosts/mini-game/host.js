// WeChat or Douyin as a host.

import instantiate from "../../../pkg/danzhu.js";
import { Audio } from "../../audio.js";
import { describe } from "../../errors.js";
import { packagePath } from "../../manifest.js";
import { HTTP_TIMEOUT_MS, headersOf } from "../../requests.js";
import { SLOW_WORK_MS, STALL_MS, within } from "../../waiting.js";
import { wordsIn } from "../words.js";
import { api, isDouyin, promised } from "./api.js";
import { exportFile, importFile } from "./clipboard.js";
import { hostPublisher, modules, settings } from "./configured.js";
import { listenToMiniGame } from "./events.js";
import { FileAudio } from "./file-audio.js";
import { readFile } from "./files.js";
import { askText } from "./keyboard.js";
import { createLoadingScreen } from "./loading-screen.js";
import { measureScreen } from "./screen.js";
import { downloaded } from "./subpackages.js";
import { openSurface } from "./surface.js";

const WASM = "danzhu_bg.wasm";
/** Android plays ten sounds at once, and one of them is the music. */
const VOICES = 9;
/** The hosts do not say how long a card's query may be. */
const QUERY_ROOM = 100;

/**
 * A mini game's canvas, image or audio context has a browser's methods, and not its type.
 * @template T
 * @param {unknown} object
 * @returns {T}
 */
const asWeb = (object) => /** @type {T} */ (object);

/** @type {import("../host.js").Host["http"]} */
async function http(request) {
  // Neither host can send PATCH, so the server takes PUT for it.
  const method = /** @type {"GET"} */ (request.method.replace("PATCH", "PUT"));
  const { statusCode, data } = await promised((then) =>
    api.request({
      url: request.url,
      method,
      header: headersOf(request),
      data: request.body,
      // Each host's way to say that the answer is to stay text.
      dataType: /** @type {"其他"} */ (isDouyin ? "string" : "其他"),
      timeout: HTTP_TIMEOUT_MS,
      ...then,
    }),
  );
  return { status: statusCode, body: data };
}

/** @returns {import("../host.js").Host} */
export function createMiniGameHost() {
  /** @type {HTMLCanvasElement} The first canvas to be made is the screen. */
  const canvas = asWeb(api.createCanvas());
  const surface = openSurface(canvas, asWeb(api.createCanvas()));
  // The hosts' finer clocks differ in their units and epochs. The step is a millisecond anyway.
  const now = () => Date.now();
  const language = (api.getAppBaseInfo?.() ?? api.getSystemInfoSync?.())?.language || "zh-CN";
  const words = wordsIn(language);
  const { platform } = api.getDeviceInfo?.() ?? api.getSystemInfoSync?.() ?? {};
  const isPc = ["windows", "mac", "ohos_pc"].includes(platform);

  /** @type {import("../host.js").Host} */
  const host = {
    canvas,
    openSurface: () => surface,
    createCanvas: () => asWeb(api.createCanvas()),
    fontFamily: "sans-serif",
    language,
    hasTouch: true,
    measure: measureScreen,
    place() {},
    now,
    requestFrame(draw) {
      const request = requestAnimationFrame(() => draw(now()));
      return () => cancelAnimationFrame(request);
    },
    listen: (listener) => listenToMiniGame(listener, now),
    gamepads: () => asWeb((isPc && api.getGamepads?.()) || []),
    loadEngine: () =>
      within(instantiate({ module_or_path: asWeb({ path: WASM }) }), 4 * SLOW_WORK_MS).then(
        () => {},
        (error) => Promise.reject(new Error(`Could not load ${WASM}: ${describe(error)}`)),
      ),
    readBytes: (url) => downloaded(url).then(() => within(readFile(url), STALL_MS)),
    async loadFont(url) {
      await downloaded(url);
      return api.loadFont(packagePath(url)) || Promise.reject(new Error("not a font"));
    },
    async readImage(url) {
      await downloaded(url);
      return within(
        new Promise((resolve, reject) => {
          const image = api.createImage();
          image.onload = () => resolve(asWeb(image));
          image.onerror = () => reject(new Error("not an image"));
          image.src = packagePath(url);
        }),
        SLOW_WORK_MS,
      );
    },
    createAudio() {
      const create = api.createWebAudioContext ?? api.getAudioContext;
      if (!create) return new FileAudio(VOICES);
      const quirks = { decodesByCallback: !isDouyin, highestRate: 2 };
      return new Audio(() => asWeb(create.call(api)), now, VOICES, quirks);
    },
    // WeChat's rule for iOS 17.5 and later, in high-performance mode.
    needsFreshAudio: !isDouyin && Boolean(GameGlobal.isIOSHighPerformanceMode),
    runsAlone: true,
    keys: () => api.getStorageInfoSync().keys,
    load: (key) => api.getStorageSync(key) || undefined,
    store: (key, text) =>
      text === undefined ? api.removeStorageSync(key) : api.setStorageSync(key, text),
    vibrate: () => void api.vibrateShort({ type: "light", fail() {} }),
    sharing: { room: QUERY_ROOM, share: async (card) => void api.shareAppMessage(card) },
    async shareResult(text, picture) {
      if (!picture) return exportFile("", text);
      /** @type {WechatMinigame.Canvas} */
      const own = asWeb(picture);
      const title = text.split("\n").slice(0, 3).join(" · ");
      return host.sharing?.share({ title, query: "", imageUrl: own.toTempFilePathSync({}) });
    },
    hasWideCards: true,
    openPrivacyPolicy: api.openPrivacyContract && (() => api.openPrivacyContract({ fail() {} })),
    publishers: () => [
      (player) => hostPublisher?.(player, settings, host),
      ...modules.map(async (load) => (await load()).default),
    ],
    http,
    askText,
    exportFile,
    importFile,
    ...createLoadingScreen(canvas, surface, () => host.createCanvas()),
    showError: (content, button) =>
      new Promise((resolve) =>
        api.showModal({
          title: button === "reload" ? words.crashed : words.failed,
          content,
          // Four characters at most.
          confirmText: words.ok,
          showCancel: false,
          complete: () => resolve(),
        }),
      ),
    reload: () =>
      isDouyin ? api.restartMiniProgramSync?.() : api.restartMiniProgram?.({ fail() {} }),
    destroy() {},
  };

  // Douyin's store wants a way into its sidebar, from which players come back to a game.
  api.checkScene?.({
    scene: "sidebar",
    success({ isExist }) {
      if (isExist) host.openSidebar = () => api.navigateToScene?.({ scene: "sidebar", fail() {} });
    },
    fail() {},
  });
  return host;
}
