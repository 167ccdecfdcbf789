// Lantern Night's song: a festival tune.

import {
  bass,
  bell,
  cymbal,
  drum,
  fiddle,
  flute,
  gong,
  marimba,
  pad,
  reed,
  woodBlock,
  zither,
} from "../instruments.js";
import { figure } from "../sequencer.js";

/** @import { Section, Song } from "../sequencer.js" */

/** @type {Section} The flute, over a rippling zither. */
const THEME = {
  beats: 32,
  tracks: [
    {
      instrument: flute,
      gain: 0.34,
      notes: `F#5 - - A5 B5 - A5 - | F#5 - E5 D5 B4 - - . | D5 - - E5 B5 - A5 F#5 | E5 - - - - - . . |
        F#5 - - A5 B5 - D6 - | B5 - A5 F#5 D5 - - . | B4 - D5 E5 F#5 - E5 - | D5 - - - - - . .`,
    },
    {
      instrument: zither,
      gain: 0.4,
      ring: 1.1,
      notes: `D4 A4 D5 A4 F#4 A4 E5 A4 | B3 F#4 B4 F#4 D4 F#4 A4 F#4 | G3 D4 B4 D4 A4 D4 B4 D4 | A3 E4 A4 E4 B4 A4 E5 A4 |
        D4 A4 D5 A4 F#4 A4 E5 A4 | B3 F#4 B4 F#4 D4 F#4 A4 F#4 | G3 D4 B4 D4 A3 E4 A4 E4 | D4 A4 D5 E5 F#5 E5 D5 A4`,
    },
    {
      instrument: pad,
      gain: 0.06,
      stepsPerBeat: 0.25,
      notes: "D4+F#4+A4 D4+F#4+B4 D4+G4+B4 E4+A4 | D4+F#4+A4 D4+F#4+B4 D4+B4 D4+F#4+A4",
    },
    {
      instrument: bass,
      gain: 0.36,
      stepsPerBeat: 1,
      notes:
        "D3 - A2 D3 | B2 - F#2 B2 | G2 - D3 G2 | A2 - E3 A2 | D3 - A2 D3 | B2 - F#2 B2 | G2 - A2 - | D3 - - A2",
    },
    { instrument: drum, gain: 0.24, ring: 0.3, notes: "D2 . . D2 . . A2 . | D2 . . D2 . A2 A2 ." },
    { instrument: woodBlock, gain: 0.1, ring: 0.09, notes: ". . A5 . . . A5 D6" },
  ],
};

const SONG_CHORDS = "B3+D4+F#4 A3+D4+F#4 B3+E4+G4 B3+D4+F#4 B3+D4+G4 A3+D4+F#4 B3+E4+G4 A3+D4+E4";

/** @type {Section} A fiddle sings in the minor, over strummed chords. */
const BALLAD = {
  beats: 32,
  tracks: [
    {
      instrument: fiddle,
      gain: 0.4,
      notes: `B4 - - - - - D5 E5 | F#5 - - - A5 F#5 E5 D5 | E5 - - B4 E5 - F#5 E5 | D5 - B4 - - - . A4 |
        B4 - D5 - B5 - - - | A5 - - B5 A5 - F#5 - | E5 - - F#5 E5 D5 B4 D5 | E5 - - - - - . .`,
    },
    {
      instrument: zither,
      gain: 0.24,
      ring: 0.7,
      notes: figure(SONG_CHORDS, "0 . 1+2 . . 1+2 . 2"),
    },
    { instrument: pad, gain: 0.045, stepsPerBeat: 0.25, notes: figure(SONG_CHORDS, "0+2") },
    {
      instrument: bass,
      gain: 0.36,
      stepsPerBeat: 1,
      notes: figure("B2+F#2 D3+A2 E2+B2 B2+F#2 G2+D3 F#2+A2 E2+B2 A2+E3", "0 - - 1"),
    },
    { instrument: drum, gain: 0.2, ring: 0.3, notes: "D2 . . . . . A2 ." },
    {
      instrument: bell,
      gain: 0.12,
      ring: 1.2,
      stepsPerBeat: 1,
      notes: ". . . . | . . . . | . . . . | . F#6 D6 B5",
    },
  ],
};

