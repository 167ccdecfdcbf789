// The song for pegs: unhurried, with no drums.

import { bass, bell, flute, glass, marimba, pad, woodBlock, zither } from "../instruments.js";
import { figure } from "../sequencer.js";

/** @import { Section, Song } from "../sequencer.js" */

/** @type {Section} Bells, over held chords. */
const THEME = {
  beats: 32,
  tracks: [
    {
      instrument: bell,
      gain: 0.3,
      ring: 1.8,
      notes: `A5 . . F#5 E5 . D5 . | E5 . . . A4 . . . | B4 . D5 . F#5 . . E5 | D5 . . . . . B4 . |
        A4 . . D5 F#5 . A5 . | B5 . . A5 F#5 . . . | E5 . D5 . B4 . D5 . | E5 . . . . . . .`,
    },
    {
      instrument: pad,
      gain: 0.13,
      stepsPerBeat: 0.25,
      notes: "D4+F#4+A4 C#4+E4+A4 B3+D4+F#4 B3+D4+G4 | A3+D4+F#4 B3+D4+F#4 B3+E4+G4 A3+D4+E4",
    },
    {
      instrument: bass,
      gain: 0.34,
      stepsPerBeat: 0.5,
      notes: "D3 A2 | A2 E3 | B2 F#2 | G2 D3 | F#2 A2 | B2 D3 | E3 G2 | A2 A2",
    },
  ],
};

const STROLL_CHORDS = "G3+D4+B4 F#3+D4+A4 E3+B3+G4 B3+F#4+B4 G3+D4+B4 D4+F#4+A4 E3+B3+G4 A3+E4+A4";

/** @type {Section} A flute, and a zither that walks beside it. */
const STROLL = {
  beats: 32,
  tracks: [
    {
      instrument: flute,
      gain: 0.25,
      notes: `. B4 D5 E5 - - D5 E5 | F#5 - - - A5 - F#5 - | E5 - - D5 B4 - D5 E5 | B4 - - - - - . . |
        . D5 E5 F#5 B5 - - - | A5 - - F#5 D6 - A5 - | B5 - A5 F#5 E5 - D5 - | E5 - - - - - . .`,
    },
    { instrument: zither, gain: 0.34, ring: 1.4, notes: figure(STROLL_CHORDS, "0 1 2 . 1 . 2 1") },
    { instrument: bass, gain: 0.32, stepsPerBeat: 0.25, notes: "G2 F#2 E2 B2 | G2 D3 E2 A2" },
  ],
};

/** @type {Section} Glass alone, falling as a ball does. */
const BREAKDOWN = {
  beats: 8,
  tracks: [
    {
      instrument: glass,
      gain: 0.3,
      ring: 1.6,
      stepsPerBeat: 4,
      notes: "F#6 . D6 . B5 . . A5 . F#5 . . D5 . . . | E6 . B5 . A5 . . E5 . D5 . . A4 . . .",
    },
    { instrument: pad, gain: 0.06, stepsPerBeat: 0.25, notes: "B3+F#4 A3+E4" },
  ],
};

/** @type {Section} A marimba skips about, and the bells answer it. */
const PLAY = {
  beats: 24,
  tracks: [
    {
      instrument: marimba,
      gain: 0.42,
      ring: 0.7,
      stepsPerBeat: 4,
      notes: `D5 . . B4 D5 . E5 . B5 . . . A5 . . . | A5 . . F#5 A5 . D5 . F#5 . . . . . . . |
        F#5 . . D5 F#5 . A5 . D6 . . . B5 . . . | B5 . . A5 B5 . E5 . D5 . . . . . . . |
        E5 . . D5 E5 . B4 . E5 . F#5 . B5 . . . | A5 . . F#5 E5 . D5 . E5 . . . . . . .`,
    },
    {
      instrument: bell,
      gain: 0.15,
      ring: 1.5,
      notes:
        ". . . . . . . . | . . . . . A5 D6 . | . . . . . . . . | . . . . . B5 E6 . | . . . . . . . . | . . . . . A4 B4 E5",
    },
    {
      instrument: pad,
      gain: 0.1,
      stepsPerBeat: 0.25,
      notes: "B3+D4+G4 A3+D4+F#4 B3+D4+F#4 B3+D4+G4 B3+E4+G4 A3+D4+E4",
    },
    {
      instrument: bass,
      gain: 0.34,
      notes: figure("G2+D3 D3+A2 B2+F#2 G2+D3 E2+B2 A2+E3", "0 - - 1 - - 0 -"),
    },
    { instrument: woodBlock, gain: 0.05, ring: 0.08, stepsPerBeat: 1, notes: ". A5" },
  ],
};

/** @type {Song} */
export const PEGS = { bpm: 84, sections: [THEME, STROLL, BREAKDOWN, PLAY] };
