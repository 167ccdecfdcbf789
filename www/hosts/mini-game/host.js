// WeChat or Douyin as a host.

import instantiate from "../../../pkg/danzhu.js";
import { Audio } from "../../audio.js";
import { wordsIn } from "../words.js";
import { api } from "./api.js";
import { listenToMiniGame } from "./events.js";
import { FileAudio } from "./file-audio.js";
import { packagePath, readFile } from "./files.js";
import { measureScreen } from "./screen.js";
import { TextEncoder } from "./stand-ins.js";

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

/** @returns {import("../host.js").Host} */
export function createMiniGameHost() {
  /** @type {HTMLCanvasElement} The first canvas to be made is the screen. */
  const canvas = asWeb(api.createCanvas());
  // The hosts' finer clocks differ in their units and epochs. The step is a millisecond anyway.
  const now = () => Date.now();
  const language = (api.getAppBaseInfo?.() ?? api.getSystemInfoSync?.())?.language || "zh-CN";
  const words = wordsIn(language);

  /** @type {import("../host.js").Host} */
  const host = {
    canvas,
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
    gamepads: () => asWeb(api.getGamepads?.() ?? []),
    loadEngine: () =>
      instantiate({ module_or_path: asWeb({ path: WASM }) }).then(
        () => {},
        (error) =>
          Promise.reject(new Error(`Could not load ${WASM}: ${error.message ?? error.errMsg}`)),
      ),
    readBytes: readFile,
    readImage: (url) =>
      new Promise((resolve, reject) => {
        const image = api.createImage();
        image.onload = () => resolve(asWeb(image));
        image.onerror = () => reject(new Error("not an image"));
        image.src = packagePath(url);
      }),
    createAudio() {
      const create = api.createWebAudioContext ?? api.getAudioContext;
      return create ? new Audio(() => asWeb(create.call(api)), now, VOICES) : new FileAudio(VOICES);
    },
    load: (key) => api.getStorageSync(key) || undefined,
    store: (key, text) =>
      text === undefined ? api.removeStorageSync(key) : api.setStorageSync(key, text),
    vibrate: () => void api.vibrateShort({ type: "light", fail() {} }),
    sharing: { room: QUERY_ROOM, share: async (card) => void api.shareAppMessage(card) },
    // A mini game has no file dialogues, so files come and go by the clipboard.
    exportFile: (_, data) =>
      new Promise((resolve) =>
        api.setClipboardData({
          data,
          success: () => resolve("copied"),
          fail: () => resolve("noClipboard"),
        }),
      ),
    importFile: () =>
      new Promise((resolve) =>
        api.getClipboardData({
          success: ({ data }) => resolve(new TextEncoder().encode(data)),
          fail: () => resolve(new Uint8Array()),
        }),
      ),
    showProgress: (share) => share !== undefined && paintProgress(canvas, share),
    showError: (content) =>
      new Promise((resolve) =>
        api.showModal({
          title: words.failed,
          content,
          confirmText: words.retry,
          showCancel: false,
          complete: () => resolve(),
        }),
      ),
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

/** @type {(canvas: HTMLCanvasElement, share: number) => void} */
function paintProgress(canvas, share) {
  const [context, { width, height }] = [canvas.getContext("2d"), canvas];
  if (!context) return;
  context.fillStyle = "#0c0a26";
  context.fillRect(0, 0, width, height);
  for (const [colour, length] of /** @type {const} */ ([
    ["#2c2850", 1],
    ["#e9b44c", share],
  ])) {
    context.fillStyle = colour;
    context.fillRect(width * 0.2, height / 2, width * 0.6 * length, width / 50);
  }
}
