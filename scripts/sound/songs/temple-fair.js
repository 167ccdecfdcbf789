// Temple Fair's song: a street band of pipes and drums. It has the same five notes as the effects,
// but its home is A.

import {
  barrelDrum,
  bass,
  bigGong,
  cymbal,
  drum,
  flute,
  handCymbals,
  horn,
  lute,
  reed,
  smallGong,
  suona,
  woodBlock,
  zither,
} from "../instruments.js";
import { accompany, figure } from "../sequencer.js";

/** @import { Section, Song, Track } from "../sequencer.js" */

/** Open chords, as a mouth organ plays them: the root, the fifth and the octave. */
const FIFTHS = { A: "A3+E4+A4", B: "B3+F#4+B4", D: "D4+A4+D5", E: "E3+B3+E4" };
const ROOTS = { A: "A2+E3", B: "B2+F#2", D: "D3+A2", E: "E2+B2" };

/**
 * The band behind the suona: a galloping lute, a bass, a drum, cymbals and a woodblock.
 * @type {(bars: string) => Track[]}
 */
const band = (bars) => [
  {
    instrument: lute,
    gain: 0.3,
    ring: 0.3,
    stepsPerBeat: 4,
    notes: accompany(FIFTHS, bars, "0 . 1 2 0 . 1 2 0 . 2 1 2 . 1 ."),
  },
  { instrument: bass, gain: 0.36, notes: accompany(ROOTS, bars, "0 - . 0 1 - 0 1") },
  {
    instrument: drum,
    gain: 0.25,
    ring: 0.2,
    stepsPerBeat: 4,
    notes: "A1 . . . A2 . A2 A2 A1 . . . A2 . . . | A1 . . . A2 . A2 A2 A1 . A2 . E2 . E2 E2",
  },
  { instrument: handCymbals, gain: 0.11, ring: 0.16, notes: ". A6" },
  { instrument: woodBlock, gain: 0.12, ring: 0.08, notes: "E6 . B5 . E6 . B5 B5" },
];

/** @type {Section} The suona calls the crowd in. */
const THEME = {
  beats: 32,
  tracks: [
    {
      instrument: suona,
      gain: 0.42,
      stepsPerBeat: 4,
      notes: `E5 - A5 - - - E5 . A5 - B5 A5 F#5 - E5 - | A5 - - - - - F#5 A5 E5 - . . E5 . E5 . |
        D5 - F#5 - - - D5 . F#5 - A5 F#5 E5 - D5 - | E5 - - - - - D5 E5 B4 - - - . . . . |
        E5 - A5 - - - E5 . A5 - B5 A5 B5 - D6 - | B5 - - - - - A5 B5 F#5 - . . F#5 . A5 . |
        E5 - - F#5 E5 - D5 - B4 - E5 - D5 E5 D5 B4 | A4 - - - A5 - . . A4 - - - . . . .`,
    },
    ...band("AADEABEA"),
    { instrument: bigGong, gain: 0.14, ring: 1.8, stepsPerBeat: 0.25, notes: "A3 . . ." },
  ],
};

const STALL_BARS = "DDBBDEAE";

/** @type {Section} A dizi darts between the stalls, and the lute answers it. */
const STALLS = {
  beats: 32,
  tracks: [
    {
      instrument: flute,
      gain: 0.3,
      stepsPerBeat: 4,
      notes: `D6 - - - A5 - D6 - E6 - D6 - A5 - B5 - | A5 - - - - - . . . . . . . . . . |
        B5 - - - F#5 - B5 - D6 - B5 - F#5 - A5 - | F#5 - - - - - . . . . . . . . . . |
        D5 - F#5 - A5 - D6 - - - B5 - A5 - D6 - | E6 - - - - - F#6 - E6 - D6 - B5 - D6 - |
        A5 - - - E6 - - - A5 - B5 - A5 - F#5 - | E5 - - - - - - - - - - - . . . .`,
    },
    {
      instrument: lute,
      gain: 0.5,
      ring: 0.35,
      stepsPerBeat: 4,
      notes: `. . . . . . . . . . . . . . . . | . . . . . . A4 B4 D5 . D5 E5 F#5 E5 D5 . |
        . . . . . . . . . . . . . . . . | . . . . . . F#4 A4 B4 . B4 D5 E5 D5 B4 . |
        . . . . . . . . . . . . . . . . | . . . . . . . . . . . . . . . . |
        . . . . . . . . . . . . . . . . | . . . . E4 E4 E4 E4 B4 B4 B4 B4 D5 D5 E5 E5`,
    },
    {
      instrument: zither,
      gain: 0.26,
      ring: 0.5,
      notes: accompany(FIFTHS, STALL_BARS, "0 1+2 . 1+2 0 1+2 . 1+2"),
    },
    { instrument: bass, gain: 0.38, notes: accompany(ROOTS, STALL_BARS, "0 - 1 . 0 - 1 .") },
    { instrument: drum, gain: 0.24, ring: 0.2, notes: "A1 . A2 . A1 A1 A2 ." },
    { instrument: woodBlock, gain: 0.14, ring: 0.07, stepsPerBeat: 4, notes: "B5 . E6 E6" },
    { instrument: handCymbals, gain: 0.08, ring: 0.3, stepsPerBeat: 1, notes: ". A6" },
  ],
};

