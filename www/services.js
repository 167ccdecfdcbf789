// What the engine may ask of the shell. Its other half is src/wasm/shell.rs.
//
// Nothing here throws, whatever the host does.

import { Audio } from "./audio.js";
import { contain, describe, report } from "./errors.js";
import { Listeners } from "./listeners.js";
import { Publishers } from "./publisher.js";
import { answer } from "./requests.js";

/** @import { Engine } from "../pkg/danzhu.js" */
/** @import { Description, Host, Speaker, Told } from "./hosts/host.js" */
/** @import { Resources } from "./resources.js" */
/** @import { GameEvent, Player } from "./types.js" */

/** @type {((services: Services) => unknown)[]} In the order of `Capability`, in src/app/host.rs. */
const CAPABILITIES = [
  ({ host }) => host.hasTouch,
  ({ host }) => host.vibrate,
  ({ host }) => host.openSidebar,
  ({ host }) => host.prefersReducedMotion?.(),
  ({ host }) => host.wasReloaded,
  ({ host }) => host.cameFromSidebar,
  ({ host }) => host.openPrivacyPolicy,
  ({ publishers }) => publishers.has("seed"),
  ({ publishers }) => publishers.has("reward"),
  ({ publishers }) => publishers.has("interlude"),
  ({ publishers }) => publishers.has("muted"),
  ({ host }) => host.openEditor,
  ({ host }) => host.runsAlone,
];

export class Services {
  /**
   * @param {Host} host
   * @param {Player} player For the publishers.
   */
  constructor(host, player) {
    this.host = host;
    this.publishers = new Publishers(player, (error) => this.fault("the publisher", error));
    /** @type {Speaker} With no context, it is silent. */
    this.audio = contain("sound", host.createAudio) ?? new Audio(() => undefined, host.now, 0);
    this.isHidden = false;
    /** @type {string | undefined} The music that was last asked for. */
    this.song = undefined;
    /** @type {(error: unknown) => void} Told when the engine has trapped. */
    this.onCrash = () => {};
    this.fontFamily = host.fontFamily;
    this.listeners = new Listeners();
    /** Told when the engine has had a reply. */
    this.onReply = () => {};
    /** @type {Engine | undefined} From when it is made until it is freed. */
    this.engine = undefined;
    /** @type {Resources | undefined} */
    this.resources = undefined;
    /** @type {(name: string) => void} The loader sets this. */
    this.request = () => {};
  }

  /**
   * Calls the engine, if there is one. After a trap there is not.
   * @template T
   * @param {(engine: Engine) => T} work
   */
  call(work) {
    try {
      return this.engine && work(this.engine);
    } catch (error) {
      this.engine = undefined;
      this.fault("the engine", error);
      this.onCrash(error);
      return undefined;
    }
  }

  /**
   * Does something once the engine has returned, since it cannot be called while it is calling.
   * That is still in time for whatever needs the player's gesture.
   * @param {() => Told | Promise<Told>} work
   */
  async later(work) {
    await undefined;
    try {
      const told = this.engine && (await work());
      if (told) this.call((engine) => engine.toast(told));
    } catch (error) {
      report("the host", error);
    }
  }

  /** @type {(width: number, height: number, isOpaque: boolean) => HTMLCanvasElement | undefined} */
  createCanvas(width, height, isOpaque) {
    return contain("a new canvas", () => {
      const canvas = Object.assign(this.host.createCanvas(), { width, height });
      // The first request for its context settles this.
      if (isOpaque) canvas.getContext("2d", { alpha: false });
      return canvas;
    });
  }

  /** @param {string} name */
  image(name) {
    return this.resources?.images.get(name);
  }

  get hasListeners() {
    return this.listeners.wantsGameEvents;
  }

  /** @param {{ type: string } & Partial<GameEvent>} event One that is not a game's own has no time. */
  emit(event) {
    this.listeners.queue.push({ timeMs: 0, ...event });
  }

  /** @type {(what: string, error: unknown) => undefined} */
  fault(what, error) {
    report(what, error);
    const message = `${what} failed: ${describe(error)}`;
    if (!this.listeners.queue.some((event) => event.message === message))
      this.emit({ type: "error", message });
  }

  /**
   * The game cannot go on, so there will be no frame after which to call the listeners.
   * @type {(error: unknown, onError?: (error: Error) => void) => void}
   */
  tellOfFailure(error, onError) {
    const message = describe(error);
    if (!this.listeners.queue.some((event) => String(event.message).endsWith(message)))
      this.emit({ type: "error", message });
    this.listeners.flush();
    contain("onError", () => onError?.(error instanceof Error ? error : new Error(message)));
  }

