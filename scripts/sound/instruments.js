// Instruments. The pitched ones take a frequency and a length in seconds.

import { bandPass, envelope, noise, oscillator, render, sine } from "./signal.js";

/** @typedef {(hertz: number, seconds: number) => import("./signal.js").Signal} Instrument */

/**
 * Something struck, as partials that each die away.
 * @param {number} hertz
 * @param {number} seconds
 * @param {[ratio: number, gain: number, decay: number][]} partials Decays are shares of the length.
 */
function struck(hertz, seconds, partials) {
  const audible = partials.filter(([ratio]) => ratio * hertz < 15000);
  return render(seconds, (time) =>
    audible.reduce(
      (sum, [ratio, gain, decay]) =>
        sum + gain * sine(hertz * ratio * time) * envelope(time, decay * seconds),
      0,
    ),
  );
}

/** @type {Instrument} A zither's string, plucked near the bridge. */
export const zither = (hertz, seconds) =>
  struck(
    hertz,
    seconds,
    [1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => [
      n * (1 + 0.0002 * n * n),
      Math.sin(n * 0.55) / n ** 1.1,
      0.3 / n ** 0.6,
    ]),
  );

/** @type {Instrument} */
export const bell = (hertz, seconds) =>
  struck(hertz, seconds, [
    [1, 1, 0.24],
    [2.005, 0.3, 0.18],
    [3.01, 0.2, 0.1],
    [4.2, 0.16, 0.05],
    [5.43, 0.1, 0.03],
  ]);

/** @type {Instrument} */
export const woodBlock = (hertz, seconds) =>
  struck(hertz, seconds, [
    [1, 1, 0.18],
    [2.57, 0.45, 0.09],
    [4.4, 0.25, 0.04],
  ]);

/** @type {Instrument} */
export const gong = (hertz, seconds) =>
  struck(
    hertz,
    seconds,
    [1, 1.51, 2, 2.03, 2.74, 3.42, 4.13, 5.2, 6.77, 8.3].map((ratio, n) => [
      ratio,
      0.8 ** n,
      0.28 - n * 0.018,
    ]),
  );

/** @type {Instrument} A skin whose pitch falls as it slackens. The drive lets a phone's speaker carry it. */
export function drum(hertz, seconds) {
  const skin = oscillator();
  return render(seconds, (time) =>
    Math.tanh(
      2.2 * skin(hertz * (1 + 1.1 * Math.exp(-time / 0.014))) * envelope(time, seconds / 5),
    ),
  );
}

/** @type {Instrument} A burst of noise about a frequency. */
export function hiss(hertz, seconds) {
  const white = noise(hertz);
  const filter = bandPass(1.2);
  return render(seconds, (time) => 2 * filter(white(), hertz) * envelope(time, seconds / 5));
}

/** @type {Instrument} A bamboo flute, with breath, and a vibrato that comes in late. */
export function flute(hertz, seconds) {
  const pipe = oscillator((turns) => sine(turns) + 0.3 * sine(2 * turns) + 0.12 * sine(3 * turns));
  const white = noise(7);
  const filter = bandPass(5);
  return render(seconds + 0.08, (time) => {
    const bend =
      1 - 0.02 * Math.exp(-time / 0.03) + 0.006 * Math.min(time / 0.5, 1) * sine(5.2 * time);
    const breath = Math.min(time / 0.04, 1, (seconds + 0.08 - time) / 0.12);
    return (pipe(hertz * bend) + 0.5 * filter(white(), 2 * hertz)) * breath;
  });
}

/** @type {Instrument} A round, plucked bass. */
export const bass = (hertz, seconds) =>
  struck(hertz, seconds, [
    [1, 1, 0.45],
    [2, 0.6, 0.3],
    [3, 0.3, 0.2],
    [4, 0.15, 0.12],
  ]);

/** @type {Instrument} A soft held tone, for chords. */
export function pad(hertz, seconds) {
  const voice = (/** @type {number} */ turns) =>
    sine(turns) + 0.25 * sine(2 * turns) + 0.1 * sine(3 * turns);
  return render(
    seconds + 0.3,
    (time) =>
      (voice(hertz * 0.998 * time) + voice(hertz * 1.002 * time + 0.3)) *
      Math.min(time / 0.3, 1, (seconds + 0.3 - time) / 0.4),
  );
}

/**
 * A tone that slides from one frequency to another.
 * @type {(from: number, to: number, seconds: number) => import("./signal.js").Signal}
 */
export function slide(from, to, seconds) {
  const tone = oscillator((turns) => sine(turns) + 0.35 * sine(2 * turns) + 0.2 * sine(3 * turns));
  return render(
    seconds,
    (time) => tone(from * (to / from) ** (time / seconds)) * envelope(time, seconds / 2.5, 0.004),
  );
}

/**
 * Air that rushes from one frequency to another.
 * @type {(from: number, to: number, seconds: number) => import("./signal.js").Signal}
 */
export function whoosh(from, to, seconds) {
  const white = noise(3);
  const filter = bandPass(2.5);
  return render(
    seconds,
    (time) =>
      3 *
      filter(white(), from * (to / from) ** (time / seconds)) *
      envelope(time, seconds / 3, seconds / 8),
  );
}
