// The song for bricks: quick and percussive, in B minor.

import {
  bass,
  chip,
  cymbal,
  drum,
  hiss,
  horn,
  marimba,
  pad,
  reed,
  snare,
  synth,
  woodBlock,
  zither,
} from "../instruments.js";
import { figure } from "../sequencer.js";

/** @import { Section, Song } from "../sequencer.js" */

/** @type {Section} The zither's riff. */
const THEME = {
  beats: 32,
  tracks: [
    {
      instrument: zither,
      gain: 0.5,
      ring: 0.5,
      notes: `B4 . D5 B4 . F#5 . E5 | D5 . B4 . A4 B4 . . | D5 . E5 D5 . A5 . F#5 | E5 . . A4 . E5 F#5 A5 |
        B5 . A5 F#5 . B5 . A5 | B5 . D6 . B5 A5 . . | F#5 . A5 F#5 . E5 . D5 | E5 . F#5 . A4 . . .`,
    },
    {
      instrument: pad,
      gain: 0.07,
      stepsPerBeat: 0.25,
      notes: "B3+D4+F#4 B3+D4+G4 A3+D4+F#4 A3+C#4+E4",
    },
    {
      instrument: bass,
      gain: 0.4,
      notes:
        "B2 . B2 B3 . B2 A2 B2 | G2 . G2 G3 . G2 A2 B2 | D3 . D3 D4 . D3 A2 D3 | A2 . A2 A3 . A2 E3 A2",
    },
    { instrument: drum, gain: 0.28, ring: 0.22, notes: "B1 . B2 . B1 B1 B2 ." },
    { instrument: hiss, gain: 0.16, ring: 0.07, notes: ". D8" },
  ],
};

const RALLY_CHORDS = "B3+E4+G4 B3+E4+G4 B3+D4+F#4 B3+D4+F#4 B3+D4+G4 A3+E4+A4 A3+E4+F#4 A3+E4+F#4";

/** @type {Section} A mouth organ holds long notes over a marimba. */
const RALLY = {
  beats: 32,
  tracks: [
    {
      instrument: reed,
      gain: 0.32,
      notes: `E5 - - - - - D5 E5 | B5 - - A5 - - E5 - | F#5 - - - - - E5 D5 | B4 - - - . . B4 D5 |
        E5 - - D5 - - B5 - | A5 - - E5 - - A5 B5 | A5 - F#5 - E5 - F#5 - | - - - - . . . .`,
    },
    { instrument: marimba, gain: 0.24, ring: 0.35, notes: figure(RALLY_CHORDS, "0 2 1 0 2 1 0 2") },
    {
      instrument: bass,
      gain: 0.42,
      notes: figure("E2+E3 E2+E3 B2+F#2 B2+F#2 G2+G3 A2+A3 F#2+F#3 F#2+F#3", "0 - . 0 1 . 0 1"),
    },
    { instrument: drum, gain: 0.28, ring: 0.22, notes: "B1 . . B1 . . B1 ." },
    { instrument: snare, gain: 0.15, ring: 0.13, stepsPerBeat: 1, notes: ". B2" },
  ],
};

/** @type {Section} The bass takes the tune, doubled by a synthesiser, with wood blocks. */
const BREAKDOWN = {
  beats: 16,
  tracks: [
    {
      instrument: bass,
      gain: 0.42,
      notes:
        "B2 . . B2 . D3 E3 . | F#3 . E3 D3 . B2 A2 . | B2 . . B2 . D3 E3 . | F#3 . A3 F#3 E3 D3 A2 .",
    },
    {
      instrument: synth,
      gain: 0.34,
      ring: 0.26,
      swellFrom: 0.7,
      notes:
        "B3 . . B3 . D4 E4 . | F#4 . E4 D4 . B3 A3 . | B3 . . B3 . D4 E4 . | F#4 . A4 F#4 E4 D4 A3 .",
    },
    {
      instrument: woodBlock,
      gain: 0.42,
      ring: 0.09,
      stepsPerBeat: 4,
      notes: ". . B5 . F#5 . . B5 . . . . D6 . B5 . | . . B5 . F#5 . . B5 . F#5 F#5 . A5 . . .",
    },
    {
      instrument: drum,
      gain: 0.24,
      ring: 0.22,
      stepsPerBeat: 1,
      notes: "B1 . . . | . . . . | B1 . B1 . | B1 B1 B1 B1",
    },
    {
      instrument: snare,
      gain: 0.18,
      ring: 0.12,
      notes: ". . . . . . . . | . . . . . . . . | . . . . . . . . | . . B2 . B2 B2 D3 D3",
    },
  ],
};

