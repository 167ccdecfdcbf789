// A rolling ball, as loops: noise that repeats exactly, through a surface's resonances.

import { addMargins } from "./sequencer.js";
import { bandPass, lowPass, noise, pitch, RATE, sine } from "./signal.js";

export const ROLL_SECONDS = 1.5;

/**
 * @typedef {object} Surface
 * @property {[hertz: number, sharpness: number, gain: number][]} modes
 * @property {number} dullness The frequency above which the noise falls away.
 * @property {number} bumps How many the ball meets in one loop. A whole number leaves no seam.
 * @property {number} depth How much the bumps vary the loudness, from 0 to 1.
 */

/** @type {Record<string, Surface>} */
export const ROLLS = {
  // Steel on wood. A phone's speaker gives little below 400 Hz, so the upper modes carry it.
  roll: {
    modes: [
      [140, 2, 1],
      [270, 3, 0.9],
      [470, 3, 1.1],
      [760, 3, 0.8],
    ],
    dullness: 1100,
    bumps: 11,
    depth: 0.12,
  },
  // Hollow plastic, with a tube's odd harmonics.
  roll_ramp: {
    modes: [
      [pitch("A4"), 12, 1.5],
      [pitch("D5"), 9, 0.6],
      [pitch("E6"), 12, 1],
      [pitch("D7"), 8, 0.4],
    ],
    dullness: 3200,
    bumps: 27,
    depth: 0.35,
  },
  // Metal rails, which sing over a faint scrape.
  roll_wire: {
    modes: [
      [pitch("D6"), 220, 1],
      [pitch("A6"), 300, 0.9],
      [pitch("E7"), 350, 0.6],
      [pitch("B7"), 350, 0.35],
      [2600, 1.5, 0.02],
    ],
    dullness: 7000,
    bumps: 18,
    depth: 0.15,
  },
};

/** @param {Surface} surface */
export function renderRoll({ modes, dullness, bumps, depth }) {
  const grain = Float32Array.from({ length: ROLL_SECONDS * RATE }, noise(5));
  const dull = lowPass();
  const filters = modes.map(([, sharpness]) => bandPass(sharpness));
  const lap = () =>
    grain.map((sample, index) => {
      const input = dull(sample, dullness);
      const ring = modes.reduce(
        (sum, [hertz, , gain], n) => sum + gain * filters[n](input, hertz),
        0,
      );
      return ring * (1 + depth * sine((bumps * index) / grain.length));
    });
  // The first lap leaves the filters ringing as they will be at the end of every other.
  lap();
  return addMargins(lap());
}