/** @type {Section} The drums and gongs go past on their own. */
const PROCESSION = {
  beats: 16,
  tracks: [
    {
      instrument: barrelDrum,
      gain: 0.38,
      ring: 0.24,
      stepsPerBeat: 4,
      notes: `A2 . . . E3 . E3 E3 A2 . . . E3 . . . | A2 . E3 E3 . . E3 . A2 . A2 . . . . . |
        A2 . E3 E3 A2 . E3 E3 A2 . E3 E3 A2 . E3 E3 | A2 E3 E3 A2 E3 E3 A2 E3 A2 . A2 . A2 . . .`,
    },
    {
      instrument: bigGong,
      gain: 0.22,
      ring: 1.1,
      stepsPerBeat: 1,
      notes: "A3 . A3 . | A3 . A3 . | A3 A3 A3 A3 | A3 . . A3",
    },
    {
      instrument: smallGong,
      gain: 0.17,
      ring: 0.45,
      notes: ". . . E5 . . . E5 | . E5 . E5 . . E5 . | . E5 . E5 . E5 . E5 | . . . . E5 E5 . .",
    },
    { instrument: handCymbals, gain: 0.16, ring: 0.25, stepsPerBeat: 1, notes: ". A6" },
    { instrument: bass, gain: 0.26, stepsPerBeat: 0.5, notes: "A2" },
  ],
};

const CONTEST_BARS = "BBEEDDEE";

/** @type {Section} The suona and the dizi trade phrases, each shorter than the last. */
const CONTEST = {
  beats: 32,
  tracks: [
    {
      instrument: suona,
      gain: 0.42,
      stepsPerBeat: 4,
      notes: `B4 . B4 D5 F#5 - - - B5 - F#5 E5 F#5 - . . | . . . . . . . . . . . . . . . . |
        E5 . E5 F#5 B5 - - - A5 - F#5 D5 E5 - . . | . . . . . . . . . . . . . . . . |
        D5 - F#5 A5 D5 - . . . . . . . . . . | F#5 - A5 B5 F#5 - . . . . . . . . . . |
        E5 - B5 . . . . . E5 - B5 . . . . . | B5 - - - - - - - - - - - A5 F#5 E5 D5`,
    },
    {
      instrument: flute,
      gain: 0.3,
      notes: `. . . . . . . . | B5 D6 F#6 - E6 D6 B5 . | . . . . . . . . | E6 D6 B5 - A5 B5 E5 . |
        . . . . D6 B5 A5 . | . . . . F#6 E6 D6 . | . . E6 B5 . . E6 B5 | E6 - - - - - . .`,
    },
    ...band(CONTEST_BARS),
    {
      instrument: reed,
      gain: 0.06,
      stepsPerBeat: 0.25,
      swellFrom: 0.5,
      notes: accompany(FIFTHS, CONTEST_BARS, "1+2"),
    },
  ],
};

/** @type {Section} The whole band takes up the theme, and a mouth organ joins on the off beats. */
const FINALE = {
  beats: 32,
  tracks: [
    ...THEME.tracks,
    {
      instrument: flute,
      gain: 0.13,
      stepsPerBeat: 1,
      notes: `. . E6 - | - - A6 E6 | F#6 - - D6 | B5 - E6 D6 |
        E6 - - - | F#6 - D6 - | B5 - - D6 | E6 - - .`,
    },
    {
      instrument: reed,
      gain: 0.08,
      ring: 0.12,
      notes: accompany(FIFTHS, "AADEABEA", ". 1+2 . 1+2 . 1+2 . 1+2"),
    },
  ],
};

