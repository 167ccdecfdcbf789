// What the engine may ask of the shell. Its other half is src/wasm/shell.rs.

/** @import { GameEvent } from "./types.js" */

export class Services {
  /**
   * @param {import("./hosts/host.js").Host} host
   * @param {import("./audio.js").Audio} audio
   */
  constructor(host, audio) {
    this.host = host;
    this.audio = audio;
    this.fontFamily = host.fontFamily;
    this.hasListeners = false;
    /** @type {(id: string) => void} The loader sets this once there is an engine to hand tables to. */
    this.requestTable = () => {};
    /** @type {(name: string) => void} */
    this.requestMusic = () => {};
    this.isClosed = false;
    /** @type {GameEvent[]} Listeners are called after the frame, when they may call the engine. */
    this.events = [];
  }

  /** @type {(width: number, height: number) => CanvasRenderingContext2D | null} */
  createContext(width, height) {
    return Object.assign(this.host.createCanvas(), { width, height }).getContext("2d");
  }

  /** @param {GameEvent} event */
  emit(event) {
    this.events.push(event);
  }

  /** @type {import("./audio.js").Audio["play"]} */
  playSound(name, volume, rate, pan) {
    this.audio.play(name, volume, rate, pan);
  }

  /** @param {string | undefined} name */
  setMusic(name) {
    if (name) this.requestMusic(name);
    this.audio.setMusic(name);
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
