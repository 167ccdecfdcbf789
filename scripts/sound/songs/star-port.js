// Star Port's song: a steady electronic pulse.

import {
  bass,
  bell,
  chip,
  cymbal,
  drum,
  glass,
  hiss,
  horn,
  pad,
  snare,
  synth,
  zither,
} from "../instruments.js";
import { figure } from "../sequencer.js";

/** @import { Section, Song } from "../sequencer.js" */

/** @type {Section} Bells, over octaves in the bass. */
const THEME = {
  beats: 32,
  tracks: [
    {
      instrument: bell,
      gain: 0.34,
      ring: 0.9,
      notes: `A5 . . D6 . . A5 . | B5 . A5 . F#5 . E5 . | F#5 . . B5 . . F#5 . | A5 . F#5 . E5 . D5 . |
        D5 . E5 . B5 . . A5 | B5 . D6 . E6 . D6 . | E6 . . D6 . B5 A5 . | E5 . F#5 . A5 . . .`,
    },
    { instrument: zither, gain: 0.22, ring: 0.22, stepsPerBeat: 4, notes: "D4 A4 D5 A4" },
    {
      instrument: pad,
      gain: 0.08,
      stepsPerBeat: 0.125,
      notes: "A3+D4+F#4 B3+D4+F#4 B3+D4+G4 A3+D4+E4",
    },
    {
      instrument: bass,
      gain: 0.38,
      stepsPerBeat: 1,
      notes:
        "D2 D3 D2 D3 D2 D3 D2 A2 | B1 B2 B1 B2 B1 B2 B1 F#2 | G2 G3 G2 G3 G2 G3 G2 D3 | A2 A3 A2 A3 A2 A3 A2 E3",
    },
    { instrument: drum, gain: 0.27, ring: 0.2, stepsPerBeat: 1, notes: "A1" },
    { instrument: hiss, gain: 0.15, ring: 0.09, notes: ". D8" },
  ],
};

const ORBIT_CHORDS = "B3+D4+F#4 B3+D4+G4 A3+D4+F#4 A3+E4+A4 B3+D4+F#4 B3+D4+G4 B3+E4+G4 A3+E4+A4";

/** @type {Section} A square wave sings long notes over chords off the beat. */
const ORBIT = {
  beats: 32,
  tracks: [
    {
      instrument: chip,
      gain: 0.3,
      notes: `F#5 - - - - - E5 F#5 | B5 - - - A5 - B5 - | A5 - - F#5 - - D5 - | E5 - - - - - . . |
        F#5 - - - - - A5 B5 | D6 - - - B5 - D6 - | E6 - - D6 - - B5 - | A5 - - - - - . .`,
    },
    {
      instrument: synth,
      gain: 0.15,
      ring: 0.22,
      notes: figure(ORBIT_CHORDS, ". 0+1+2 . 0+1+2 . 0+1+2 . 0+2"),
    },
    {
      instrument: bass,
      gain: 0.42,
      notes: figure("B2+F#2 G2+D3 D3+A2 A2+E3 B2+F#2 G2+D3 E2+B2 A2+E3", "0 - . 0 - . 1 0"),
    },
    { instrument: drum, gain: 0.27, ring: 0.2, stepsPerBeat: 1, notes: "A1" },
    { instrument: snare, gain: 0.14, ring: 0.14, stepsPerBeat: 1, notes: ". D3" },
  ],
};

/** @type {Section} Weightless: no drums, and a far signal with its echo. */
const BREAKDOWN = {
  beats: 16,
  tracks: [
    { instrument: pad, gain: 0.1, stepsPerBeat: 0.125, notes: "G3+D4+A4+B4 F#3+D4+E4+B4" },
    {
      instrument: glass,
      gain: 0.3,
      ring: 1.4,
      notes: "B5 . . F#6 . . . . | E6 . . . . . . . | D6 . . A6 . . . . | F#6 . . . . . . .",
    },
    {
      instrument: glass,
      gain: 0.12,
      ring: 1.4,
      notes: ". . B5 . . F#6 . . | . . E6 . . . . . | . . D6 . . A6 . . | . . F#6 . . . . .",
    },
    { instrument: bass, gain: 0.26, stepsPerBeat: 0.125, notes: "G2 B2" },
  ],
};

/** @type {Section} A climbing arpeggio, and the drums come back. */
const COUNTDOWN = {
  beats: 16,
  tracks: [
    {
      instrument: synth,
      gain: 0.38,
      ring: 0.18,
      stepsPerBeat: 4,
      swellFrom: 0.45,
      notes: figure("E4+B4+E5 F#4+A4+F#5 B4+D5+B5 A4+E5+A5", "0 1 2 0 1 2 0 1 2 0 1 2 0 1 2 1"),
    },
    {
      instrument: pad,
      gain: 0.07,
      stepsPerBeat: 0.25,
      notes: "B3+E4+G4 A3+D4+F#4 B3+D4+G4 A3+D4+E4",
    },
    { instrument: bass, gain: 0.38, notes: figure("E2+E3 F#2+F#3 G2+G3 A2+A3", "0 0 0 0 0 0 0 1") },
    { instrument: drum, gain: 0.27, ring: 0.2, stepsPerBeat: 1, swellFrom: 0.4, notes: "A1" },
    {
      instrument: snare,
      gain: 0.2,
      ring: 0.12,
      swellFrom: 0.3,
      notes: ". . . . . . . . | . . . . . . . . | . . D3 . . . D3 . | D3 . D3 . D3 D3 D3 D3",
    },
  ],
};

