// A browser as a host.

import { Audio } from "../audio.js";
import { download, init } from "../engine.js";
import { listenToBrowser } from "./browser-events.js";
import { createNotices } from "./browser-notices.js";

const FONTS = '-apple-system, Roboto, "Segoe UI", "PingFang SC", "Noto Sans CJK SC", sans-serif';
const STORAGE_PREFIX = "danzhu.";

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

/**
 * @param {HTMLElement} element The game fills it.
 * @param {{ locate: (url: string) => URL, isWholePage: boolean }} options
 * @returns {import("./host.js").Host}
 */
export function createBrowserHost(element, { locate, isWholePage }) {
  const life = new AbortController();
  const frame = document.createElement("div");
  const canvas = document.createElement("canvas");
  frame.style.cssText = `position: relative; width: 100%; height: 100%; aspect-ratio: 640 / 1136;
    overflow: hidden; outline: none;    background: #0c0a26; touch-action: none; user-select: none; -webkit-user-select: none;
    -webkit-touch-callout: none; -webkit-tap-highlight-color: transparent`;
  frame.tabIndex = 0;
  canvas.style.position = "absolute";
  frame.append(canvas);
  element.append(frame);

  /** @param {string} url */
  const readBytes = (url) => download(locate(url));

  return {
    canvas,
    createCanvas: () => document.createElement("canvas"),
    fontFamily: FONTS,
    hasTouch: window.matchMedia("(pointer: coarse)").matches,
    measure: () => ({
      width: frame.clientWidth,
      height: frame.clientHeight,
      pixelRatio: window.devicePixelRatio,
    }),
    place({ display }) {
      for (const [side, px] of Object.entries(display)) canvas.style.setProperty(side, `${px}px`);
    },
    now: () => performance.now(),
    requestFrame(draw) {
      const request = requestAnimationFrame(draw);
      return () => cancelAnimationFrame(request);
    },
    listen: (listener) =>
      listenToBrowser({ frame, canvas, isWholePage, signal: life.signal }, listener),
    loadEngine: init,
    readBytes,
    readText: async (url) => new TextDecoder().decode(await readBytes(url)),
    async readImage(url) {
      const image = new Image();
      image.src = locate(url).href;
      await image.decode();
      return image;
    },
    createAudio() {
      const create = () =>
        window.AudioContext ? new AudioContext({ latencyHint: "interactive" }) : undefined;
      return new Audio(create, () => performance.now(), VOICES);
    },
    load: (key) => window.localStorage.getItem(STORAGE_PREFIX + key) ?? undefined,
    store: (key, text) => window.localStorage.setItem(STORAGE_PREFIX + key, text),
    copyText(text) {
      // There is no clipboard on a plain-http address, which is how a phone reaches `--lan`.
      const offer = () => window.prompt("Copy this", text);
      if (navigator.clipboard) navigator.clipboard.writeText(text).catch(offer);
      else offer();
    },
    vibrate: () => void (navigator.userActivation?.hasBeenActive && navigator.vibrate?.(15)),
    ...createNotices(frame),
    destroy() {
      life.abort();
      frame.remove();
    },
  };
}
