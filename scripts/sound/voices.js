// Each table's own versions of the mechanisms' sounds. Lantern Night uses the plain ones.

import { EFFECTS } from "./effects.js";
import {
  bubble,
  chip,
  drum,
  glass,
  hiss,
  servo,
  shell,
  synth,
  whoosh,
  zap,
} from "./instruments.js";
import { run } from "./sequencer.js";
import { mix, pitch, reverb } from "./signal.js";

/** @type {Record<string, Record<string, () => import("./signal.js").Signal>>} */
const TABLES = {
  // Water, shells and bubbles.
  "tide-palace": {
    flipper: () =>
      mix(
        [bubble(pitch("D4"), 0.13)],
        [shell(pitch("A4"), 0.04), 0.35],
        [whoosh(1900, 700, 0.1), 0.6],
        [bubble(pitch("A4"), 0.07), 0.5, 0.04],
      ),
    bumper: () =>
      mix(
        [bubble(pitch("D5"), 0.42)],
        [bubble(pitch("D4"), 0.25), 0.8],
        [hiss(1400, 0.06), 0.4],
        [run(bubble, "A5 D6", 0.07, 0.1), 0.3, 0.09],
      ),
    slingshot: () =>
      mix(
        [bubble(pitch("A3"), 0.12)],
        [whoosh(3600, 1100, 0.13), 1.3],
        [run(bubble, "E5 B5 F#5", 0.025, 0.07), 0.5],
      ),
    target: () => mix([run(shell, "A5 D6", 0.035, 0.09), 0.6], [bubble(pitch("A4"), 0.15), 0.8]),
    spinner: () => mix([bubble(pitch("A6"), 0.05)], [shell(pitch("D7"), 0.015), 0.3]),
    rollover: () =>
      reverb(mix([bubble(pitch("D5"), 0.3)], [glass(pitch("D6"), 0.45), 0.35, 0.04]), 0.35, 0.15),
    saucer: () =>
      reverb(
        mix(
          [run(bubble, "D5 A4 F#4 D4", 0.09, 0.3)],
          [whoosh(1500, 250, 0.7), 0.5],
          [glass(pitch("D4"), 0.85), 0.7, 0.27],
        ),
        0.35,
        0.2,
      ),
    launch: () =>
      mix(
        [bubble(pitch("D3"), 0.2)],
        [whoosh(350, 1900, 0.5), 1.1],
        [run(bubble, "D4 A4 F#4 D5 B4 F#5 E5 B5 D6", 0.045, 0.1), 0.45, 0.02],
      ),
  },
  // Zaps and servos.
  "star-port": {
    flipper: () =>
      mix(
        [servo(pitch("A3"), pitch("A4"), 0.09), 0.7],
        [zap(900, pitch("D3"), 0.13)],
        [hiss(4500, 0.015), 0.4],
      ),
    bumper: () => mix([zap(3500, pitch("D5"), 0.42)], [zap(1200, pitch("D3"), 0.2), 0.7]),
    slingshot: () => mix([zap(4200, pitch("A3"), 0.14)], [zap(3000, pitch("E4"), 0.09), 0.6, 0.04]),
    target: () => mix([run(chip, "A5 D6", 0.06, 0.07), 0.7], [zap(700, pitch("D3"), 0.08), 0.5]),
    spinner: () => zap(pitch("A7"), pitch("A6"), 0.05),
    rollover: () =>
      reverb(
        mix(
          [synth(pitch("D5"), 0.2)],
          [synth(pitch("D6"), 0.16), 0.4, 0.14],
          [synth(pitch("D6"), 0.16), 0.15, 0.3],
        ),
        0.2,
        0.15,
      ),
    saucer: () =>
      reverb(
        mix(
          [servo(pitch("D5"), pitch("D4"), 0.4), 0.8],
          [zap(1500, pitch("D3"), 0.3), 0.7],
          [drum(pitch("A2"), 0.15), 0.6, 0.38],
          [run(synth, "D4+A4", 0.1, 0.7), 0.5, 0.38],
          [run(chip, "A5 . A5", 0.06), 0.25, 0.55],
        ),
        0.2,
        0.2,
      ),
    launch: () =>
      mix(
        [zap(1600, pitch("A2"), 0.2)],
        [servo(pitch("D3"), pitch("D6"), 0.42), 0.55],
        [zap(pitch("D4"), pitch("D6"), 0.4), 0.4, 0.1],
      ),
  },
};

/** Named `<table>-<sound>`, and each as loud as the plain one.
 * @type {import("./effects.js").Effects} */
export const VOICES = Object.fromEntries(
  Object.entries(TABLES).flatMap(([table, sounds]) =>
    Object.entries(sounds).map(([name, make]) => [`${table}-${name}`, [EFFECTS[name][0], make]]),
  ),
);
