// Plays decoded sounds through Web Audio, and keeps doing so through what phones do to it.

import { SLOW_WORK_MS, within } from "./waiting.js";

export const MUSIC_VOLUME = 0.4;
/** Quieter than this is the silence and the faint echo that an mp3 encoder puts in front. */
const SILENCE = 0.01;
/** A running context whose clock stands still for this long, in ms, is frozen. */
const FROZEN_MS = 400;

/** @typedef {{ buffer: AudioBuffer, start: number, loop?: [number, number] }} Sound */

/**
 * What a host's Web Audio does differently from a browser's.
 * @typedef {object} Quirks
 * @property {boolean} [decodesByCallback]
 * @property {number} [highestRate] Of playback.
 */

/** @import { Speaker } from "./hosts/host.js" */

/**
 * Some mini-game contexts have no `state`.
 * @param {AudioContext | undefined} context
 */
const isRunning = (context) => context !== undefined && (context.state ?? "running") === "running";

/**
 * Makes a source loop, and returns where the loop starts and ends.
 * @type {(source: AudioBufferSourceNode, sound: Sound) => [number, number]}
 */
function setLoop(source, sound) {
  const { buffer, start } = sound;
  const loop = sound.loop ?? [start, buffer.duration];
  source.loop = true;
  // Douyin loops only a whole buffer.
  if (!("loopStart" in source)) return [0, buffer.duration];
  [source.loopStart, source.loopEnd] = loop;
  return loop;
}

/** @implements {Speaker} */
export class Audio {
  /**
   * @param {() => AudioContext | undefined} createContext
   * @param {() => number} now
   * @param {number} mostVoices Effects past this many at once are dropped.
   * @param {Quirks} [quirks]
   */
  constructor(createContext, now, mostVoices, quirks = {}) {
    this.quirks = quirks;
    this.createContext = createContext;
    this.now = now;
    this.mostVoices = mostVoices;
    /** @type {Map<string, Sound>} */
    this.sounds = new Map();
    /** @type {{ nodes: object, startedAt: number, endsAt: number }[]} Held until they end, or a host may collect them. */
    this.voices = [];
    /** @type {{ name?: string, source?: AudioBufferSourceNode, gain?: GainNode }[]} The music, and its lift. */
    this.loops = [{}, {}];
    this.musicVolume = 1;
    /** @type {{ name: string, source: AudioBufferSourceNode, gain: GainNode } | undefined} */
    this.rolling = undefined;
    /** When the music began, on the context's clock. */
    this.downbeat = 0;
    /** The context's time when it was last seen to move, and the host's. */
    this.pulse = { contextTime: -1, seenAt: 0 };
    this.output = this.connect();
  }

  /** A new context, and a limiter so that sounds which pile up do not clip. */
  connect() {
    const context = this.createContext();
    if (!context) return undefined;
    const trim = context.createGain();
    trim.gain.value = 0.7;
    trim.connect(context.destination);
    const limiter = context.createDynamicsCompressor?.();
    if (!limiter) return { context, input: trim };
    limiter.threshold.value = -8;
    limiter.knee.value = 4;
    limiter.ratio.value = 20;
    limiter.attack.value = 0.001;
    limiter.connect(trim);
    return { context, input: limiter };
  }

  /** @type {Speaker["add"]} */
  async add({ name, loop }, read) {
    const bytes = this.output && (await read());
    const context = this.output?.context;
    if (!context || !bytes) return;
    /** @type {AudioBuffer} */
    const buffer = await within(
      this.quirks.decodesByCallback
        ? new Promise((resolve, reject) => context.decodeAudioData(bytes, resolve, reject))
        : context.decodeAudioData(bytes),
      SLOW_WORK_MS,
    );
    const first = buffer.getChannelData(0).findIndex((sample) => Math.abs(sample) > SILENCE);
    this.sounds.set(name, { buffer, start: Math.max(first, 0) / buffer.sampleRate, loop });
    this.startMusic();
  }

  /** Call on every gesture: there is no knowing which one a phone will accept. */
  unlock() {
    if (this.isFrozen()) this.rebuild();
    const context = this.output?.context;
    if (context && !isRunning(context)) {
      Promise.resolve(context.resume()).then(
        () => this.startMusic(),
        () => {},
      );
    }
    this.startMusic();
  }

