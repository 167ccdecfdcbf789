// The two kinds of sound that a mini-game host may have. Both log what they start.

const isMp3 = (bytes) => new Uint8Array(bytes)[0] === 0xff;

/** Decodes by callback only, and has no panner. An interruption leaves it suspended. */
export function webAudioContext(sound, clock) {
  const node = (...params) => ({
    connect() {},
    ...Object.fromEntries(params.map((name) => [name, { value: 1 }])),
  });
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
    createGain: () => node("gain"),
    decodeAudioData(bytes, done, fail) {
      const buffer = { sampleRate: 44100, duration: 1, getChannelData: () => Float32Array.of(0.5) };
      queueMicrotask(() => (isMp3(bytes) ? done(buffer) : fail({ errMsg: "decode" })));
    },
    createBufferSource() {
      const source = { ...node("playbackRate"), stop: () => sound.end(source) };
      source.start = () => sound.start(source, () => source.onended?.());
      return source;
    },
  };
  sound.contexts.push(context);
  return context;
}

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

  constructor(clock) {
    this.clock = clock;
  }

  start(voice, onEnd) {
    this.playing.set(voice, {
      endsAt: voice.loop ? Number.POSITIVE_INFINITY : this.clock.now + 600,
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
