// The small signal toolkit that every sound is made with. A signal is mono samples at 44.1 kHz.

export const RATE = 44100;

/** @typedef {Float32Array} Signal */

/**
 * @param {number} seconds
 * @param {(time: number) => number} sample
 * @returns {Signal}
 */
export function render(seconds, sample) {
  const signal = Float32Array.from({ length: Math.round(seconds * RATE) }, (_, index) =>
    sample(index / RATE),
  );
  // A signal that stopped dead would click.
  const fade = Math.min(signal.length >> 2, RATE * 0.02);
  for (let index = 0; index < fade; index++) signal[signal.length - 1 - index] *= index / fade;
  return signal;
}

/**
 * An oscillator that remembers its phase, so that its pitch may glide.
 * @param {(turns: number) => number} [shape]
 */
export function oscillator(shape = sine) {
  let turns = 0;
  return (/** @type {number} */ hertz) => {
    turns += hertz / RATE;
    return shape(turns);
  };
}

/** @param {number} turns */
export const sine = (turns) => Math.sin(2 * Math.PI * turns);

/**
 * Seeded white noise, so that the script writes the same files every time.
 * @param {number} seed
 */
export function noise(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state / 2 ** 31;
  };
}

/** A state-variable filter's band-pass output. Its centre may move from sample to sample. */
export function bandPass(sharpness = 1) {
  let low = 0;
  let band = 0;
  return (/** @type {number} */ input, /** @type {number} */ hertz) => {
    const tune = 2 * Math.sin((Math.PI * Math.min(hertz, 6000)) / RATE);
    low += tune * band;
    band += tune * (input - low - band / sharpness);
    return band / sharpness;
  };
}

/** A filter that dulls what is above a frequency, which may move from sample to sample. */
export function lowPass() {
  let first = 0;
  let second = 0;
  return (/** @type {number} */ input, /** @type {number} */ hertz) => {
    const share = 1 - Math.exp((-2 * Math.PI * hertz) / RATE);
    first += share * (input - first);
    second += share * (first - second);
    return second;
  };
}

/** @type {(time: number, decay: number, attack?: number) => number} */
export const envelope = (time, decay, attack = 0.001) =>
  Math.min(time / attack, 1) * Math.exp(-time / decay);

/** @param {string} note Such as "F#4". */
export function pitch(note) {
  const semitone =
    "C D EF G A B".indexOf(note[0]) + Number(note[1] === "#") - Number(note[1] === "b");
  return 440 * 2 ** (Number(note.at(-1)) - 4 + (semitone - 9) / 12);
}

/** @typedef {[signal: Signal, gain?: number, startSeconds?: number]} Layer */

/** @param {Layer[]} layers */
export function mix(...layers) {
  const ends = layers.map(([signal, , start = 0]) => Math.round(start * RATE) + signal.length);
  const sum = new Float32Array(Math.max(...ends));
  for (const [signal, gain = 1, start = 0] of layers) {
    const offset = Math.round(start * RATE);
    for (let index = 0; index < signal.length; index++) sum[offset + index] += signal[index] * gain;
  }
  return sum;
}

/**
 * A small hall: four damped echoes that feed back on themselves.
 * @type {(signal: Signal, wet: number, tailSeconds?: number) => Signal}
 */
export function reverb(signal, wet, tailSeconds = 0.35) {
  const echoes = [1559, 1907, 2311, 2777].map((length) => {
    const line = new Float32Array(length);
    return { line, feedback: 0.001 ** (length / RATE / (tailSeconds * 1.5)), damped: 0 };
  });
  let index = 0;
  return render(signal.length / RATE + tailSeconds, () => {
    const dry = signal[index] ?? 0;
    let sum = 0;
    for (const echo of echoes) {
      const slot = index % echo.line.length;
      echo.damped += (echo.line[slot] - echo.damped) * 0.55;
      echo.line[slot] = dry + echo.damped * echo.feedback;
      sum += echo.damped;
    }
    index++;
    return dry + (sum * wet) / 2;
  });
}

/**
 * Scales a signal so that its loudest `window` seconds have this RMS in dBFS, or as near as a
 * peak of -2 dBFS allows, which leaves room for an mp3's overshoot.
 * @type {(signal: Signal, decibels: number, window: number) => Signal}
 */
export function level(signal, decibels, window) {
  const span = Math.round(window * RATE);
  let energy = 0;
  let most = 0;
  let peak = 0;
  signal.forEach((sample, index) => {
    energy += sample ** 2 - (signal[index - span] ?? 0) ** 2;
    most = Math.max(most, energy);
    peak = Math.max(peak, Math.abs(sample));
  });
  const gain = Math.min(10 ** (decibels / 20) / Math.sqrt(most / span), 0.79 / peak);
  return signal.map((sample) => sample * gain);
}

/**
 * A small radio: no deep bass, little treble, and a speaker that rounds off the peaks.
 * @param {Signal} signal
 */
export function radio(signal) {
  const [bass, treble] = [lowPass(), lowPass()];
  return signal.map((sample) => treble(Math.tanh(sample - bass(sample, 70)), 4200));
}
