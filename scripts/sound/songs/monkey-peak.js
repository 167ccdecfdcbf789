// Monkey Peak's song: an opera band that skips in triplets, in G Lydian.

import {
  barrelDrum,
  bass,
  bigGong,
  clapperDrum,
  flute,
  glass,
  handCymbals,
  horn,
  lute,
  marimba,
  operaFiddle,
  pad,
  smallGong,
  woodBlock,
  zither,
} from "../instruments.js";
import { accompany } from "../sequencer.js";

/** @import { Section, Song, Track } from "../sequencer.js" */

const CHORDS = { G: "G4+B4+D5", A: "A4+C#5+E5", B: "F#4+B4+D5", D: "F#4+A4+D5", E: "G4+B4+E5" };
const ROOTS = { G: "G2+D3", A: "A2+E3", B: "B2+F#3", D: "D3+A2", E: "E2+B2" };

/** @type {(tracks: Track[]) => Track[]} Three steps to a beat, unless a track says otherwise. */
const triplets = (tracks) => tracks.map((track) => ({ stepsPerBeat: 3, ...track }));

/**
 * A bass on tiptoe, a marimba after the beat, the clapper drum and the small gong.
 * @type {(bars: string) => Track[]}
 */
const band = (bars) => [
  {
    instrument: bass,
    gain: 0.42,
    ring: 0.26,
    notes: accompany(ROOTS, bars, "0 . . . . . 1 . . . . 1"),
  },
  {
    instrument: marimba,
    gain: 0.15,
    ring: 0.3,
    notes: accompany(CHORDS, bars, ". . . 0+1+2 . . . . 0 1+2 . ."),
  },
  {
    instrument: clapperDrum,
    gain: 0.15,
    ring: 0.07,
    notes: "B5 . . D6 . D6 B5 . . D6 . . | B5 . . D6 . D6 B5 D6 D6 B5 . D6",
  },
  { instrument: smallGong, gain: 0.1, ring: 0.4, stepsPerBeat: 1, notes: ". . . . | . . . D5" },
  { instrument: handCymbals, gain: 0.06, ring: 0.12, stepsPerBeat: 1, notes: ". B6" },
];

const THEME_BARS = "GAGDGEDG";
const TUNE = `D5 . G5 B5 . A5 G5 . . D6 - . | E6 . C#6 A5 . B5 C#6 . . A5 . . |
  B5 . D6 B5 . G5 E5 . G5 A5 B5 A5 | F#5 - . D5 . . D6 . . . . . |
  D5 . G5 B5 . A5 G5 . . D6 - . | E6 . G6 E6 . D6 B5 - - G5 . A5 |
  B5 D6 B5 A5 . F#5 D5 . E5 F#5 . A5 | G5 - . D6 . . G5 . . . . .`;

/** @type {Section} The Monkey King struts in, on the opera's fiddle. */
const THEME = {
  beats: 32,
  tracks: triplets([
    { instrument: operaFiddle, gain: 0.33, notes: TUNE },
    ...band(THEME_BARS),
    { instrument: bigGong, gain: 0.12, ring: 1.4, stepsPerBeat: 0.25, notes: "G3 . . ." },
  ]),
};

const CLOUD_BARS = "EAGDEBAD";

/** @type {Section} He rides a cloud: long notes on the flute, over a rippling zither. */
const CLOUDS = {
  beats: 32,
  tracks: triplets([
    {
      instrument: flute,
      gain: 0.19,
      notes: `B5 - - - - - E6 - - - - F#6 | E6 - - - - - C#6 - B5 A5 - - |
        B5 - - - - - D6 - - G6 - - | F#6 - - - - - - - - . . . |
        G6 - - - - F#6 E6 - - B5 - - | D6 - - - - E6 F#6 - - D6 - - |
        E6 - - C#6 - - A5 - - B5 - C#6 | D6 - - - - - - - - . . .`,
    },
    {
      instrument: zither,
      gain: 0.2,
      ring: 0.6,
      notes: accompany(CHORDS, CLOUD_BARS, "0 1 2 1 2 1 0 1 2 1 . ."),
    },
    {
      instrument: pad,
      gain: 0.04,
      stepsPerBeat: 0.25,
      notes: accompany(CHORDS, CLOUD_BARS, "0+2"),
    },
    {
      instrument: bass,
      gain: 0.28,
      stepsPerBeat: 1,
      notes: accompany(ROOTS, CLOUD_BARS, "0 - - 1"),
    },
    { instrument: woodBlock, gain: 0.08, ring: 0.06, notes: ". . . D6 . . . . . D6 . D6" },
  ]),
};