/** @type {Section} The lute's tremolo climbs, and leads back to the start. */
const TURN = {
  beats: 16,
  tracks: [
    {
      instrument: lute,
      gain: 0.5,
      ring: 0.3,
      stepsPerBeat: 4,
      notes: figure("A4 F#4 A4 D5 | B4 A4 B4 D5 | E5 D5 E5 F#5 | E5 B4 D5 B4", "0 0 0 0"),
    },
    {
      instrument: zither,
      gain: 0.3,
      ring: 0.7,
      notes: accompany(FIFTHS, "DBEE", "0+1+2 . . 0+1+2 . . 1+2 ."),
    },
    { instrument: bass, gain: 0.4, notes: accompany(ROOTS, "DBEE", "0 - - 0 - - 1 -") },
    {
      instrument: barrelDrum,
      gain: 0.28,
      ring: 0.2,
      swellFrom: 0.6,
      notes:
        "A2 . . A2 . . E3 . | A2 . . A2 . . E3 . | A2 . E3 A2 . E3 A2 E3 | A2 E3 A2 E3 A2 A2 E3 E3",
    },
    { instrument: handCymbals, gain: 0.13, ring: 0.16, swellFrom: 0.3, notes: ". A6" },
  ],
};

/** @type {Song} */
export const TEMPLE_FAIR = {
  bpm: 140,
  sections: [THEME, STALLS, PROCESSION, CONTEST, FINALE, TURN],
};

/** @type {Section} With many balls in play: a racing zither, clappers and a small gong. */
export const TEMPLE_FAIR_LIFT = {
  beats: 8,
  tracks: [
    {
      instrument: zither,
      gain: 0.42,
      ring: 0.24,
      stepsPerBeat: 4,
      notes: `A5 E5 A5 B5 E6 B5 A5 E5 A5 E5 A5 B5 E6 B5 E6 B5 |
        A5 E5 A5 B5 E6 B5 A5 E5 B5 E6 A6 E6 B5 A5 E5 B4`,
    },
    { instrument: woodBlock, gain: 0.18, ring: 0.06, stepsPerBeat: 4, notes: "A6 . E6 E6" },
    { instrument: handCymbals, gain: 0.1, ring: 0.14, stepsPerBeat: 1, notes: "A6" },
    {
      instrument: smallGong,
      gain: 0.12,
      ring: 0.4,
      notes: ". . . A5 . . . A5 | . . . A5 . A5 . A5",
    },
    { instrument: drum, gain: 0.22, ring: 0.13, stepsPerBeat: 4, notes: "E2 . E3 E3 . E3 A2 ." },
  ],
};

/** @type {Section} During a boss: big drums, gongs and a long temple horn. */
export const TEMPLE_FAIR_BOSS = {
  beats: 16,
  tracks: [
    {
      instrument: barrelDrum,
      gain: 0.5,
      ring: 0.3,
      stepsPerBeat: 4,
      notes: `E2 . . E2 . . A2 . E2 . E2 . A2 . A2 A2 | E2 . . E2 . . A2 . E2 . A2 A2 E3 . A2 . |
        E2 . . E2 . . A2 . E2 . E2 . A2 . A2 A2 | E2 . A2 A2 E2 . A2 A2 E3 E3 B2 B2 A2 A2 E2 E2`,
    },
    {
      instrument: bigGong,
      gain: 0.34,
      ring: 1.9,
      stepsPerBeat: 1,
      notes: "A3 . . . | E3 . . . | A3 . . . | E3 . E3 .",
    },
    {
      instrument: smallGong,
      gain: 0.14,
      ring: 0.45,
      notes: ". . . . . . . . | . . . B4 . B4 . B4",
    },
    { instrument: cymbal, gain: 0.14, ring: 0.5, stepsPerBeat: 1, notes: ". A4" },
    { instrument: horn, gain: 0.2, stepsPerBeat: 1, notes: "A2+E3 - - . | . . . ." },
  ],
};