/** @type {Section} The drums of a lion dance, and a gong. */
const BREAKDOWN = {
  beats: 16,
  tracks: [
    { instrument: gong, gain: 0.3, ring: 2.4, stepsPerBeat: 0.25, notes: "D4 A3 D4 A3" },
    { instrument: pad, gain: 0.05, stepsPerBeat: 0.25, notes: "D4+A4 - E4+A4 -" },
    {
      instrument: drum,
      gain: 0.45,
      ring: 0.22,
      stepsPerBeat: 4,
      swellFrom: 0.75,
      notes: `D2 . . . . . A2 . D2 . . . A2 . . . | D2 . . A2 . . A2 . D2 . . . . . . . |
        D2 . A2 A2 D2 . A2 . D2 . A2 A2 D2 . A2 . | D3 . D3 D3 A2 . A2 A2 D3 D3 A2 A2 D2 D2 A2 A2`,
    },
    {
      instrument: woodBlock,
      gain: 0.5,
      ring: 0.18,
      notes: ". . A5 D6 . A5 . . | . . . . . D6 B5 A5 | . A5 . A5 . B5 . B5 | D6 . B5 . A5 . . .",
    },
    {
      instrument: cymbal,
      gain: 0.12,
      ring: 0.3,
      stepsPerBeat: 1,
      notes: ". . . . | . . . A5 | . A5 . A5 | A5 A5 A5 A5",
    },
    {
      instrument: zither,
      gain: 0.3,
      ring: 0.8,
      notes: ". . . . . . . . | . . . . . . . . | . . . . . . . . | A3 B3 D4 E4 F#4 A4 B4 D5",
    },
  ],
};

const DANCE_CHORDS = "D4+F#4+A4 D4+F#4+A4 D4+G4+B4 D4+F#4+A4 D4+F#4+B4 E4+G4+B4 E4+A4+B4 D4+F#4+A4";

/** @type {Section} A mouth organ leads a quick dance, with a marimba. */
const DANCE = {
  beats: 32,
  tracks: [
    {
      instrument: reed,
      gain: 0.44,
      notes: `A5 . A5 B5 A5 F#5 D5 . | E5 F#5 A5 F#5 E5 - D5 . | B5 . B5 D6 B5 A5 B5 . | A5 F#5 E5 F#5 A5 - - . |
        D6 . D6 E6 D6 B5 F#5 . | B5 A5 B5 D6 B5 - E5 . | A5 B5 A5 F#5 E5 D5 E5 F#5 | D5 - A4 . D5 - . .`,
    },
    {
      instrument: marimba,
      gain: 0.25,
      ring: 0.35,
      stepsPerBeat: 4,
      notes: figure(DANCE_CHORDS, "0 . 2 1 0 . 2 . 1 . 2 1 0 . 2 ."),
    },
    {
      instrument: bass,
      gain: 0.42,
      notes: figure("D3+A2 D3+A2 G2+D3 F#2+A2 B2+F#2 E2+B2 A2+E3 D3+A2", "0 - 1 . 0 - 1 1"),
    },
    { instrument: drum, gain: 0.24, ring: 0.25, notes: "D2 . A2 . D2 D2 A2 ." },
    { instrument: cymbal, gain: 0.07, ring: 0.18, notes: ". A5" },
  ],
};

/** @type {Section} The flute comes back over the fiddle, and leads home. */
const RETURN = {
  beats: 16,
  tracks: [
    {
      instrument: flute,
      gain: 0.3,
      notes:
        "B5 - - A5 B5 - D6 - | E6 - D6 B5 A5 - F#5 - | D5 - B4 - E5 - F#5 E5 | E5 - - - A4 - . .",
    },
    {
      instrument: fiddle,
      gain: 0.18,
      stepsPerBeat: 1,
      notes: "D5 - B4 - | A4 - D5 - | B4 - - - | A4 - E4 .",
    },
    {
      instrument: zither,
      gain: 0.36,
      ring: 1.1,
      notes:
        "G3 D4 B4 D4 A4 D4 B4 D4 | D4 A4 D5 A4 F#4 A4 D5 A4 | E4 B4 G4 B4 E4 B4 G4 B4 | A3 E4 A4 B4 D5 E5 F#5 A5",
    },
    {
      instrument: bass,
      gain: 0.36,
      stepsPerBeat: 1,
      notes: "G2 - D3 G2 | D3 - A2 D3 | E2 - B2 E2 | A2 - - A2",
    },
    { instrument: drum, gain: 0.24, ring: 0.3, notes: "D2 . . D2 . . A2 . | D2 . . D2 . A2 A2 ." },
  ],
};

/** @type {Song} */
export const LANTERN_NIGHT = { bpm: 112, sections: [THEME, BALLAD, BREAKDOWN, DANCE, RETURN] };

/** @type {Section} A lute's tremolo in threes and twos, with a clapper. */
export const LANTERN_NIGHT_MISSION = {
  beats: 8,
  tracks: [
    {
      instrument: zither,
      gain: 0.5,
      ring: 0.2,
      stepsPerBeat: 4,
      notes:
        "B4 B4 B4 E5 B4 B4 E5 B4 B4 B4 B4 E5 B4 B4 D5 E5 | B4 B4 B4 E5 B4 B4 E5 B4 A4 A4 B4 B4 D5 D5 E5 E5",
    },
    {
      instrument: woodBlock,
      gain: 0.3,
      ring: 0.06,
      notes: "E6 . . E6 . . E6 . | E6 . . E6 . B5 B5 B5",
    },
    { instrument: drum, gain: 0.16, ring: 0.1, notes: "A3 . . A3 . . A3 ." },
  ],
};