  /** @type {(id: number, request: import("./requests.js").Request) => void} */
  ask(id, request) {
    this.later(async () => {
      const asker = this.engine;
      const reply = await answer(request, this.host, this.publishers).catch(
        this.publishers.onFault,
      );
      if (this.engine === asker)
        this.call((engine) => engine.reply(id, JSON.stringify(reply ?? null)));
      this.onReply();
      return undefined;
    });
  }

  /** @param {number} index */
  runButton(index) {
    this.later(() => void this.publishers.runButton(index).catch(this.publishers.onFault));
  }

  /** @param {string} text */
  copyText(text) {
    this.later(() => void this.host.copyText?.(text));
  }

  /** @param {number} capability */
  is(capability) {
    return Boolean(contain("the host", () => CAPABILITIES[capability](this)));
  }

  language() {
    return this.host.language;
  }

  now() {
    return Date.now();
  }

  zone() {
    return -new Date().getTimezoneOffset();
  }

  /** @param {string} name */
  has(name) {
    return this.resources?.manifest.find(name) !== undefined;
  }

  /** @param {string} tableId */
  fetchVoices(tableId) {
    const voices = this.resources?.manifest.group("voices") ?? [];
    this.resources?.load(voices.filter(({ name }) => name.startsWith(`${tableId}-`)));
  }

  keys() {
    try {
      return this.host.keys();
    } catch {
      return [];
    }
  }

  /** @param {string} key */
  load(key) {
    try {
      const text = this.host.load(key);
      return typeof text === "string" ? text : undefined;
    } catch {
      return undefined;
    }
  }

  /** @type {(key: string, text?: string) => boolean} */
  store(key, text) {
    try {
      this.host.store(key, text);
      return true;
    } catch {
      return false;
    }
  }

  /** @type {Speaker["play"]} */
  play(name, volume, rate, pan) {
    contain("sound", () => this.audio.play(name, volume, rate, pan));
  }

  /** @type {Speaker["setMusic"]} */
  setMusic(name, lift, volume) {
    if (this.isHidden && name) return;
    for (const wanted of [name, lift]) if (wanted) this.resources?.prefetch(wanted);
    contain("music", () => this.audio.setMusic(name, lift, volume));
    if (!name) return;
    // A decoded song takes some 13 MB, so only the last one is kept.
    if (this.song && this.song !== name) {
      this.audio.remove?.(this.song);
      this.resources?.forget(this.song);
    }
    this.song = name;
  }

  /** @type {NonNullable<Speaker["setRolling"]>} */
  setRolling(name, volume, rate) {
    contain("sound", () => this.audio.setRolling?.(name, volume, rate));
  }

  unlockAudio() {
    contain("sound", () => this.audio.unlock());
  }

  closeAudio() {
    contain("sound", () => this.audio.close());
  }

  vibrate() {
    contain("vibration", () => this.host.vibrate?.());
  }

  shareRoom() {
    return this.host.sharing?.room ?? 0;
  }

  /** @type {(title: string, query: string) => void} */
  share(title, query) {
    this.emit({ type: "share", text: title, query });
    this.later(() => this.host.sharing?.share({ title, query }));
  }

  /** @type {(text: string, hasPicture: boolean) => void} */
  shareResult(text, hasPicture) {
    this.emit({ type: "share", text, query: "" });
    this.later(() => {
      const isWide = Boolean(this.host.hasWideCards);
      const picture = hasPicture ? this.call((engine) => engine.resultPicture(isWide)) : undefined;
      return this.host.shareResult(text, picture);
    });
  }

  /** @type {(question: string, name: string) => void} */
  askName(question, name) {
    this.later(async () => {
      const answer = await this.host.askText(question, name);
      if (answer !== undefined) this.call((engine) => engine.setName(answer));
      return undefined;
    });
  }

  /** @type {(name: string, text: string) => void} */
  exportFile(name, text) {
    this.later(() => this.host.exportFile(name, text));
  }

  importFile() {
    this.later(async () => {
      const file = await this.host.importFile();
      if (typeof file !== "object") return file;
      this.call((engine) => engine.open(undefined, undefined, file));
      return undefined;
    });
  }

  /** @param {string} [key] */
  openEditor(key) {
    this.later(() => void this.host.openEditor?.(key));
  }

  openSidebar() {
    contain("the sidebar", () => this.host.openSidebar?.());
  }

  openPrivacyPolicy() {
    contain("the privacy policy", () => this.host.openPrivacyPolicy?.());
  }

  /** @param {string} table */
  hasFriends(table) {
    return Boolean(this.host.friends?.tables.includes(table));
  }

  /** @param {string} table */
  showFriends(table) {
    this.later(() => this.host.friends?.show(table));
  }

  /** @param {Description} screen */
  describe(screen) {
    this.later(() => void this.host.describe?.(screen));
  }
}
