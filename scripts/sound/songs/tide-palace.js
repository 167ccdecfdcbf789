// Tide Palace's song: slow water, in B minor.

import {
  bass,
  bell,
  bubble,
  drum,
  fiddle,
  flute,
  glass,
  gong,
  hiss,
  marimba,
  pad,
  shell,
  zither,
} from "../instruments.js";
import { figure } from "../sequencer.js";

/** @import { Section, Song } from "../sequencer.js" */

/** @type {Section} The flute, over bells. */
const THEME = {
  beats: 32,
  tracks: [
    {
      instrument: flute,
      gain: 0.3,
      notes: `B4 - - D5 F#5 - E5 D5 | E5 - - - B4 - - . | D5 - - E5 F#5 - A5 F#5 | E5 - - - - - . . |
        B5 - - A5 F#5 - A5 B5 | D6 - B5 - A5 - F#5 . | E5 - F#5 E5 D5 - B4 A4 | B4 - - - - - . .`,
    },
    {
      instrument: bell,
      gain: 0.14,
      ring: 0.9,
      notes:
        "B3 F#4 B4 D5 B4 F#4 D5 F#4 | G3 D4 B4 D5 B4 G4 D5 G4 | D4 A4 D5 F#5 D5 A4 F#5 A4 | A3 E4 A4 E5 A4 E4 B4 E4",
    },
    {
      instrument: pad,
      gain: 0.08,
      stepsPerBeat: 0.25,
      notes: "B3+D4+F#4 B3+D4+G4 A3+D4+F#4 A3+E4",
    },
    {
      instrument: bass,
      gain: 0.4,
      notes:
        "B2 - - B2 . F#2 A2 - | G2 - - G2 . D3 G2 - | D3 - - D3 . A2 D3 - | A2 - - A2 . E3 F#2 -",
    },
    { instrument: drum, gain: 0.22, ring: 0.35, notes: "B1 . . F#2 . . B1 ." },
  ],
};

const CURRENT_CHORDS = "B3+E4+G4 B3+D4+F#4 B3+D4+G4 A3+D4+F#4 B3+E4+G4 A3+D4+F#4 B3+D4+G4 A3+E4+A4";

/** @type {Section} Glass takes a new tune, and a marimba rolls under it in triplets. */
const CURRENT = {
  beats: 32,
  tracks: [
    {
      instrument: glass,
      gain: 0.46,
      ring: 1.5,
      notes: `B5 . . E6 . D6 B5 . | . . F#5 . B5 . . . | D6 . . B5 . A5 B5 . | A5 . F#5 . . . D5 E5 |
        B5 . . E6 . F#6 E6 . | D6 . . A5 . . F#6 . | E6 . D6 . B5 . D6 B5 | A5 . . . E5 . . .`,
    },
    {
      instrument: marimba,
      gain: 0.2,
      ring: 0.5,
      stepsPerBeat: 3,
      notes: figure(CURRENT_CHORDS, "0 1 2 1 2 1 0 1 2 1 . ."),
    },
    { instrument: pad, gain: 0.06, stepsPerBeat: 0.25, notes: figure(CURRENT_CHORDS, "0+2") },
    {
      instrument: bass,
      gain: 0.4,
      notes: figure("E2+B2 B2+F#2 G2+D3 D3+A2 E2+B2 F#2+A2 G2+D3 A2+E3", "0 - - - - 1 0 -"),
    },
    { instrument: drum, gain: 0.2, ring: 0.35, notes: "B1 . . . F#2 . . ." },
    { instrument: shell, gain: 0.07, ring: 0.09, notes: ". . . B5 . . F#6 ." },
  ],
};

/** @type {Section} The deep: a gong, a held chord and bubbles. */
const BREAKDOWN = {
  beats: 16,
  tracks: [
    { instrument: gong, gain: 0.2, ring: 4, stepsPerBeat: 0.125, notes: "B2 ." },
    { instrument: pad, gain: 0.08, stepsPerBeat: 0.25, notes: "F#3+B3+E4 - G3+B3+D4 A3+B3+E4" },
    {
      instrument: bubble,
      gain: 0.42,
      ring: 0.22,
      stepsPerBeat: 4,
      notes: `. . . . B4 . F#5 . . . . . . D5 E5 . | . . B5 . . . . F#5 . . A5 B5 D6 . . . |
        . . D5 . . B4 . . E5 . . . B5 A5 . . | E5 . . A5 . . B5 . A4 B4 D5 E5 F#5 A5 B5 D6`,
    },
    { instrument: bass, gain: 0.3, stepsPerBeat: 0.25, notes: "B2 - G2 A2" },
    {
      instrument: drum,
      gain: 0.2,
      ring: 0.35,
      stepsPerBeat: 1,
      swellFrom: 0.3,
      notes: ". . . . | . . . . | B1 . B1 . | B1 B1 F#2 F#2",
    },
  ],
};

const SURFACE_CHORDS =
  "G3+D4+A4+B4 A3+E4+A4+B4 D4+F#4+A4+D5 B3+F#4+B4+D5 G3+D4+A4+B4 D4+F#4+A4+D5 E4+G4+B4+E5 F#3+E4+A4+B4";

/** @type {Section} A fiddle rises to the surface on a zither's waves. */
const SURFACE = {
  beats: 32,
  tracks: [
    {
      instrument: fiddle,
      gain: 0.37,
      notes: `. D5 E5 F#5 B5 - - - | A5 - - F#5 E5 - - - | . F#5 A5 B5 D6 - - - | B5 - - A5 F#5 - - - |
        . B5 D6 E6 D6 - B5 - | A5 - F#5 - A5 - D5 - | E5 - - F#5 E5 - D5 B4 | A4 - - - F#4 - A4 .`,
    },
    {
      instrument: zither,
      gain: 0.24,
      ring: 0.7,
      stepsPerBeat: 4,
      notes: figure(SURFACE_CHORDS, "0 1 2 3 2 . 1 . 0 1 2 3 . 2 . 1"),
    },
    {
      instrument: bass,
      gain: 0.4,
      notes: figure("G2+D3 A2+E3 D3+A2 B2+F#2 G2+D3 D3+A2 E2+B2 F#2+A2", "0 - - 0 - - 1 -"),
    },
    {
      instrument: drum,
      gain: 0.22,
      ring: 0.35,
      notes: "B1 . . B1 . . F#2 . | B1 . . B1 . F#2 F#2 .",
    },
    { instrument: hiss, gain: 0.08, ring: 0.14, notes: ". . A7 . . . A7 A7" },
  ],
};

/** @type {Song} */
export const TIDE_PALACE = { bpm: 100, sections: [THEME, CURRENT, BREAKDOWN, SURFACE] };

/** @type {Section} A racing heart, a circling marimba and a sonar's ping. */
export const TIDE_PALACE_MISSION = {
  beats: 8,
  tracks: [
    {
      instrument: marimba,
      gain: 0.5,
      ring: 0.22,
      stepsPerBeat: 4,
      notes: "B3 E4 B4 B3 E4 B4 B3 E4 A4 B3 E4 A4 B3 E4 B4 D5",
    },
    { instrument: drum, gain: 0.3, ring: 0.14, stepsPerBeat: 4, notes: "B2 B2 . . . . . ." },
    { instrument: bubble, gain: 0.4, ring: 0.5, notes: "B5 . . . . . . . | B5 . . . . . E6 E6" },
    { instrument: shell, gain: 0.14, ring: 0.05, notes: ". B6" },
  ],
};
