// The sounds of a game's big moments. Each has a rhythm, a contour and an instrument of its own,
// so that a player knows what happened without looking.

import {
  bell,
  chip,
  cymbal,
  drum,
  fiddle,
  flute,
  glass,
  gong,
  hiss,
  horn,
  marimba,
  shell,
  slide,
  snare,
  wah,
  whoosh,
  woodBlock,
  zither,
} from "./instruments.js";
import { run } from "./sequencer.js";
import { mix, noise, pitch, reverb } from "./signal.js";

/** @import { Layer } from "./signal.js" */

/** @type {(count: number, layer: (index: number) => Layer) => import("./signal.js").Signal} */
const repeat = (count, layer) => mix(...Array.from({ length: count }, (_, index) => layer(index)));

/** A pane that breaks, and its shards, which land further and further apart. */
function shatter() {
  const random = noise(11);
  const notes = "D7 A6 F#7 B6 E7 A7 F#6 B7".split(" ");
  const shards = repeat(26, (n) => [
    shell(pitch(notes[n % notes.length]), 0.12 + 0.05 * random()),
    0.94 ** n,
    0.62 * ((n + 0.5 + 0.45 * random()) / 26) ** 1.6,
  ]);
  return mix([drum(90, 0.3)], [hiss(1500, 0.2), 1.4], [hiss(5200, 0.55), 1.2], [shards, 0.8]);
}

export const MOMENTS = /** @type {import("./effects.js").Effects} */ ({
  // An arrow's whistle, its thud, and one high ping.
  skill_shot: [
    -15,
    () =>
      reverb(
        mix(
          [slide(pitch("A5"), pitch("A6"), 0.2), 0.5],
          [whoosh(1200, 5500, 0.22), 0.6],
          [drum(196, 0.12), 0.8, 0.2],
          [woodBlock(pitch("D5"), 0.1), 0.7, 0.2],
          [run(glass, "A6 D7", 0.07, 0.7), 0.8, 0.22],
        ),
        0.25,
        0.2,
      ),
  ],
  // A ratchet, and a heavy bolt that drops in two steps.
  lock: [
    -15,
    () =>
      reverb(
        mix(
          [run(shell, "B5 A5 F#5 E5", 0.045, 0.06), 0.8],
          [run(drum, "A3 D3", 0.2, 0.22), 0.9, 0.22],
          [gong(pitch("A4"), 0.25), 0.5, 0.22],
          [hiss(2200, 0.07), 0.8, 0.42],
          [run(marimba, "D4+A4", 0.2, 0.55), 0.5, 0.42],
        ),
        0.2,
        0.15,
      ),
  ],
  // Three siren whoops, each higher, over galloping drums.
  multiball: [
    -14,
    () =>
      reverb(
        mix(
          ...["D5", "F#5", "A5"].map(
            (note, n) =>
              /** @type {Layer} */ ([slide(pitch(note) / 2, pitch(note) * 2, 0.4), 0.9, n * 0.4]),
          ),
          [run(drum, "D3 . A2 A2 D3 . A2 A2 D3 A2 D3 A3 D3", 0.1, 0.16), 0.55],
          [run(chip, "D6 A5 D6 A5 D6 A5 D6 - -", 0.06), 0.45, 1.2],
          [cymbal(pitch("A5"), 0.8), 0.7, 1.2],
        ),
        0.2,
        0.2,
      ),
  ],
  // A clock that runs faster and faster.
  last_seconds: [
    -18,
    () =>
      repeat(12, (n) => {
        const note = pitch(n % 2 ? "E6" : "B6");
        const tick = mix([woodBlock(note, 0.1)], [chip(note / 2, 0.045), 0.4]);
        return [tick, 0.7 + 0.027 * n, 0.18 * n - 0.0047 * n * n];
      }),
  ],
  // A muted trumpet that gives up.
  failure: [
    -17,
    () =>
      reverb(
        mix(
          [run(wah, "F#4 E4", 0.28, 0.25)],
          [wah(pitch("D4"), 0.7, 1 - pitch("B3") / pitch("D4")), 1, 0.56],
          [drum(pitch("B1"), 0.25), 0.5, 1.2],
        ),
        0.15,
        0.15,
      ),
  ],
  // A flute that skips up and down in a dotted rhythm.
  extra_ball: [
    -15,
    () =>
      reverb(
        mix(
          [run(flute, "D6 . A5 B5 . F#5 A5 . D6 F#6 - - -", 0.085), 0.6],
          [run(marimba, "D4 B4 A4 D5+F#5", 0.255, 0.4), 0.6],
        ),
        0.25,
        0.25,
      ),
  ],
  // Horns: a triplet, two steps up and a long chord, with kettledrums.
  last_peg: [
    -13,
    () =>
      reverb(
        mix(
          [run(horn, "A4 A4 A4", 0.11, 0.05), 0.8],
          [
            run(horn, "D5+A4 - - F#5+D5 - E5+B4 A5+E5 - - D6+A5+F#5+D4 - - - - - - - -", 0.11),
            0.55,
            0.33,
          ],
          [run(drum, "D3 . . . . . A2 A2 A2 D3", 0.11, 0.3), 0.6, 0.33],
          [gong(pitch("D3"), 1), 0.4, 1.32],
          [cymbal(pitch("D6"), 1), 0.8, 1.32],
        ),
        0.3,
        0.12,
      ),
  ],
  // Breaking glass, then strummed chords off the beat.
  last_brick: [
    -14,
    () =>
      reverb(
        mix(
          [shatter()],
          [run(chip, "B4 D5 . E5 . F#5 A5 . B5 - - - -", 0.09), 0.4, 0.7],
          [run(zither, "B3+F#4 . . A3+E4 . . A3+E4+A4 . B3+F#4+B4+D5", 0.09, 0.85), 0.6, 0.7],
          [run(snare, "B2 . . B2 . . B2 B2 B2", 0.09, 0.14), 0.5, 0.7],
        ),
        0.25,
        0.2,
      ),
  ],
  // Glass that tumbles down, and a fiddle that soars out of it.
  new_best: [
    -15,
    () =>
      reverb(
        mix(
          [run(glass, "D7 B6 A6 F#6 E6 D6 B5 A5", 0.055, 0.4), 0.45],
          [run(fiddle, "F#5 - A5 - E6 - - D6 - - - - -", 0.1), 0.75, 0.42],
          [run(bell, "D5 . . . A4+E5 . . D5+F#5+A5", 0.1, 0.85), 0.3, 0.42],
          [run(glass, "A6 D7 A6 D7 F#7", 0.09, 0.45), 0.2, 1.2],
        ),
        0.35,
        0.3,
      ),
  ],
  drum_roll: [
    -17,
    () =>
      repeat(26, (n) => [
        mix([snare(pitch("D3") * 2 ** (n / 25), 0.09)], [hiss(1200 + 110 * n, 0.08), 0.6]),
        (n % 2 ? 0.85 : 1) * 0.2 * 5 ** (n / 25),
        0.046 * n - 0.0003 * n * n,
      ]),
  ],
});
