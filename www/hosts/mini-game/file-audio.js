// Sound for a mini-game host that has no Web Audio: a small pool of players of files.

import { MUSIC_VOLUME } from "../../audio.js";
import { packagePath } from "../../manifest.js";
import { api } from "./api.js";
import { downloaded } from "./subpackages.js";

/** @import { Speaker } from "../host.js" */

/** @implements {Speaker} */
export class FileAudio {
  /** @param {number} voices */
  constructor(voices) {
    this.voices = voices;
    /** @type {Map<string, string>} */
    this.paths = new Map();
    /** @type {WechatMinigame.InnerAudioContext[]} The one that was used longest ago is first. */
    this.pool = [];
    /** @type {{ name?: string, player?: WechatMinigame.InnerAudioContext }} */
    this.music = {};
    this.musicVolume = 1;
  }

  /** @type {Speaker["add"]} */
  async add({ name, url }) {
    await downloaded(url);
    this.paths.set(name, packagePath(url));
    if (name === this.music.name) this.unlock();
  }

  /** Starts the music again, after an interruption or once it has loaded. */
  unlock() {
    const src = this.paths.get(this.music.name ?? "");
    if (!src) return;
    this.music.player ??= Object.assign(api.createInnerAudioContext(), {
      src,
      loop: true,
      volume: MUSIC_VOLUME * this.musicVolume,
    });
    if (this.music.player.paused !== false) this.music.player.play();
  }

  /** @type {Speaker["play"]} */
  play(name, volume, rate) {
    const src = this.paths.get(name);
    if (!src) return;
    const player =
      (this.pool.length === this.voices && this.pool.shift()) || api.createInnerAudioContext();
    this.pool.push(player);
    player.stop();
    Object.assign(player, { src, volume, playbackRate: Math.min(Math.max(rate, 0.5), 2) }).play();
  }

  /** @type {Speaker["setMusic"]} */
  setMusic(name, lift, volume = 1) {
    this.musicVolume = volume;
    // Two file players cannot keep time together, so here the lift is a quicker tempo.
    Object.assign(this.music.player ?? {}, {
      playbackRate: lift ? 1.12 : 1,
      volume: MUSIC_VOLUME * volume,
    });
    if (name === this.music.name) return;
    this.music.player?.destroy();
    this.music = { name };
    this.unlock();
  }

  close() {
    this.setMusic(undefined);
    for (const player of this.pool.splice(0)) player.destroy();
  }
}
