// What the engine may ask of the shell. Its other half is src/wasm/shell.rs.

/** @import { GameEvent } from "./types.js" */

export class Services {
  /** @param {import("./hosts/host.js").Host} host */
  constructor(host) {
    this.host = host;
    this.audio = host.createAudio();
    this.fontFamily = host.fontFamily;
    this.hasListeners = false;
    /** @type {(id: string) => void} The loader sets this once there is an engine to hand tables to. */
    this.requestTable = () => {};
    /** @type {(name: string) => void} */
    this.requestMusic = () => {};
    /** @type {(id: string) => boolean} */
    this.hasTable = () => false;
    this.isClosed = false;
    /** @type {GameEvent[]} Listeners are called after the frame, when they may call the engine. */
    this.events = [];
  }

  /** @type {(width: number, height: number) => HTMLCanvasElement} */
  createCanvas(width, height) {
    return Object.assign(this.host.createCanvas(), { width, height });
  }

  vibrate() {
    this.host.vibrate();
  }

  get canShare() {
    return this.host.share !== undefined;
  }

  /** @type {(title: string, query: string) => void} */
  share(title, query) {
    this.host.share?.({ title, query });
  }

  get hasSidebar() {
    return this.host.openSidebar !== undefined;
  }

  openSidebar() {
    this.host.openSidebar?.();
  }

  /** @param {GameEvent} event */
  emit(event) {
    this.events.push(event);
  }

  /** @type {import("./hosts/host.js").Speaker["play"]} */
  playSound(name, volume, rate, pan) {
    this.audio.play(name, volume, rate, pan);
  }

  /** @type {import("./hosts/host.js").Speaker["setMusic"]} */
  setMusic(name, lift) {
    for (const wanted of [name, lift]) if (wanted) this.requestMusic(wanted);
    this.audio.setMusic(name, lift);
  }

  /** @param {string} text */
  copyText(text) {
    this.host.copyText(text);
  }

  /** @param {string} key */
  load(key) {
    try {
      return this.host.load(key);
    } catch {
      return undefined;
    }
  }

  /** @type {(key: string, text: string) => void} */
  store(key, text) {
    try {
      this.host.store(key, text);
    } catch {
      // Storage is full or denied. The engine plays on from what it holds in memory.
    }
  }
}
