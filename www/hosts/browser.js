// A browser as a host.

import { Audio } from "../audio.js";
import { download } from "../download.js";
import { completeEngine, init } from "../engine.js";
import { HTTP_TIMEOUT_MS, headersOf } from "../requests.js";
import { SLOW_WORK_MS, within } from "../waiting.js";
import { ScreenCanvas } from "./browser-canvas.js";
import { listenToBrowser } from "./browser-events.js";
import { bytesOf, chooseFile, copyText, saveFile } from "./browser-files.js";
import { createNotices } from "./browser-notices.js";
import { askText } from "./browser-question.js";
import { createReader } from "./browser-reader.js";
import { shareResult } from "./browser-sharing.js";

const FONTS = '-apple-system, Roboto, "Segoe UI", "PingFang SC", "Noto Sans CJK SC", sans-serif';

/** Effects past this many at once are dropped. */
const VOICES = 16;

/**
 * Finds files in a folder that is given relative to the page.
 * @param {string} folder
 */
export function locateIn(folder) {
  const root = new URL(folder.replace(/([^/])$/, "$1/"), document.baseURI);
  return (/** @type {string} */ url) => new URL(url, root);
}

/** @type {(locate: (url: string) => URL) => import("../resources.js").Reader} */
export const readerOf = (locate) => ({
  createCanvas: () => document.createElement("canvas"),
  readBytes: (url) => download(locate(url)),
  async readImage(url) {
    const image = new Image();
    image.src = locate(url).href;
    await within(image.decode(), SLOW_WORK_MS);
    return image;
  },
});

/** @type {(url: URL) => Promise<import("../types.js").Publisher>} */
export const importPublisher = async (url) =>
  (await import(/* webpackIgnore: true */ /* @vite-ignore */ url.href)).default;

/** @type {import("./host.js").Host["http"]} */
async function http(request) {
  const { method, url, body } = request;
  const stop = new AbortController();
  const ask = async () => {
    const options = {
      method,
      headers: headersOf(request),
      body: body || null,
      signal: stop.signal,
    };
    const response = await fetch(url, { ...options, cache: "no-store" });
    return { status: response.status, body: await response.text() };
  };
  return within(ask(), HTTP_TIMEOUT_MS).finally(() => stop.abort());
}

let fontCount = 0;
let hasAskedToKeep = false;

/** Without this, a browser may clear a site's storage when it is short of room, or unused for a week. */
function askToKeepStorage() {
  if (!hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
  hasAskedToKeep = true;
}

/**
 * @param {HTMLElement} element The game fills it.
 * @param {{ locate: (url: string) => URL, isWholePage: boolean, language?: string, storageKey?: string }} options
 * @returns {import("./host.js").Host}
 */
export function createBrowserHost(element, options) {
  const { locate, isWholePage, language = navigator.language, storageKey } = options;
  // No game's prefix begins with another's.
  const prefix = storageKey ? `danzhu/${encodeURIComponent(storageKey)}/` : "danzhu.";
  const life = new AbortController();
  const frame = document.createElement("div");
  frame.style.cssText = `position: relative; width: 100%; height: 100%; aspect-ratio: 640 / 1136;
    overflow: hidden; outline: none; touch-action: none; user-select: none; -webkit-user-select: none;
    -webkit-touch-callout: none; -webkit-tap-highlight-color: transparent`;
  frame.tabIndex = 0;
  const canvas = new ScreenCanvas(frame);
  const reader = createReader(frame);
  const reducedMotion = window.matchMedia("(prefers-reduced-motion: reduce)");
  const hasTouch = window.matchMedia("(pointer: coarse)").matches;
  element.append(frame);

  return {
    get canvas() {
      return canvas.element;
    },
    openSurface: (wantsWebGl) => canvas.open(wantsWebGl),
    canReplaceCanvas: true,
    fontFamily: FONTS,
    async loadFont(url) {
      const family = `danzhu-font-${++fontCount}`;
      // As a bold one, so that the browser does not thicken it.
      const font = await new FontFace(family, await download(locate(url)), {
        weight: "bold",
      }).load();
      if (!life.signal.aborted) document.fonts.add(font);
      life.signal.addEventListener("abort", () => document.fonts.delete(font));
      return `${family}, ${FONTS}`;
    },
    language,
    prefersReducedMotion: () => reducedMotion.matches,
    hasTouch,
    measure: () => ({
      width: frame.clientWidth,
      height: frame.clientHeight,
      pixelRatio: window.devicePixelRatio,
    }),
    place({ display }) {
      for (const [side, px] of Object.entries(display)) {
        for (const { style } of [canvas.element, reader.layer]) style.setProperty(side, `${px}px`);
      }
    },
    dress({ title, colours: { background, text, trim } }) {
      frame.setAttribute("role", "group");
      frame.setAttribute("aria-label", title);
      Object.assign(frame.style, { background, color: text, accentColor: trim });
      if (!isWholePage) return;
      document.title = title;
      document.body.style.background = background;
      document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
    },
    now: () => performance.now(),
    requestFrame(draw) {
      const request = requestAnimationFrame(draw);
      return () => cancelAnimationFrame(request);
    },
    listen(listener) {
      const { signal } = life;
      listenToBrowser({ frame, canvas, isWholePage, signal }, listener);
      reader.listen(listener, signal);
      reducedMotion.addEventListener?.("change", listener.resize, { signal });
      window.addEventListener(
        "storage",
        ({ key }) => key === `${prefix}profile` && listener.storage(),
        { signal },
      );
    },
    gamepads() {
      try {
        return navigator.getGamepads?.() ?? [];
      } catch {
        // A frame may be denied them.
        return [];
      }
    },
    loadEngine: () => init(),
    completeEngine,
    publishers: (paths) => paths.map(async (path) => importPublisher(locate(path))),
    http,
    ...readerOf(locate),
    createAudio() {
      const create = () =>
        window.AudioContext ? new AudioContext({ latencyHint: "interactive" }) : undefined;
      return new Audio(create, () => performance.now(), VOICES);
    },
    keys: () =>
      Object.keys(window.localStorage)
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length)),
    load: (key) => window.localStorage.getItem(prefix + key) ?? undefined,
    store(key, text) {
      if (text === undefined) window.localStorage.removeItem(prefix + key);
      else window.localStorage.setItem(prefix + key, text);
      // Firefox puts the question to the player, so it waits until there is a game worth keeping.
      if (isWholePage && key.startsWith("replay.last.")) askToKeepStorage();
    },
    copyText,
    vibrate:
      "vibrate" in navigator
        ? () => void (navigator.userActivation?.hasBeenActive && navigator.vibrate(15))
        : undefined,
    shareResult(text, picture) {
      const { origin, pathname } = window.location;
      return shareResult(this.sharing ? `${text}\n${origin}${pathname}` : text, picture, hasTouch);
    },
    askText: (question, text) => askText(question, text, language),
    exportFile: async (name, text) => void saveFile(name, text),
    importFile: () => chooseFile().then((file) => file && bytesOf(file)),
    describe(screen) {
      if (isWholePage) document.documentElement.lang = screen.language;
      reader.describe(screen);
    },
    ...createNotices(frame, language),
    reload: () => window.location.reload(),
    destroy() {
      life.abort();
      canvas.release();
      frame.remove();
    },
  };
}
