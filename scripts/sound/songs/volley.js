// Volley's song: a marimba that tumbles like water down a gorge, in threes against a beat of four.
// It has the same five notes as the effects, but its home is B.

import {
  barrelDrum,
  bass,
  bigGong,
  bubble,
  clapperDrum,
  drum,
  fiddle,
  flute,
  glass,
  greatDrum,
  hiss,
  horn,
  lute,
  marimba,
  pad,
  woodBlock,
  zither,
} from "../instruments.js";
import { accompany, figure } from "../sequencer.js";

/** @import { Section, Song, Track } from "../sequencer.js" */

const CHORDS = {
  A: "A3+E4+A4+B4",
  B: "B3+F#4+B4+D5",
  D: "D4+F#4+A4+D5",
  E: "B3+E4+A4+B4",
  G: "B3+D4+F#4+B4",
};
const ROOTS = { A: "A2+E3", B: "B2+F#3", D: "D3+A2", E: "E2+B2", G: "G2+D3" };

/** @type {Track} */
const SHAKER = { instrument: hiss, gain: 0.07, ring: 0.05, stepsPerBeat: 4, notes: "A7 . D8 A7" };

/**
 * The stream: a falling marimba, a bass that skips with it, and a light drum on every beat.
 * @type {(bars: string) => Track[]}
 */
const stream = (bars) => [
  {
    instrument: marimba,
    gain: 0.24,
    ring: 0.3,
    stepsPerBeat: 4,
    notes: accompany(CHORDS, bars, "3 1 0 3 1 0 2 1 3 1 0 3 1 0 1 2"),
  },
  {
    instrument: bass,
    gain: 0.34,
    stepsPerBeat: 4,
    notes: accompany(ROOTS, bars, "0 - . 0 - . 0 - . . 0 - 1 - 0 ."),
  },
  { instrument: drum, gain: 0.2, ring: 0.15, stepsPerBeat: 1, notes: "B1" },
  {
    instrument: woodBlock,
    gain: 0.1,
    ring: 0.07,
    notes: ". . B5 . . . B5 . | . . B5 . . B5 . F#5",
  },
  SHAKER,
];

/** @type {(bars: string, gain: number) => Track} */
const mist = (bars, gain) => ({
  instrument: pad,
  gain,
  stepsPerBeat: 0.25,
  notes: accompany(CHORDS, bars, "0+1+2"),
});

const THEME_BARS = "BBGABBEA";
const TUNE = `F#5 - - B5 - - A5 - F#5 - - - E5 - F#5 - | D5 - - E5 - - B4 - - - - - . . A4 B4 |
  D5 - - F#5 - - E5 - D5 - - - B4 - D5 - | E5 - - A5 - - E5 - - - - - . . D5 E5 |
  F#5 - - B5 - - A5 - B5 - - - D6 - B5 - | A5 - - B5 - - F#5 - - - - - . . E5 F#5 |`;

/** @type {Section} A zither skips down the rocks. */
const THEME = {
  beats: 32,
  tracks: [
    {
      instrument: zither,
      gain: 0.56,
      ring: 0.8,
      stepsPerBeat: 4,
      notes: `${TUNE} A5 - - E5 - - D5 - B4 - - - D5 - E5 - | E5 - - F#5 - - A4 - - - . . A4 B4 D5 E5`,
    },
    ...stream(THEME_BARS),
    { instrument: glass, gain: 0.1, ring: 1.6, stepsPerBeat: 0.25, notes: "B5 . . ." },
  ],
};

const MOON_BARS = "GADBGAEE";

/** @type {Section} The moon comes out: long notes on a dizi, over chords between the beats. */
const MOON = {
  beats: 32,
  tracks: [
    {
      instrument: flute,
      gain: 0.21,
      notes: `B5 - - - - - A5 B5 | E6 - - D6 B5 - A5 - | F#5 - - A5 - - D6 - | B5 - - - - - . . |
        D6 - - - - - B5 D6 | E6 - - F#6 E6 - A5 - | B5 - - D6 B5 A5 F#5 A5 | E5 - - - - - . .`,
    },
    {
      instrument: marimba,
      gain: 0.2,
      ring: 0.25,
      notes: accompany(CHORDS, MOON_BARS, ". 1+3 . 1+2 . 1+3 0 1+2"),
    },
    {
      instrument: zither,
      gain: 0.3,
      ring: 0.5,
      stepsPerBeat: 4,
      notes: `. . . . . . . . . . . . . . . . | . . . . . . . . . . . . . . . . |
        . . . . . . . . . . . . . . . . | . . . . . . . . F#6 E6 D6 B5 A5 F#5 E5 D5`,
    },
    mist(MOON_BARS, 0.05),
    { instrument: bass, gain: 0.3, notes: accompany(ROOTS, MOON_BARS, "0 - . 0 1 - 0 .") },
    { instrument: drum, gain: 0.2, ring: 0.15, notes: "B1 . F#2 B1 . B1 F#2 ." },
    SHAKER,
  ],
};

