// What the engine may ask of the shell. Its other half is src/wasm/shell.rs.

/** @import { Engine } from "../pkg/danzhu.js" */
/** @import { Description, Host, Speaker, Told } from "./hosts/host.js" */
/** @import { Resources } from "./resources.js" */
/** @import { GameEvent } from "./types.js" */

export class Services {
  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.audio = host.createAudio();
    this.fontFamily = host.fontFamily;
    this.hasListeners = false;
    /** @type {GameEvent[]} Listeners are called after the frame, when they may call the engine. */
    this.events = [];
    /** @type {Engine | undefined} From when it is made until it is freed. */
    this.engine = undefined;
    /** @type {Resources | undefined} */
    this.resources = undefined;
    /** @type {(name: string) => void} The loader sets this. */
    this.request = () => {};
  }

  /**
   * Does something once the engine has returned, since it cannot be called while it is calling.
   * That is still in time for whatever needs the player's gesture.
   * @param {() => Told | Promise<Told>} work
   */
  async later(work) {
    await undefined;
    const told = this.engine && (await work());
    if (told) this.engine?.toast(told);
  }

  /** @type {(width: number, height: number, isOpaque: boolean) => HTMLCanvasElement} */
  createCanvas(width, height, isOpaque) {
    const canvas = Object.assign(this.host.createCanvas(), { width, height });
    // The first request for its context settles this.
    if (isOpaque) canvas.getContext("2d", { alpha: false });
    return canvas;
  }

  /** @param {string} name */
  image(name) {
    return this.resources?.images.get(name);
  }

  /** @param {GameEvent} event */
  emit(event) {
    this.events.push(event);
  }

  /** @param {string} text */
  copyText(text) {
    this.later(() => void this.host.copyText?.(text));
  }

  /** @param {number} capability Its place in `Capability`, in src/app/host.rs. */
  is(capability) {
    const { hasTouch, vibrate, openSidebar, prefersReducedMotion, wasReloaded } = this.host;
    return Boolean(
      [hasTouch, vibrate, openSidebar, capability === 3 && prefersReducedMotion?.(), wasReloaded][
        capability
      ],
    );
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

  /** @param {string} key */
  load(key) {
    try {
      return this.host.load(key);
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
    this.audio.play(name, volume, rate, pan);
  }

  /** @type {Speaker["setMusic"]} */
  setMusic(name, lift, volume) {
    for (const wanted of [name, lift]) if (wanted) this.resources?.prefetch(wanted);
    this.audio.setMusic(name, lift, volume);
  }

  vibrate() {
    this.host.vibrate?.();
  }

  shareRoom() {
    return this.host.sharing?.room ?? 0;
  }

  /** @type {(title: string, query: string) => void} */
  share(title, query) {
    this.later(() => this.host.sharing?.share({ title, query }));
  }

  /** @type {(name: string, text: string) => void} */
  exportFile(name, text) {
    this.later(() => this.host.exportFile(name, text));
  }

  importFile() {
    this.later(async () => {
      const file = await this.host.importFile();
      if (file) this.engine?.open(undefined, undefined, file);
      return undefined;
    });
  }

  openSidebar() {
    this.host.openSidebar?.();
  }

  /** @param {Description} screen */
  describe(screen) {
    this.later(() => void this.host.describe?.(screen));
  }
}
