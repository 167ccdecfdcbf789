// Thunder Drum's song: great drums and a low riff in F# Phrygian. Most bars are counted 3 + 3 + 2.

import {
  barrelDrum,
  bass,
  bigGong,
  chant,
  cymbal,
  fuzz,
  greatDrum,
  hiss,
  horn,
  pad,
  suona,
  synth,
  thunder,
  woodBlock,
  zither,
} from "../instruments.js";
import { accompany } from "../sequencer.js";

/** @import { Section, Song, Track } from "../sequencer.js" */

/** F stands for F#. */
const ROOTS = { F: "F#2+F#3", G: "G2+G3", A: "A2+A3", B: "B2+B3", D: "D2+D3", E: "E2+E3" };
const CHORDS = {
  F: "F#4+A4+C#5",
  G: "G4+B4+D5",
  A: "E4+A4+C#5",
  B: "F#4+B4+D5",
  D: "F#4+A4+D5",
  E: "E4+G4+B4",
};

/** @type {Track[]} */
const DRUMS = [
  {
    instrument: greatDrum,
    gain: 0.4,
    ring: 0.36,
    notes: "F#1 . . F#1 . . B1 . | F#1 . . F#1 . B1 B1 B1",
  },
  {
    instrument: barrelDrum,
    gain: 0.17,
    ring: 0.13,
    stepsPerBeat: 4,
    notes: ". . F#3 . B2 . . . F#3 . B2 . . . F#3 F#3",
  },
  { instrument: woodBlock, gain: 0.08, ring: 0.05, notes: "F#6 B5 B5 F#6 B5 B5 F#6 B5" },
];

/** @type {Track} */
const CRASH = { instrument: cymbal, gain: 0.18, ring: 1.1, stepsPerBeat: 0.25, notes: "B4 ." };

/** @type {Track} */
const CLAP = { instrument: thunder, gain: 0.45, ring: 3, stepsPerBeat: 0.25, notes: "A6 . . ." };

const RIFF_NOTES = `F#2 - F#2 A2 - F#2 B2 A2 | F#2 - F#2 E3 - C#3 B2 A2 |
  F#2 - F#2 A2 - F#2 B2 C#3 | G2 - - G2 - - E2 -`;

/**
 * The riff's rhythm on each bar's root, with the drums.
 * @type {(bars: string) => Track[]}
 */
const drive = (bars) => [
  { instrument: fuzz, gain: 0.19, notes: accompany(ROOTS, bars, "0 - . 0 - . 1 0") },
  { instrument: bass, gain: 0.2, notes: accompany(ROOTS, bars, "0 - - 0 - - 0 -") },
  ...DRUMS,
  CRASH,
];

/** @type {Section} A thunderclap, and the riff. */
const RIFF = {
  beats: 32,
  tracks: [
    { instrument: fuzz, gain: 0.28, notes: RIFF_NOTES },
    { instrument: bass, gain: 0.2, notes: RIFF_NOTES },
    {
      instrument: chant,
      gain: 0.22,
      ring: 0.12,
      stepsPerBeat: 1,
      notes: ". . . . | . . . F#3 | . . . . | . . E3 E3",
    },
    ...DRUMS,
    CLAP,
  ],
};

const DUKE_BARS = "FFDEFAGF";
const DUKE_TUNE = `F#4 - - C#5 - - B4 A4 | C#5 - - - - - F#4 A4 | D5 - - A4 - - F#4 A4 |
  B4 - - - G4 - E4 . | F#4 - - C#5 - - E5 F#5 | E5 - - C#5 - - A4 C#5 | D5 - - B4 - - A4 G4 |
  F#4 - - - - - . .`;

/** @type {Section} Horns announce the Duke of Thunder. */
const DUKE = {
  beats: 32,
  tracks: [{ instrument: horn, gain: 0.42, notes: DUKE_TUNE }, ...drive(DUKE_BARS)],
};

const RAIN_BARS = "BFGDBFEG";

/** @type {Section} The eye of the storm: voices, rain on a zither, and thunder far away. */
const RAIN = {
  beats: 32,
  tracks: [
    {
      instrument: chant,
      gain: 0.24,
      stepsPerBeat: 1,
      notes: `B3 - D4 E4 | F#4 - - C#4 | D4 - E4 D4 | A3 - - . |
        B3 - D4 F#4 | A4 - F#4 - | G4 - E4 B3 | D4 - - .`,
    },
    {
      instrument: zither,
      gain: 0.25,
      ring: 0.5,
      notes: accompany(CHORDS, RAIN_BARS, "2 1 0 2 1 0 2 1"),
    },
    { instrument: pad, gain: 0.04, stepsPerBeat: 0.25, notes: accompany(CHORDS, RAIN_BARS, "0+1") },
    { instrument: bass, gain: 0.3, stepsPerBeat: 0.25, notes: accompany(ROOTS, RAIN_BARS, "0") },
    { instrument: greatDrum, gain: 0.32, ring: 0.4, swellFrom: 0.4, notes: "B1 . . B1 . . . ." },
    { instrument: hiss, gain: 0.05, ring: 0.06, stepsPerBeat: 4, notes: "D8 A7 B7 A7" },
    { instrument: thunder, gain: 0.35, ring: 4, stepsPerBeat: 0.25, notes: ". A4 . ." },
  ],
};

