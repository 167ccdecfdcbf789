// Runs a built mini-game package with only the globals that its host has, on a simulated clock.
// It is written from the hosts' documentation, and is no substitute for a phone.

import { existsSync, readFileSync } from "node:fs";
import { setImmediate as turn } from "node:timers/promises";
import vm from "node:vm";
import { GlobalFonts } from "@napi-rs/canvas";
import { innerAudioContext, SoundLog } from "./audio.js";
import { strictCanvas, strictImage } from "./canvas.js";
import { douyinApi, douyinTouch } from "./douyin.js";
import { wechatApi, wechatTouch } from "./wechat.js";

/** The points on which hosts differ, or their documentation is silent. Each is tried both ways. */
export const QUIRKS = {
  hasModernGlobals: false,
  wrapsInstance: false,
  needsLeadingSlash: false,
  stampsFrames: false,
  touchEpochIsZero: false,
  clockIsInMicroseconds: false,
  ignoresCanvasSize: false,
  hasSafeArea: false,
  hasWebAudio: false,
  hasOptionalEvents: false,
  vibrationFails: false,
  isHighPerformance: false,
};
const SHORTEST_QUERY_LIMIT = 100;
const SCREEN = { windowWidth: 390, windowHeight: 844, pixelRatio: 2 };
export const MENU_BUTTON = { left: 296, right: 383, top: 51, bottom: 83 };
const EVENTS = [
  "TouchStart",
  "TouchMove",
  "TouchEnd",
  "TouchCancel",
  "Hide",
  "Show",
  "ShareAppMessage",
  "KeyboardConfirm",
  "KeyboardComplete",
];
const OPTIONAL_EVENTS = [
  "KeyDown",
  "KeyUp",
  "WindowResize",
  "AudioInterruptionBegin",
  "AudioInterruptionEnd",
];

export class MiniGame {
  clock = { now: 1_800_000_000_000 };
  sound = new SoundLog(this.clock);
  listeners = {};
  /** Anything that the package did and the host would not allow. */
  complaints = [];
  calls = [];
  texts = [];
  fingers = new Map();
  isStorageFull = false;
  refusesConsent = false;
  /** While it is, no file is read. */
  isStalled = false;
  timers = new Set();
  canvases = [];

  refuse = (message) => {
    this.complaints.push(message);
    throw new Error(message);
  };

  /** `files` replaces files of the package, and `null` removes one. */
  static async start(
    host,
    {
      query = {},
      storage = new Map(),
      files = {},
      rasterises = false,
      language = "en",
      folder = `dist/${host}`,
      whileLoading,
      ...quirks
    } = {},
  ) {
    const game = Object.assign(new MiniGame(), {
      host,
      query,
      storage,
      files,
      rasterises,
      language,
      folder,
      quirks: { ...QUIRKS, ...quirks },
    });
    // Douyin gives no language, so there the tests read English from the Chinese file's place.
    if (host === "douyin" && language === "en")
      game.files = { "resource/lang/zh-CN.json": readFileSync("resource/lang/en.json"), ...files };
    game.launch();
    whileLoading?.(game);
    for (let turns = 0; turns < 2000 && !game.player && !game.modal; turns++) await game.wait(1);
    return game.wait(100);
  }

  get player() {
    return this.globals.GameGlobal.danzhu;
  }

  launch() {
    const [api, wasm] = this.host === "wechat" ? ["wx", "WXWebAssembly"] : ["tt", "TTWebAssembly"];
    const complain = (...words) => this.complaints.push(words.join(" "));
    this.globals = vm.createContext(
      {
        [api]: Object.freeze(this.createApi()),
        [wasm]: { instantiate: (path, imports) => this.instantiate(path, imports) },
        GameGlobal: { isIOSHighPerformanceMode: this.quirks.isHighPerformance },
        console: {
          log: (line) => this.calls.push({ name: "log", line }),
          warn: complain,
          error: complain,
        },
        setTimeout: (run, ms) => {
          const timer = { run, at: this.clock.now + ms };
          this.timers.add(timer);
          return timer;
        },
        clearTimeout: (timer) => this.timers.delete(timer),
        requestAnimationFrame: (draw) => Object.assign(this, { draw }) && 1,
        cancelAnimationFrame: () => Object.assign(this, { draw: undefined }),
        readClock: () => this.clock.now,
        ...(this.quirks.hasModernGlobals && {
          URL,
          atob,
          performance,
          fetch: () => Promise.reject(complain("fetch")),
        }),
      },
      { codeGeneration: { strings: false, wasm: false } },
    );
    const absent = this.quirks.hasModernGlobals
      ? []
      : ["BigInt", "FinalizationRegistry", "WeakRef", "Intl", "globalThis"];
    vm.runInContext(
      `Date.now = readClock;
      Math.random = () => 7.5 / 4294967295;
      Object.defineProperty(this, "WebAssembly", { value: undefined, writable: false });
      for (const name of ${JSON.stringify(["readClock", ...absent])}) delete this[name];`,
      this.globals,
    );
    vm.runInContext(
      `(function (module, exports) {\n${this.read("game.js")}\n})({}, {})`,
      this.globals,
    );
  }