  rebuild() {
    this.close();
    this.output = this.connect();
  }

  isFrozen() {
    const context = this.output?.context;
    const now = this.now();
    if (context?.state === "closed") return true;
    if (context?.state !== "running" || context.currentTime !== this.pulse.contextTime) {
      this.pulse = {
        contextTime: context?.state === "running" ? context.currentTime : -1,
        seenAt: now,
      };
    }
    return now - this.pulse.seenAt > FROZEN_MS;
  }

  /** @type {(name: string, volume: number, rate: number, pan: number) => void} */
  play(name, volume, rate, pan) {
    const sound = this.sounds.get(name);
    // By the clock, since a host may never say that one has ended.
    const now = this.now();
    this.voices = this.voices.filter(({ startedAt, endsAt }) => startedAt <= now && now < endsAt);
    const nodes =
      sound && this.voices.length < this.mostVoices && this.createVoice(sound, volume, pan);
    if (!nodes) return;
    const { source } = nodes;
    let speed = source.playbackRate ? rate : 1;
    // An octave lower is still the same note.
    while (speed > (this.quirks.highestRate ?? Infinity)) speed /= 2;
    if (source.playbackRate) source.playbackRate.value = speed;
    source.start(0, sound.start);
    const lengthMs = (1000 * (sound.buffer.duration - sound.start)) / speed;
    this.voices.push({ nodes, startedAt: now, endsAt: now + lengthMs });
  }

  /** @type {Speaker["setMusic"]} */
  setMusic(name, lift, volume = 1) {
    const names = [name, lift];
    this.musicVolume = volume;
    for (const [index, loop] of this.loops.entries()) {
      if (loop.gain) loop.gain.gain.value = MUSIC_VOLUME * volume;
      if (loop.name === names[index]) continue;
      loop.source?.stop();
      this.loops[index] = { name: names[index] };
    }
    this.startMusic();
  }

  /** @type {NonNullable<Speaker["setRolling"]>} */
  setRolling(name, volume, rate) {
    if (this.rolling?.name !== name) {
      this.rolling?.source.stop();
      const sound = this.sounds.get(name ?? "");
      const voice = sound && this.createVoice(sound, volume, 0);
      this.rolling = name && voice ? { name, ...voice } : undefined;
      if (voice) voice.source.start(0, setLoop(voice.source, sound)[0]);
    }
    if (!this.rolling) return;
    const { source, gain } = this.rolling;
    gain.gain.value = volume;
    if (source.playbackRate) source.playbackRate.value = rate;
  }

  /** @param {string} name */
  remove(name) {
    this.sounds.delete(name);
  }

  startMusic() {
    for (const [index, loop] of this.loops.entries()) {
      const sound = loop.source ? undefined : this.sounds.get(loop.name ?? "");
      const voice = sound && this.createVoice(sound, MUSIC_VOLUME * this.musicVolume, 0);
      if (!voice) continue;
      const { source, gain } = voice;
      loop.gain = gain;
      const now = this.output?.context.currentTime ?? 0;
      const [start, end] = setLoop(source, sound);
      if (index === 0) this.downbeat = now;
      // The lift comes in wherever in its bars the music has got to.
      loop.source = source;
      source.start(0, start + ((now - this.downbeat) % (end - start)));
    }
  }

  stopMusic() {
    for (const loop of this.loops) {
      loop.source?.stop();
      loop.source = undefined;
    }
  }

  /**
   * Nothing while the context is locked: sounds started then would all burst out later.
   * @param {Sound} sound
   * @param {number} volume
   * @param {number} pan
   */
  createVoice({ buffer }, volume, pan) {
    if (!this.output || !isRunning(this.output.context)) return undefined;
    const { context, input } = this.output;
    const source = context.createBufferSource();
    const gain = context.createGain();
    const panner = context.createStereoPanner?.();
    source.buffer = buffer;
    gain.gain.value = volume;
    source.connect(gain);
    gain.connect(panner ?? input);
    if (panner) {
      panner.pan.value = pan;
      panner.connect(input);
    }
    return { source, gain, panner };
  }

  close() {
    this.setRolling(undefined, 0, 1);
    this.stopMusic();
    Promise.resolve(this.output?.context.close?.()).catch(() => {});
    this.output = undefined;
    this.voices = [];
  }
}
