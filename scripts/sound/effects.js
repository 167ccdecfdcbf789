// The sound effects. The pitched ones keep to D major's pentatonic scale, as the music does, so
// that any pile of them is in tune.

import {
  barrelDrum,
  bell,
  bigGong,
  chimeUnit,
  cymbal,
  drum,
  glass,
  gong,
  greatDrum,
  growl,
  hiss,
  horn,
  relay,
  shell,
  slide,
  solenoid,
  thunder,
  twang,
  whoosh,
  woodBlock,
  zap,
  zither,
} from "./instruments.js";
import { run } from "./sequencer.js";
import { mix, pitch, reverb } from "./signal.js";

/** @import { Layer, Signal } from "./signal.js" */

/** @param {number[]} times */
const crackle = (times) =>
  mix(
    ...times.map(
      (time, index) =>
        /** @type {Layer} */ ([hiss(1800 + 700 * (index % 4), 0.06), 0.92 ** index, time]),
    ),
  );

/** @typedef {Record<string, [decibels: number, make: () => Signal]>} Effects */

/** Each effect's loudness in dBFS, and how it is made. */
export const EFFECTS = /** @type {Effects} */ ({
  flipper: [
    -17,
    () =>
      mix(
        [drum(125, 0.13)],
        [woodBlock(430, 0.07), 0.7],
        [hiss(2600, 0.03), 0.7],
        [woodBlock(760, 0.05), 0.5, 0.036],
      ),
  ],
  knock: [-21, () => mix([woodBlock(1150, 0.07)], [hiss(3800, 0.02), 0.5])],
  rubber: [-20, () => mix([drum(210, 0.1)], [hiss(900, 0.03), 0.4])],
  bumper: [
    -15,
    () => mix([drum(147, 0.22)], [bell(pitch("D5"), 0.42), 0.75], [hiss(2000, 0.04), 0.6]),
  ],
  slingshot: [-16, () => mix([drum(190, 0.12)], [slide(620, 260, 0.13), 0.5], [hiss(3000, 0.07)])],
  target: [
    -17,
    () =>
      mix(
        [woodBlock(pitch("A5"), 0.14)],
        [drum(170, 0.1), 0.6],
        [woodBlock(pitch("D5"), 0.1), 0.6, 0.05],
      ),
  ],
  spinner: [-23, () => mix([woodBlock(pitch("A6"), 0.05)], [hiss(5000, 0.015), 0.5])],
  rollover: [-18, () => reverb(zither(pitch("D5"), 0.5), 0.2, 0.15)],
  saucer: [-15, () => reverb(mix([drum(110, 0.25)], [gong(pitch("D4"), 1.1), 0.6]), 0.2, 0.2)],
  charge: [
    -25,
    () =>
      mix(
        ...Array.from(
          { length: 12 },
          (_, n) => /** @type {Layer} */ ([woodBlock(500 * 1.07 ** n, 0.05), 1, n * 0.075]),
        ),
      ),
  ],
  launch: [
    -16,
    () => mix([drum(105, 0.2)], [hiss(1800, 0.04), 0.7], [whoosh(500, 3200, 0.5), 0.7]),
  ],
  nudge: [
    -17,
    () => mix([drum(75, 0.25)], [woodBlock(240, 0.12), 0.6], [crackle([0.03, 0.07, 0.12]), 0.2]),
  ],
  warning: [-18, () => run(bell, "A5 A5", 0.13, 0.3)],
  tilt: [-16, () => mix([slide(330, 70, 0.9)], [slide(349, 74, 0.9), 0.8], [gong(98, 0.9), 0.5])],
  chime: [-17, () => reverb(run(bell, "D5 A5 D6", 0.07, 0.55), 0.25)],
  combo: [-17, () => reverb(run(zither, "D5 E5 F#5 A5 D6", 0.04, 0.45), 0.25)],
  mission: [
    -16,
    () => reverb(mix([run(bell, "A4 D5 F#5 A5", 0.09, 0.7)], [whoosh(900, 5000, 0.4), 0.3]), 0.3),
  ],
  jackpot: [
    -14,
    () =>
      reverb(
        mix(
          [gong(pitch("D3"), 1.8)],
          [drum(98, 0.4)],
          [run(zither, "D4 E4 F#4 A4 B4 D5 E5 F#5 A5 B5 D6", 0.045, 0.6), 0.7, 0.05],
          [run(bell, "D6 F#6 A6", 0.12, 0.9), 0.5, 0.55],
          [crackle([0, 0.09, 0.15, 0.27, 0.33, 0.38, 0.52, 0.6, 0.73, 0.8]), 0.9, 0.6],
        ),
        0.25,
      ),
  ],
  saved: [
    -17,
    () => reverb(mix([slide(294, 880, 0.22), 0.5], [run(bell, "A5 D6", 0.1, 0.5), 1, 0.16]), 0.25),
  ],
  drain: [
    -17,
    () =>
      reverb(mix([drum(82, 0.35), 0.8], [run(zither, "B4 F#4 E4 B3", 0.12, 0.55), 1, 0.04]), 0.25),
  ],
  game_over: [
    -17,
    () =>
      reverb(
        mix([gong(pitch("D3"), 2), 0.6], [run(zither, "A4 F#4 E4 D4", 0.2, 0.9), 1, 0.6]),
        0.3,
      ),
  ],
  peg: [-17, () => mix([bell(pitch("D6"), 0.5)], [woodBlock(pitch("D6"), 0.05), 0.4])],
  pop: [-24, () => mix([slide(500, 1300, 0.06)], [hiss(4200, 0.07), 0.6])],
  brick: [
    -19,
    () => mix([woodBlock(pitch("A5"), 0.08)], [hiss(3400, 0.05), 0.8], [drum(220, 0.07), 0.5]),
  ],
  paddle: [-17, () => mix([drum(pitch("A3"), 0.16)], [woodBlock(pitch("A4"), 0.1), 0.6])],
  blast: [
    -14,
    () => reverb(mix([drum(70, 0.5)], [whoosh(2600, 200, 0.5), 0.9], [hiss(1200, 0.12)]), 0.2),
  ],
  power: [
    -17,
    () => reverb(mix([run(bell, "A5 B5 D6 F#6", 0.045, 0.35)], [slide(440, 1760, 0.2), 0.3]), 0.25),
  ],
  slow: [-17, () => reverb(mix([slide(880, 147, 0.9)], [whoosh(3000, 300, 0.9), 0.5]), 0.35)],
  ramp: [
    -20,
    () => mix([whoosh(400, 2600, 0.7)], [run(woodBlock, "D5 E5 F#5 A5 B5 D6", 0.06, 0.05), 0.35]),
  ],
  magnet: [-18, () => mix([slide(110, 440, 1)], [slide(113, 452, 1)], [whoosh(300, 1800, 1), 0.5])],
  toy: [
    -16,
    () => mix([drum(180, 0.15)], [slide(1175, 440, 0.3), 0.6], [gong(pitch("A4"), 0.35), 0.4]),
  ],
  complete: [
    -15,
    () => reverb(mix([run(bell, "D5 F#5 A5 D6 A5 D6 F#6", 0.085, 0.6)], [drum(98, 0.3), 0.7]), 0.3),
  ],
  tap: [-22, () => woodBlock(pitch("A5"), 0.09)],
  // These three, and `ignite`, can play ten times a second, so they are quiet and soon over.
  coin: [-22, () => mix([shell(pitch("A6"), 0.06), 0.7], [shell(pitch("D7"), 0.12), 1, 0.025])],
  zap: [-22, () => mix([crackle([0, 0.013, 0.034, 0.05])], [zap(2800, pitch("A3"), 0.1), 0.45])],
  sprout: [-22, () => twang(pitch("E5"), pitch("A5"), 0.14)],
});

