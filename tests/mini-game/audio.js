// The kinds of sound that the mini-game hosts have. Each logs what it starts.

const isMp3 = (bytes) => new Uint8Array(bytes)[0] === 0xff;
const BUFFER = { sampleRate: 44100, duration: 0.6, getChannelData: () => Float32Array.of(0.5) };

/** Sealed, so that setting a property which the host lacks is an error. */
const node = (properties) => Object.seal({ connect() {}, ...properties });

function sourceNode({ sound, refuse }, properties) {
  const source = node({
    buffer: null,
    loop: false,
    ...properties,
    stop: () => sound.end(source),
    start() {
      if (source.playbackRate?.value > 2) refuse(`playbackRate ${source.playbackRate.value}`);
      if (sound.isBroken) throw new Error("the audio has failed");
      // One in ten never says that it has ended.
      sound.start(source, sound.started % 10 ? () => source.onended?.() : undefined);
    },
  });
  return source;
}

/** Decodes by callback only, and has no panner. An interruption leaves it suspended. */
export function wechatAudioContext(game) {
  const { sound, clock } = game;
  const context = {
    state: "running",
    destination: {},
    get currentTime() {
      return clock.now / 1000;
    },
    resume() {
      if (!sound.isInterrupted) context.state = "running";
    },
    close() {
      context.state = "closed";
    },
    createGain: () => node({ gain: { value: 1 } }),
    decodeAudioData(bytes, done, fail) {
      queueMicrotask(() => (isMp3(bytes) ? done(BUFFER) : fail({ errMsg: "decode" })));
    },
    createBufferSource: () =>
      sourceNode(game, { playbackRate: { value: 1 }, loopStart: 0, loopEnd: 0, onended: null }),
  };
  sound.contexts.push(context);
  return context;
}

/** Decodes by promise only. It has no state, and a source has no rate and no loop points. */
export const douyinAudioContext = (game) =>
  Object.freeze({
    destination: {},
    get currentTime() {
      return game.clock.now / 1000;
    },
    createGain: () => node({ gain: { value: 1 } }),
    decodeAudioData: async (bytes) =>
      isMp3(bytes) ? BUFFER : Promise.reject({ errMsg: "decode" }),
    createBufferSource: () => sourceNode(game, {}),
  });

export function innerAudioContext(sound, exists) {
  const player = {
    paused: true,
    play() {
      if (!exists(player.src)) throw new Error(`no file ${player.src}`);
      player.paused = false;
      sound.start(player);
    },
    stop() {
      player.paused = true;
      sound.end(player);
    },
    destroy() {
      player.stop();
      sound.players.delete(player);
    },
  };
  sound.players.add(player);
  return player;
}

export class SoundLog {
  contexts = [];
  players = new Set();
  playing = new Map();
  started = 0;
  mostAtOnce = 0;
  isInterrupted = false;
  isBroken = false;

  constructor(clock) {
    this.clock = clock;
  }

  start(voice, onEnd) {
    this.playing.set(voice, {
      endsAt: voice.loop
        ? Number.POSITIVE_INFINITY
        : this.clock.now + 600 / (voice.playbackRate?.value ?? 1),
      onEnd,
    });
    this.started++;
    this.mostAtOnce = Math.max(this.mostAtOnce, this.playing.size);
  }

  end(voice) {
    this.playing.get(voice)?.onEnd?.();
    this.playing.delete(voice);
  }

  advance() {
    for (const [voice, { endsAt }] of this.playing) if (endsAt <= this.clock.now) this.end(voice);
  }

  interrupt() {
    this.isInterrupted = true;
    for (const context of this.contexts) context.state = "suspended";
    for (const player of this.players) player.stop();
  }
}
