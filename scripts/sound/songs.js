// The music, as scores.

import { bass, drum, flute, pad, woodBlock, zither } from "./instruments.js";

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
};