/** @type {Section} The giant stamps out a phrase, and the monkey mocks it three octaves higher. */
const GIANT = {
  beats: 24,
  tracks: triplets([
    {
      instrument: horn,
      gain: 0.46,
      notes: `E3 - - E3 - . G3 - F#3 E3 - . | . . . . . . . . . . . . |
        B2 - - B2 - . D3 - E3 F#3 - . | . . . . . . . . . . . . |
        E3 - G3 A3 - . . . . . . . | F#3 - A3 B3 - . . . . . . .`,
    },
    {
      instrument: operaFiddle,
      gain: 0.29,
      notes: `. . . . . . . . . . . . | E6 . . E6 . . G6 . F#6 E6 B5 E6 |
        . . . . . . . . . . . . | B5 . . B5 . . D6 . E6 F#6 D6 F#6 |
        . . . . . . E6 . G6 A6 . . | . . . . . . F#6 E6 D6 B5 A5 F#5`,
    },
    {
      instrument: barrelDrum,
      gain: 0.34,
      ring: 0.32,
      stepsPerBeat: 1,
      notes: "E2 E2 . E2 | . . . . | B1 B1 . B1 | . . . . | E2 E2 . . | B1 B1 . .",
    },
    { instrument: bigGong, gain: 0.17, ring: 1.6, stepsPerBeat: 0.25, notes: "E3 . B2 . E3 B2" },
    {
      instrument: marimba,
      gain: 0.16,
      ring: 0.3,
      notes: accompany(CHORDS, "EEBBEB", ". . . 0+1 . . . . . 1+2 . ."),
    },
    {
      instrument: clapperDrum,
      gain: 0.14,
      ring: 0.07,
      notes: ". . . . . . . . . . . D6 | B5 . D6 B5 . D6 B5 . D6 B5 D6 D6",
    },
  ]),
};

/** @type {Section} The fight, on drums and gongs alone. It stops dead for the victor's pose. */
const FIGHT = {
  beats: 16,
  tracks: triplets([
    {
      instrument: clapperDrum,
      gain: 0.3,
      ring: 0.08,
      notes: `B5 . D6 . . D6 B5 . D6 . D6 D6 | B5 . D6 . . D6 B5 D6 D6 B5 D6 D6 |
        B5 D6 D6 B5 D6 D6 B5 D6 D6 B5 D6 D6 | B5 . . . . . . . . D6 . D6`,
    },
    {
      instrument: bigGong,
      gain: 0.22,
      ring: 1,
      stepsPerBeat: 1,
      notes: "G3 . G3 . | G3 . G3 . | G3 G3 G3 G3 | D3+G3 . . .",
    },
    {
      instrument: smallGong,
      gain: 0.2,
      ring: 0.4,
      notes: `. . . D5 . . . . . D5 . . | . . D5 . . D5 . . . D5 . D5 |
        . . D5 . . D5 . . D5 . . D5 | . . . . . . A5 . . . . .`,
    },
    {
      instrument: handCymbals,
      gain: 0.18,
      ring: 0.25,
      stepsPerBeat: 1,
      notes: ". B6 . B6 | . B6 . B6 | B6 B6 B6 B6 | B6 . . .",
    },
    {
      instrument: barrelDrum,
      gain: 0.26,
      ring: 0.2,
      stepsPerBeat: 1,
      notes: "G2 . D3 . | G2 . D3 . | G2 D3 G2 D3 | G2 . . .",
    },
  ]),
};