/** Effects with little treble, which are encoded with fewer bits. */
export const DEEP_EFFECTS = /** @type {Effects} */ ({
  ignite: [-23, () => mix([whoosh(260, 1300, 0.22)], [whoosh(180, 320, 0.18), 0.8])],
  gong: [-15, () => mix([bigGong(pitch("A3"), 1.35)], [barrelDrum(pitch("A2"), 0.2), 0.6])],
  roar: [-14, () => mix([growl(pitch("A2"), 0.95)], [barrelDrum(pitch("D2"), 0.3), 0.5])],
  // A roar, a whimper, and a heavy fall.
  beaten: [
    -14,
    () =>
      mix(
        [growl(pitch("D3"), 0.4)],
        [growl(pitch("F#2"), 0.45), 0.7, 0.3],
        [slide(pitch("A5"), pitch("A3"), 0.55), 0.4, 0.2],
        [greatDrum(pitch("D2"), 0.35), 0.9, 0.7],
        [bigGong(pitch("D4"), 0.5), 0.5, 0.7],
      ),
  ],
  cannon: [
    -14,
    () => mix([greatDrum(pitch("A1"), 0.35), 0.8], [thunder(3000, 0.6), 1.2], [hiss(1600, 0.08)]),
  ],
  subway: [
    -18,
    () =>
      mix(
        [run(woodBlock, "A4 . . E4 . D4", 0.035, 0.09), 0.7],
        [drum(pitch("D3"), 0.16), 0.7, 0.1],
        [thunder(500, 0.7), 0.8, 0.14],
        [whoosh(600, 180, 0.7), 0.7, 0.14],
      ),
  ],
  diverter: [
    -19,
    () =>
      mix(
        [relay(1400, 0.03), 0.6],
        [solenoid(190, 0.08), 1, 0.035],
        [relay(900, 0.05), 0.7, 0.035],
      ),
  ],
  // Bells played backwards, over a clock that runs faster and faster.
  rewind: [
    -17,
    () =>
      mix(
        [run(bell, "D6 A5 F#5 D5 A4", 0.11, 0.32).reverse(), 0.8],
        [
          run(woodBlock, "A6 E6 A6 E6 . A6 . E6 . . A6 . . . E6 . . . . A6", 0.037, 0.04).reverse(),
          0.4,
        ],
        [whoosh(3000, 400, 0.76).reverse(), 0.35],
        [glass(pitch("D6"), 0.08), 0.6, 0.74],
      ),
  ],
  chime_10: [-18, () => chimeUnit(pitch("D6"), 0.34)],
  chime_100: [-18, () => chimeUnit(pitch("A5"), 0.38)],
  chime_1000: [-17, () => chimeUnit(pitch("D5"), 0.42)],
});