/** @type {Section} The small drums challenge the great ones, and the drummers shout. */
const DUEL = {
  beats: 32,
  tracks: [
    {
      instrument: greatDrum,
      gain: 0.56,
      ring: 0.4,
      notes: `F#1 . . . . . . . | F#1 . B1 F#1 . B1 F#1 . | F#1 . . . . . . . | B1 B1 F#1 B1 B1 F#1 F#1 . |
        . . . . F#1 B1 F#1 . | . . . . F#1 B1 F#1 . | F#1 . B1 . F#1 . B1 . | F#1 B1 F#1 B1 F#1 . . .`,
    },
    {
      instrument: barrelDrum,
      gain: 0.38,
      ring: 0.16,
      stepsPerBeat: 4,
      notes: `F#3 . F#3 F#3 B2 . F#3 . F#3 F#3 B2 . F#3 . B2 . | . . . . . . . . . . . . . . . . |
        A3 A3 F#3 . B2 . A3 A3 F#3 . B2 . F#3 F#3 B2 B2 | . . . . . . . . . . . . . . . . |
        A3 . F#3 F#3 B2 . B2 . . . . . . . . . | A3 A3 F#3 F#3 B2 B2 B2 . . . . . . . . . |
        . . F#3 F#3 . . F#3 F#3 . . A3 A3 . . A3 A3 | A3 A3 F#3 F#3 E3 E3 B2 B2 B2 . . . . . . .`,
    },
    {
      instrument: chant,
      gain: 0.3,
      ring: 0.14,
      stepsPerBeat: 1,
      notes: ". . . . | . . . F#3+C#4",
    },
    { instrument: woodBlock, gain: 0.12, ring: 0.05, stepsPerBeat: 1, notes: "F#6" },
    { instrument: bigGong, gain: 0.2, ring: 2.4, stepsPerBeat: 0.125, notes: "F#3" },
    { instrument: fuzz, gain: 0.17, stepsPerBeat: 1, swellFrom: 0.4, notes: "F#2 - - ." },
  ],
};

const LIGHTNING_BARS = "DEFFDEGG";

/** @type {Section} Lightning: a suona zigzags down, and climbs again. */
const LIGHTNING = {
  beats: 32,
  tracks: [
    {
      instrument: suona,
      gain: 0.36,
      notes: `A5 F#5 . A5 F#5 . D5 F#5 | B5 G5 . B5 G5 . E5 G5 | C#6 - - A5 B5 F#5 A5 E5 | F#5 - - - - . C#5 E5 |
        F#5 - D5 A5 - F#5 D6 - | B5 - G5 E6 - D6 B5 - | D6 B5 A5 B5 G5 E5 D5 E5 | G5 - - B5 - - D6 -`,
    },
    ...drive(LIGHTNING_BARS),
    CLAP,
  ],
};

/** @type {Section} The whole storm: the Duke's tune again, with the voices under it. */
const STORM = {
  beats: 32,
  tracks: [
    ...DUKE.tracks,
    {
      instrument: chant,
      gain: 0.13,
      stepsPerBeat: 0.5,
      notes: "A3 - | C#4 - | D4 F#4 | E4 B3 | C#4 - | E4 - | D4 B3 | C#4 -",
    },
    {
      instrument: zither,
      gain: 0.16,
      ring: 0.25,
      stepsPerBeat: 4,
      notes: accompany(CHORDS, DUKE_BARS, "0 1 2 1 2 1 0 1 2 1 2 1 0 1 2 1"),
    },
  ],
};

/** @type {Song} */
export const THUNDER_DRUM = { bpm: 176, sections: [RIFF, DUKE, RAIN, DUEL, LIGHTNING, STORM] };

/** @type {Section} During a mission: galloping drums, and a horn that sounds the alarm. */
export const THUNDER_DRUM_MISSION = {
  beats: 16,
  tracks: [
    { instrument: barrelDrum, gain: 0.34, ring: 0.14, stepsPerBeat: 4, notes: "B2 . F#2 F#2" },
    {
      instrument: horn,
      gain: 0.26,
      ring: 0.12,
      notes: `B3+F#4 . . B3+F#4 . . B3+F#4 . | . . . . . . E4 E4 |
        B3+F#4 . . B3+F#4 . . E4+A4 . | . . E4+B4 . E4+A4 . E4 .`,
    },
    { instrument: bigGong, gain: 0.16, ring: 1.6, stepsPerBeat: 0.125, notes: "B2" },
    { instrument: cymbal, gain: 0.12, ring: 0.25, stepsPerBeat: 1, notes: ". B4" },
  ],
};

/** @type {Section} With many balls in play: sparks, hail, and a great drum on every beat. */
export const THUNDER_DRUM_LIFT = {
  beats: 8,
  tracks: [
    {
      instrument: synth,
      gain: 0.42,
      ring: 0.14,
      stepsPerBeat: 4,
      notes: `F#5 B4 F#5 A5 F#5 B4 B5 F#5 E5 A5 F#5 E5 B5 A5 F#5 E5 |
        F#5 B4 F#5 A5 F#5 B4 B5 F#5 E6 B5 A5 B5 A5 F#5 E5 B4`,
    },
    { instrument: greatDrum, gain: 0.3, ring: 0.22, stepsPerBeat: 1, notes: "B1" },
    { instrument: hiss, gain: 0.2, ring: 0.12, notes: ". D8" },
  ],
};
