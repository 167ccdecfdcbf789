// The music, as scores.

import { bass, bell, drum, flute, hiss, pad, woodBlock, zither } from "./instruments.js";

/** @type {Record<string, import("./sequencer.js").Song>} */
export const SONGS = {
  "lantern-night": {
    bpm: 112,
    beats: 64,
    tracks: [
      {
        instrument: flute,
        gain: 0.34,
        notes: `F#5 - - A5 B5 - A5 - | F#5 - E5 D5 B4 - - . | D5 - - E5 B5 - A5 F#5 | E5 - - - - - . . |
          F#5 - - A5 B5 - D6 - | B5 - A5 F#5 D5 - - . | B4 - D5 E5 F#5 - E5 - | D5 - - - - - . . |
          B5 - - A5 B5 - D6 - | E6 - D6 B5 A5 - - . | A5 - - F#5 A5 - B5 A5 | F#5 - - - - - . . |
          B4 D5 E5 - D5 E5 F#5 - | A5 - B5 A5 F#5 - E5 - | D5 - B4 - E5 - F#5 E5 | E5 - - - A4 - . .`,
      },
      {
        instrument: zither,
        gain: 0.4,
        ring: 1.1,
        notes: `D4 A4 D5 A4 F#4 A4 E5 A4 | B3 F#4 B4 F#4 D4 F#4 A4 F#4 | G3 D4 B4 D4 A4 D4 B4 D4 | A3 E4 A4 E4 B4 A4 E5 A4 |
          D4 A4 D5 A4 F#4 A4 E5 A4 | B3 F#4 B4 F#4 D4 F#4 A4 F#4 | G3 D4 B4 D4 A3 E4 A4 E4 | D4 A4 D5 E5 F#5 E5 D5 A4 |
          G3 D4 B4 D4 A4 D4 B4 D4 | A3 E4 A4 E4 B4 E4 A4 E4 | F#3 A3 F#4 A3 E4 A4 F#4 A3 | B3 F#4 B4 D5 E5 D5 B4 F#4 |
          G3 D4 B4 D4 A4 D4 B4 D4 | D4 A4 D5 A4 F#4 A4 D5 A4 | E4 B4 G4 B4 E4 B4 G4 B4 | A3 E4 A4 B4 D5 E5 F#5 A5`,
      },
      {
        instrument: pad,
        gain: 0.06,
        stepsPerBeat: 0.25,
        notes: `D4+F#4+A4 D4+F#4+B4 D4+G4+B4 E4+A4 | D4+F#4+A4 D4+F#4+B4 D4+B4 D4+F#4+A4 |
          D4+G4+B4 E4+A4 F#4+A4 D4+F#4+B4 | D4+G4+B4 D4+F#4+A4 E4+G4+B4 E4+A4`,
      },
      {
        instrument: bass,
        gain: 0.36,
        stepsPerBeat: 1,
        notes: `D3 - A2 D3 | B2 - F#2 B2 | G2 - D3 G2 | A2 - E3 A2 | D3 - A2 D3 | B2 - F#2 B2 | G2 - A2 - | D3 - - A2 |
          G2 - D3 G2 | A2 - E3 A2 | F#2 - A2 F#2 | B2 - F#2 B2 | G2 - D3 G2 | D3 - A2 D3 | E2 - B2 E2 | A2 - - A2`,
      },
      {
        instrument: drum,
        gain: 0.24,
        ring: 0.3,
        notes: "D2 . . D2 . . A2 . | D2 . . D2 . A2 A2 .",
      },
      { instrument: woodBlock, gain: 0.1, ring: 0.09, notes: ". . A5 . . . A5 D6" },
    ],
  },
  "tide-palace": {
    bpm: 100,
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
  },
  "star-port": {
    bpm: 126,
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
  },
  pegs: {
    bpm: 84,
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
  },
  bricks: {
    bpm: 128,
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
  },
};

/** What joins a table's music in a multiball: drums, and a run on notes that suit every chord. */
for (const name of ["lantern-night", "tide-palace", "star-port"]) {
  SONGS[`${name}-lift`] = {
    bpm: SONGS[name].bpm,
    beats: 8,
    isLift: true,
    tracks: [
      {
        instrument: drum,
        gain: 0.4,
        ring: 0.18,
        stepsPerBeat: 4,
        notes: "D2 . . D2 A2 . D2 . D2 . D2 . A2 . A2 A2",
      },
      { instrument: hiss, gain: 0.3, ring: 0.05, stepsPerBeat: 4, notes: "A7 D8 D8 D8" },
      {
        instrument: zither,
        gain: 0.3,
        ring: 0.2,
        stepsPerBeat: 4,
        notes: "D5 A5 D6 A5 E6 A5 D6 A5",
      },
    ],
  };
}