/** Effects that need some treble, but are encoded with fewer bits than most to save room. */
export const LEAN_EFFECTS = /** @type {Effects} */ ({
  // The jackpot's gong and run, then a fanfare that lands on a second gong and fireworks.
  super_jackpot: [
    -12.5,
    () =>
      reverb(
        mix(
          [gong(pitch("D3"), 1.2), 0.7],
          [greatDrum(pitch("D2"), 0.4), 0.7],
          [run(zither, "D4 E4 F#4 A4 B4 D5 E5 F#5 A5 B5 D6", 0.035, 0.5), 0.6, 0.03],
          [
            run(horn, "A4+D5 . A4+D5 B4+E5 - D5+F#5 - D4+D5+F#5+A5 - - - - - - - - - -", 0.09),
            0.6,
            0.42,
          ],
          [run(greatDrum, "A2 . A2 A2 . A2 . D2", 0.09, 0.25), 0.5, 0.42],
          [gong(pitch("D3"), 1.2), 0.5, 1.05],
          [cymbal(pitch("D6"), 1), 0.6, 1.05],
          [run(bell, "D6 F#6 A6 D7 A6 D7", 0.1, 0.6), 0.45, 1.15],
          [crackle([0, 0.08, 0.13, 0.24, 0.3, 0.35, 0.47, 0.55, 0.66, 0.74]), 0.9, 1.35],
        ),
        0.25,
        0.15,
      ),
  ],
  star: [
    -16,
    () =>
      mix(
        [run(glass, "A5 E6", 0.07, 0.25), 0.7],
        [run(glass, "D6+A6", 0.1, 0.5), 0.7, 0.16],
        [run(shell, "D7 F#7 A7", 0.06, 0.12), 0.2, 0.24],
      ),
  ],
});