  read(path) {
    if (/^\.?\/|\.\.|\?/.test(path)) this.complaints.push(`bad path ${path}`);
    if ([...(this.missingFolders ?? [])].some((root) => path.startsWith(root))) return undefined;
    const file = `${this.folder}/${path}`;
    if (this.files[path] === null || !(path in this.files || existsSync(file))) return undefined;
    return Buffer.from(this.files[path] ?? readFileSync(file));
  }

  async instantiate(path, imports) {
    const bytes =
      path.startsWith("/") === this.quirks.needsLeadingSlash && this.read(path.replace(/^\//, ""));
    if (!bytes) throw new Error(`no such file: ${path}`);
    const instance = new WebAssembly.Instance(new WebAssembly.Module(bytes), imports);
    return this.quirks.wrapsInstance ? { instance } : instance;
  }

  createApi() {
    const { quirks, sound } = this;
    const log = (name) => (option) => this.calls.push({ name, ...option });
    const stopListening = (name) => (listener) => {
      this.listeners[name] = this.listeners[name].filter((other) => other !== listener);
    };
    const shared = {
      screen: {
        ...SCREEN,
        ...(quirks.hasSafeArea && { safeArea: { top: 47, bottom: 810, left: 0, right: 390 } }),
      },
      menuButton: MENU_BUTTON,
      clipboard: {
        set: ({ data, success }) => success(Object.assign(this, { clipboard: data })),
        get: ({ success }) => success({ data: this.clipboard ?? "" }),
      },
    };
    const events = [...EVENTS, ...(quirks.hasOptionalEvents ? OPTIONAL_EVENTS : [])];
    const listKey = this.host === "wechat" ? "subpackages" : "subPackages";
    const subpackages = JSON.parse(this.read("game.json"))[listKey] ?? [];
    this.missingFolders = new Set(subpackages.map((it) => it.root));
    return {
      loadSubpackage: ({ name, success, fail }) => {
        const { root } = subpackages.find((it) => it.name === name);
        setImmediate(() => {
          if (this.failedDownloads-- > 0) return fail({ errMsg: "loadSubpackage:fail" });
          this.missingFolders.delete(root);
          if (this.read(`${root}game.js`)) success({});
        });
      },
      loadFont: (path) =>
        this.read(path) && GlobalFonts.register(this.read(path), "Loaded") ? "Loaded" : null,
      ...(this.host === "wechat" ? wechatApi : douyinApi)(this, shared),
      ...Object.fromEntries(
        events.map((name) => [
          `on${name}`,
          (listener) =>
            Object.assign(this.listeners, { [name]: [...(this.listeners[name] ?? []), listener] }),
        ]),
      ),
      createInnerAudioContext: () => innerAudioContext(sound, (path) => this.read(path)),
      createCanvas: () => this.createCanvas(),
      getPerformance: () => ({
        now: () => this.clock.now * (quirks.clockIsInMicroseconds ? 1000 : 1),
      }),
      getLaunchOptionsSync: () => ({ query: this.query }),
      getFileSystemManager: () => ({
        readFile: ({ filePath, encoding, success, fail }) => {
          const bytes = this.read(filePath);
          const data = encoding
            ? bytes?.toString(encoding)
            : bytes && Uint8Array.from(bytes).buffer;
          if (this.isStalled) return;
          setImmediate(() =>
            bytes ? success({ data }) : fail({ errMsg: "readFile:fail no such file" }),
          );
        },
      }),
      getStorageSync: (key) => {
        if (this.isStorageFull) throw new Error("getStorageSync:fail");
        return this.storage.get(key) ?? "";
      },
      setStorageSync: (key, text) => {
        if (this.isStorageFull || text.length > 2 ** 20)
          throw new Error("setStorageSync:fail exceed storage max size");
        this.storage.set(key, text);
      },
      removeStorageSync: (key) => this.storage.delete(key),
      getStorageInfoSync: () => ({ keys: [...this.storage.keys()] }),
      createImage: () => strictImage((path) => this.read(path)),
      vibrateShort: ({ fail }) => {
        this.calls.push({ name: "vibrateShort", at: this.clock.now });
        if (quirks.vibrationFails) fail({ errMsg: "vibrateShort:fail" });
      },
      showKeyboard: log("showKeyboard"),
      offKeyboardConfirm: stopListening("KeyboardConfirm"),
      offKeyboardComplete: stopListening("KeyboardComplete"),
      getUpdateManager: () => ({
        onUpdateReady: (listener) => Object.assign(this, { finishUpdate: listener }),
        applyUpdate: log("applyUpdate"),
      }),
      request: ({ url, method, header, data, dataType, success, fail }) => {
        if (method === "PATCH") this.refuse("request has no PATCH");
        if (!url.startsWith("http://127.0.0.1:")) this.refuse(`a request to ${url}`);
        fetch(url, { method, headers: header, body: data || undefined }).then(async (response) => {
          const isText = dataType === (this.host === "wechat" ? "其他" : "string");
          success({
            statusCode: response.status,
            data: await response[isText ? "text" : "json"](),
          });
        }, fail);
      },
      showShareMenu: log("showShareMenu"),
      shareAppMessage: (card) => {
        if (card.query.length > SHORTEST_QUERY_LIMIT) this.complaints.push("the query is long");
        log("shareAppMessage")(card);
      },
      showModal: (modal) => {
        if ([modal.confirmText, modal.cancelText].some((text) => text?.length > 4))
          this.refuse("a button has four characters at most");
        this.modal = modal;
      },
    };
  }

  createCanvas() {
    const shared = {
      rasterises: this.rasterises,
      complain: (message) => this.complaints.push(message),
    };
    if (this.screen && this.isOutOfCanvases) return { getContext: () => null };
    if (this.screen) return this.canvases[this.canvases.push(strictCanvas(shared)) - 1];
    const onText = (text, { e, f }, font) =>
      this.texts.push({
        text,
        font,
        x: (e * SCREEN.windowWidth) / this.screen.width,
        y: (f * SCREEN.windowHeight) / this.screen.height,
      });
    this.screen = strictCanvas({
      ...shared,
      width: SCREEN.windowWidth,
      height: SCREEN.windowHeight,
      isFixed: this.quirks.ignoresCanvasSize,
      onText,
    });
    return this.screen;
  }

  emit(name, event) {
    return this.listeners[name]?.map((listener) => listener(event))[0];
  }

  async wait(ms, frameMs = 50) {
    for (let left = ms; left > 0; left -= frameMs) {
      this.clock.now += Math.min(frameMs, left);
      this.sound.advance();
      for (const timer of this.timers)
        if (timer.at <= this.clock.now && this.timers.delete(timer)) timer.run();
      const [draw, shown] = [this.draw, this.texts];
      [this.draw, this.texts] = [undefined, []];
      draw?.(this.quirks.stampsFrames ? this.clock.now % 1e6 : undefined);
      if (this.texts.length === 0) this.texts = shown;
      await turn();
    }
    return this;
  }

  /** The point is in the screen's own pixels. `reported` is the fingers that the event owns up to. */
  touch(type, identifier, point = [0, 0], reported = [identifier]) {
    const changed = (this.host === "wechat" ? wechatTouch : douyinTouch)(identifier, point);
    if (type === "Start" || type === "Move") this.fingers.set(identifier, changed);
    else if (type === "Cancel") this.fingers.clear();
    else this.fingers.delete(identifier);
    const timeStamp = this.quirks.touchEpochIsZero ? this.clock.now % 1e6 : this.clock.now;
    this.emit(`Touch${type}`, {
      touches: [...this.fingers.values()],
      changedTouches: reported.includes(identifier) ? [changed] : [],
      timeStamp,
    });
  }

  async hold(point, ms = 50) {
    this.touch("Start", 0, point);
    await this.wait(ms);
    this.touch("End", 0, point);
    return this.wait(400);
  }

  /** In pinball only a hold launches. */
  plunge() {
    return this.hold([60, 700], 300);
  }

  /** The line on which some words start. They may wrap, since the machine's fonts decide where lines end. */
  find(words) {
    const lines = this.texts.map(({ text }) => text);
    return (
      this.texts.find(({ text }) => text.includes(words)) ??
      this.texts.findLast((_, index) => lines.slice(index).join(" ").includes(words))
    );
  }

  /** Taps some words on the screen. */
  press(words) {
    const found = this.find(words);
    if (!found)
      throw new Error(`"${words}" is not among: ${this.texts.map(({ text }) => text).join(" | ")}`);
    return this.hold([found.x, found.y]);
  }

  /** Launches every ball, and lets it drain. */
  async playOut() {
    for (let turns = 0; this.player.snapshot().phase !== "gameOver" && turns < 600; turns++) {
      if (this.player.snapshot().phase === "waiting")
        await this.hold([60 + ((turns * 97) % 270), 600], 900);
      await this.wait(1000, 250);
    }
    return this.wait(1500, 250);
  }
}