const ARCADE_CHORDS = "A3+D4+F#4 A3+E4+A4 B3+D4+G4 B3+D4+F#4 A3+D4+F#4 A3+E4+A4 B3+D4+G4 A3+E4+A4";

/** @type {Section} A square wave runs about in the major. */
const ARCADE = {
  beats: 32,
  tracks: [
    {
      instrument: chip,
      gain: 0.28,
      notes: `A5 - F#5 A5 D6 - A5 . | B5 A5 E5 - . E5 F#5 A5 | B5 - A5 B5 D6 - B5 . | A5 F#5 D5 - . D5 E5 F#5 |
        A5 - F#5 A5 D6 - E6 F#6 | E6 - D6 B5 A5 - . A5 | B5 D6 B5 A5 B5 A5 F#5 D5 | E5 - . E5 A5 - . .`,
    },
    {
      instrument: zither,
      gain: 0.2,
      ring: 0.5,
      notes: figure(ARCADE_CHORDS, "0+1+2 . . 0+1+2 . . 0+1+2 ."),
    },
    {
      instrument: bass,
      gain: 0.42,
      notes: figure("D3+A2 A2+E3 G2+D3 B2+F#2 D3+A2 A2+E3 G2+D3 A2+E3", "0 0 1 0 0 0 1 0"),
    },
    { instrument: drum, gain: 0.26, ring: 0.2, stepsPerBeat: 1, notes: "B1" },
    { instrument: snare, gain: 0.15, ring: 0.13, stepsPerBeat: 1, notes: ". B2" },
    { instrument: hiss, gain: 0.12, ring: 0.05, stepsPerBeat: 4, notes: ". . D8 D8" },
  ],
};

/** @type {Section} Horns stretch out the riff's opening, and the zither answers in runs. */
const FINALE = {
  beats: 32,
  tracks: [
    {
      instrument: horn,
      gain: 0.36,
      notes: `B4 - - D5 - - F#5 - | E5 - - - . . . . | D5 - - E5 - - A5 - | F#5 - - - . . . . |
        B5 - - A5 - - F#5 - | E5 - - - . . . . | D5 - - E5 - - F#5 - | A5 - F#5 - E5 - . .`,
    },
    {
      instrument: zither,
      gain: 0.42,
      ring: 0.4,
      stepsPerBeat: 4,
      notes: `. . . . . . . . . . . . . . . . | . . . . . . A5 B5 A5 F#5 E5 . A4 . B4 . |
        . . . . . . . . . . . . . . . . | . . . . . . D6 E6 D6 B5 A5 . F#5 . A5 .`,
    },
    {
      instrument: pad,
      gain: 0.07,
      stepsPerBeat: 0.25,
      notes: "B3+D4+F#4 A3+E4 B3+D4+G4 A3+D4+F#4 | B3+D4+G4 B3+E4+G4 B3+D4+G4 A3+E4+F#4",
    },
    {
      instrument: bass,
      gain: 0.4,
      notes: figure("B2+B3 A2+A3 G2+G3 D3+D4 G2+G3 E2+E3 G2+G3 F#2+F#3", "0 . 0 1 . 0 1 0"),
    },
    {
      instrument: drum,
      gain: 0.28,
      ring: 0.22,
      notes: "B1 . B2 . B1 B1 B2 . | B1 . B2 B1 . B1 B2 B2",
    },
    { instrument: cymbal, gain: 0.18, ring: 1.3, stepsPerBeat: 0.0625, notes: "B5" },
    { instrument: hiss, gain: 0.16, ring: 0.07, notes: ". D8" },
  ],
};

/** @type {Song} */
export const BRICKS = { bpm: 128, sections: [THEME, RALLY, BREAKDOWN, ARCADE, FINALE] };