const FLIGHT_CHORDS = "D5+F#5+A5 E5+A5+B5 D5+F#5+B5 D5+A5+B5 D5+F#5+A5 E5+A5+B5 D5+A5+B5 D5+E5+A5";

/** @type {Section} Horns take off, under twinkling bells. */
const FLIGHT = {
  beats: 32,
  tracks: [
    {
      instrument: horn,
      gain: 0.38,
      notes: `D5 - - A4 D5 E5 F#5 - | E5 - - A4 E5 F#5 A5 - | B5 - A5 F#5 - D5 F#5 - | E5 - D5 B4 - - . . |
        D5 - - F#5 A5 B5 D6 - | B5 - A5 - E5 - A5 - | B5 - A5 B5 - D6 B5 - | A5 - - - - - . .`,
    },
    {
      instrument: bell,
      gain: 0.09,
      ring: 0.25,
      stepsPerBeat: 4,
      notes: figure(FLIGHT_CHORDS, "0 1 2 1 0 1 2 1 0 1 2 1 2 1 0 1"),
    },
    {
      instrument: pad,
      gain: 0.06,
      stepsPerBeat: 0.25,
      notes: "A3+F#4 A3+E4 B3+F#4 B3+G4 | A3+F#4 A3+E4 B3+G4 A3+E4",
    },
    {
      instrument: bass,
      gain: 0.42,
      notes: figure("D2+D3 A2+A3 B1+B2 G2+G3 D2+D3 A2+A3 G2+G3 A2+A3", "0 1 0 1 0 1 0 1"),
    },
    { instrument: drum, gain: 0.27, ring: 0.2, stepsPerBeat: 1, notes: "A1" },
    { instrument: snare, gain: 0.14, ring: 0.14, stepsPerBeat: 1, notes: ". D3" },
    { instrument: cymbal, gain: 0.2, ring: 1.5, stepsPerBeat: 0.0625, notes: "D6 ." },
    { instrument: hiss, gain: 0.13, ring: 0.09, notes: ". D8" },
  ],
};

/** @type {Section} The square wave and the bells call to each other at half speed. */
const DOCKING = {
  beats: 16,
  tracks: [
    {
      instrument: chip,
      gain: 0.26,
      notes: "D6 B5 A5 B5 - - . . | . . . . . . . . | B5 A5 F#5 E5 - - . . | . . . . . . . .",
    },
    {
      instrument: bell,
      gain: 0.32,
      ring: 0.9,
      notes: ". . . . . . . . | A5 F#5 E5 F#5 . . . . | . . . . . . . . | E5 . . . A4 . . .",
    },
    {
      instrument: zither,
      gain: 0.2,
      ring: 0.22,
      stepsPerBeat: 4,
      swellFrom: 0.4,
      notes: "D4 A4 D5 A4",
    },
    {
      instrument: pad,
      gain: 0.08,
      stepsPerBeat: 0.25,
      notes: "B3+D4+G4 A3+D4+F#4 B3+E4+G4 A3+D4+E4",
    },
    { instrument: bass, gain: 0.38, stepsPerBeat: 0.5, notes: "G2 G3 | F#2 F#3 | E2 E3 | A2 A2" },
    {
      instrument: drum,
      gain: 0.27,
      ring: 0.2,
      stepsPerBeat: 1,
      notes: "A1 . A1 . | A1 . A1 . | A1 . A1 . | A1 . A1 A1",
    },
  ],
};

/** @type {Song} */
export const STAR_PORT = {
  bpm: 126,
  sections: [THEME, ORBIT, BREAKDOWN, COUNTDOWN, FLIGHT, DOCKING],
};

/** @type {Section} A sequencer's stutter, and an alarm in Morse. */
export const STAR_PORT_MISSION = {
  beats: 8,
  tracks: [
    {
      instrument: synth,
      gain: 0.55,
      ring: 0.13,
      stepsPerBeat: 4,
      notes: "A3 A3 A4 A3 . A3 E4 A3 A3 A4 . A3 D4 A3 E4 A4",
    },
    {
      instrument: chip,
      gain: 0.2,
      stepsPerBeat: 4,
      notes: "E6 . E6 . . . . . . . . . . . . . | E6 . E6 . E6 . . . . . . . D6 - E6 -",
    },
    { instrument: hiss, gain: 0.18, ring: 0.03, stepsPerBeat: 4, notes: ". . A7 A7" },
  ],
};