const POOL_BARS = "BGEA";

/** @type {Section} The drum stops. Drops fall in a still pool, and a lute gathers pace. */
const POOL = {
  beats: 16,
  tracks: [
    {
      instrument: bubble,
      gain: 0.24,
      ring: 0.14,
      stepsPerBeat: 4,
      notes: `B5 . . F#5 . . D6 . . . B5 . . . . . | A5 . . F#5 . . D5 . . . F#5 . B5 . . . |
        B5 . . E5 . . E6 . . . B5 . A5 . E5 . | A5 . . E5 . . A5 . B5 . D6 . E6 . F#6 .`,
    },
    { instrument: glass, gain: 0.16, ring: 1.8, stepsPerBeat: 0.25, notes: "F#5 D5 E5 A5" },
    {
      instrument: lute,
      gain: 0.4,
      ring: 0.22,
      stepsPerBeat: 4,
      swellFrom: 0.15,
      notes: `${figure("B3 F#4 B3 F#4 | B3 D4 B3 F#4", "0 . 0 .")} |
        ${figure("E4 E4 F#4 A4 | A4 B4 D5 E5", "0 0 0 0")}`,
    },
    mist(POOL_BARS, 0.07),
    { instrument: bass, gain: 0.26, stepsPerBeat: 0.25, notes: accompany(ROOTS, POOL_BARS, "0") },
    { ...SHAKER, swellFrom: 0 },
  ],
};

const RAPIDS_BARS = "BBGDBBAB";

/** @type {Section} The rapids: the dizi takes the tune home, and a fiddle sings under it. */
const RAPIDS = {
  beats: 32,
  tracks: [
    {
      instrument: flute,
      gain: 0.23,
      stepsPerBeat: 4,
      notes: `${TUNE} A5 - - B5 - - E6 - D6 - B5 - A5 - F#5 - | B5 - - - - - - - . . . . . . . .`,
    },
    {
      instrument: zither,
      gain: 0.28,
      ring: 0.5,
      stepsPerBeat: 4,
      notes: `${TUNE} A5 . . . . . E5 . . . . . A4 . . . | B4 . . . D6 B5 A5 F#5 E5 D5 B4 A4 B4 . D5 E5`,
    },
    {
      instrument: fiddle,
      gain: 0.11,
      stepsPerBeat: 1,
      notes: `D4 - - E4 | F#4 - - - | B4 - A4 - | F#4 - A4 - |
        D5 - - B4 | D5 - B4 - | A4 - E4 - | F#4 - - .`,
    },
    ...stream(RAPIDS_BARS),
    { instrument: clapperDrum, gain: 0.09, ring: 0.08, stepsPerBeat: 1, notes: ". F#5" },
    { instrument: bigGong, gain: 0.1, ring: 1.8, stepsPerBeat: 0.25, notes: "B3 . . ." },
  ],
};

/** @type {Song} */
export const VOLLEY = { bpm: 132, sections: [THEME, MOON, POOL, THEME, RAPIDS] };

/** @type {Section} During a boss: heavy steps, a gong, and a lute and horns that stay near B. */
export const VOLLEY_BOSS = {
  beats: 16,
  tracks: [
    {
      instrument: greatDrum,
      gain: 0.4,
      ring: 0.35,
      stepsPerBeat: 4,
      notes: "B1 . . B1 . . F#2 . . . B1 . F#2 . . .",
    },
    {
      instrument: barrelDrum,
      gain: 0.3,
      ring: 0.18,
      stepsPerBeat: 4,
      notes: `. . . . B2 . . . B2 B2 . . . . B2 B2 | . . . . B2 . . . B2 B2 . . . F#3 . F#3 |
        . . . . B2 . . . B2 B2 . . . . B2 B2 | . . B2 B2 F#3 . B2 B2 F#3 F#3 E3 E3 B2 B2 A2 A2`,
    },
    {
      instrument: lute,
      gain: 0.36,
      ring: 0.18,
      stepsPerBeat: 4,
      notes: "B4 B3 B3 B4 B3 B3 A4 B3 B4 B3 B3 B4 B3 B3 F#4 A4",
    },
    { instrument: bigGong, gain: 0.28, ring: 1.8, stepsPerBeat: 0.5, notes: "B3 . . . B3 . F#3 ." },
    { instrument: horn, gain: 0.18, notes: "B3 - - B3 - - . . | . . . . . . F#3 A3" },
  ],
};