/** @type {Section} Somersaults: the marimba tumbles, and the flute whistles after it. */
const TUMBLE = {
  beats: 32,
  tracks: triplets([
    {
      instrument: marimba,
      gain: 0.48,
      ring: 0.35,
      notes: `F#6 D6 B5 F#5 . B5 D6 . . B5 . . | G6 D6 B5 G5 . B5 D6 . . . . . |
        A5 B5 D6 F#6 . E6 D6 . A5 F#5 . A5 | E6 . C#6 A5 . . . . . . . . |
        F#6 D6 B5 F#5 . B5 D6 . . F#6 . . | G6 E6 B5 G5 . B5 E6 . . . . . |
        E5 A5 B5 C#6 . A5 E6 . C#6 A5 . E6 | F#6 E6 D6 B5 A5 F#5 D5 . . . . .`,
    },
    {
      instrument: flute,
      gain: 0.2,
      notes: `. . . . . . . . . . . . | . . . . . . . . D6 G6 - . |
        . . . . . . . . . . . . | . . . . . A5 E6 - C#6 E6 - . |
        . . . . . . . . . . . . | . . . . . . . . E6 G6 - . |
        . . . . . . . . . . . . | . . . . . . A5 B5 C#6 D6 - .`,
    },
    ...band("BGDABEAD"),
  ]),
};

/** @type {Section} The gate falls. A lute doubles the tune, and horns join under it. */
const FINALE = {
  beats: 32,
  tracks: triplets([
    ...THEME.tracks,
    { instrument: lute, gain: 0.24, ring: 0.3, notes: TUNE },
    {
      instrument: horn,
      gain: 0.13,
      stepsPerBeat: 1,
      notes: `B3 - D4 - | C#4 - E4 - | D4 - B3 - | A3 - - . |
        B3 - D4 - | E4 - G4 - | F#4 - D4 - | G4 D4 G3 .`,
    },
    { instrument: barrelDrum, gain: 0.16, ring: 0.18, notes: "G2 . . . . D3 G2 . . D3 . ." },
  ]),
};

/** @type {Song} */
export const MONKEY_PEAK = { bpm: 152, sections: [THEME, CLOUDS, GIANT, FIGHT, TUMBLE, FINALE] };

/** @type {Section} During a mission: a lute in a hurry, and gongs on every beat. */
export const MONKEY_PEAK_MISSION = {
  beats: 8,
  tracks: triplets([
    {
      instrument: lute,
      gain: 0.55,
      ring: 0.2,
      notes: "B3 B3 B3 E4 . B3 D4 D4 D4 E4 . D4 | B3 B3 B3 E4 . B3 A4 . E4 D4 E4 D4",
    },
    { instrument: bigGong, gain: 0.14, ring: 0.7, stepsPerBeat: 1, notes: "D3 ." },
    { instrument: smallGong, gain: 0.12, ring: 0.3, stepsPerBeat: 1, notes: ". B4" },
    { instrument: barrelDrum, gain: 0.28, ring: 0.16, notes: "D2 . A2 D2 . . D2 . A2 A2 A2 A2" },
  ]),
};

/** @type {Section} With many balls in play: a crowd of little monkeys, on glass and clappers. */
export const MONKEY_PEAK_LIFT = {
  beats: 8,
  tracks: triplets([
    {
      instrument: glass,
      gain: 0.34,
      ring: 0.3,
      notes: "B5 D6 E6 A6 E6 D6 B5 D6 E6 B6 A6 E6 | A5 B5 D6 E6 D6 B5 A6 E6 D6 B5 D6 E6",
    },
    { instrument: clapperDrum, gain: 0.2, ring: 0.06, notes: "E5 A5 A5" },
    { instrument: handCymbals, gain: 0.13, ring: 0.14, notes: ". . A6" },
    { instrument: barrelDrum, gain: 0.3, ring: 0.15, notes: "D2 . . A2 . D2" },
  ]),
};
