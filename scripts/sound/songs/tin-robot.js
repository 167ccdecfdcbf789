// Tin Robot's song: lounge funk in E Dorian, from a radio in the arcade.

import {
  bass,
  drum,
  electricPiano,
  flute,
  hiss,
  horn,
  pad,
  snare,
  synth,
  vibraphone,
  wah,
  woodBlock,
} from "../instruments.js";
import { accompany } from "../sequencer.js";
import { radio } from "../signal.js";

/** @import { Section, Song, Track } from "../sequencer.js" */

/** Em9, A13, Dmaj9, Gmaj9, F#m7 and Bm9, which leave their roots to the bass. */
const CHORDS = {
  E: "G3+B3+D4+F#4",
  A: "G3+B3+C#4+F#4",
  D: "F#3+A3+C#4+E4",
  G: "F#3+A3+B3+D4",
  F: "F#3+A3+C#4+E4",
  B: "A3+C#4+D4+F#4",
};

/** Each chord's root, fifth, sixth or seventh, and octave. */
const ROOTS = {
  E: "E2+B2+D3+E3",
  A: "A2+E3+G3+A3",
  D: "D2+A2+B2+D3",
  G: "G2+D3+E3+G3",
  F: "F#2+C#3+E3+F#3",
  B: "B1+F#2+A2+B2",
};

/** @type {(tracks: Track[]) => Track[]} Four steps to a beat, unless a track says otherwise. */
const sixteenths = (tracks) => tracks.map((track) => ({ stepsPerBeat: 4, ...track }));

/** @type {Track[]} */
const KIT = [
  {
    instrument: drum,
    gain: 0.3,
    ring: 0.16,
    notes: "B1 . . . . . . B1 . . B1 . . . . . | B1 . . B1 . . . . B1 . B1 . . . . .",
  },
  { instrument: snare, gain: 0.2, ring: 0.14, stepsPerBeat: 1, notes: ". E3" },
  { instrument: snare, gain: 0.07, ring: 0.07, notes: ". . . . . . . . . E3 . . . . . E3" },
  { instrument: hiss, gain: 0.2, ring: 0.06, notes: "D8 . D8 D8 D8 . D8 ." },
];

/** @type {(bars: string) => Track[]} */
const groove = (bars) => [
  {
    instrument: electricPiano,
    gain: 0.085,
    notes: accompany(CHORDS, bars, "0+1+2+3 - - - . . 0+1+2+3 . . 1+2+3 - - . . 0 ."),
  },
  {
    instrument: bass,
    gain: 0.46,
    notes: accompany(ROOTS, bars, "0 - - 0 . . 3 . . 2 1 - . 1 2 1"),
  },
  ...KIT,
];

/** @type {(bars: string) => Track} */
const guitar = (bars) => ({
  instrument: wah,
  gain: 0.1,
  ring: 0.13,
  notes: accompany(CHORDS, bars, ". . 2+3 . . 2+3 . . . . 2+3 2+3 . . 2+3 ."),
});

const THEME_BARS = "EAEAGFEA";
const TUNE = `. . B4 D5 F#5 - - E5 - - . . G5 - F#5 E5 | F#5 - - C#5 - - - - . . . . . . . . |
  . . B4 D5 F#5 - - E5 - - . . G5 - A5 B5 | A5 - - F#5 - - E5 - - - - - . . . . |
  . . B5 - A5 - F#5 A5 - - D5 - - - E5 F#5 | A5 - - E5 - - C#5 - - - . . C#5 - D5 E5 |
  F#5 - - D5 - - B4 - . . G4 B4 D5 - F#5 E5 | - - - - - - - - . . . . . . . .`;

/** @type {Section} The vibraphone has the tune. */
const THEME = {
  beats: 32,
  tracks: sixteenths([{ instrument: vibraphone, gain: 0.3, notes: TUNE }, ...groove(THEME_BARS)]),
};

const LOUNGE_BARS = "GADBGFEA";

/** @type {Section} A flute and strings drift over a bossa nova. */
const LOUNGE = {
  beats: 32,
  tracks: sixteenths([
    {
      instrument: flute,
      gain: 0.2,
      stepsPerBeat: 2,
      notes: `F#5 - - G5 A5 - D6 - | C#6 - - B5 - - . G5 | A5 - - F#5 E5 - F#5 A5 | F#5 - - - - . D5 E5 |
        F#5 - - A5 B5 - D6 - | E6 - - C#6 - A5 - . | B5 - G5 F#5 - D5 - B4 | C#5 - E5 - - - . .`,
    },
    {
      instrument: pad,
      gain: 0.035,
      stepsPerBeat: 0.25,
      notes: accompany(CHORDS, LOUNGE_BARS, "1+3"),
    },
    {
      instrument: electricPiano,
      gain: 0.11,
      ring: 0.5,
      notes: accompany(CHORDS, LOUNGE_BARS, "0 . 1 2+3 . . 1 . 0 . 2+3 . . 1 2 ."),
    },
    {
      instrument: bass,
      gain: 0.38,
      stepsPerBeat: 2,
      notes: accompany(ROOTS, LOUNGE_BARS, "0 - - 1 1 - - 0"),
    },
    {
      instrument: woodBlock,
      gain: 0.12,
      ring: 0.06,
      notes: "A5 . . A5 . . A5 . . . A5 . . A5 . .",
    },
    { instrument: hiss, gain: 0.13, ring: 0.07, notes: "D8 A7" },
  ]),
};

/** @type {Section} The bass takes a solo, and the horns answer. */
const BREAK = {
  beats: 16,
  tracks: sixteenths([
    {
      instrument: bass,
      gain: 0.6,
      notes: `E2 - . E3 . D3 E3 . G3 - E3 D3 B2 - . . | A2 - . A3 . G3 E3 . . . . . . . . . |
        E2 - . E3 . D3 E3 . B3 - A3 G3 E3 - D3 . | B2 - . B2 D3 - F#3 . A3 - F#3 D3 B2 A2 G2 F#2`,
    },
    {
      instrument: horn,
      gain: 0.2,
      notes: `. . . . . . . . . . . . . . G4+D5 . | . . . . . . . . G4+C#5 . . G4+E5 - . G4+C#5 . |
        . . . . . . . . . . . . . . G4+D5 . | A4+F#5 - - - - - . . . . . . . . . .`,
    },
    guitar("EAEB"),
    ...KIT,
  ]),
};

/** @type {Section} The tune again, with a guitar, and horns in its gaps. */
const REPRISE = {
  beats: 32,
  tracks: sixteenths([
    ...THEME.tracks,
    guitar(THEME_BARS),
    {
      instrument: horn,
      gain: 0.15,
      notes: `. . . . . . . . . . . . . . . . | . . . . . . . . E4+A4 . G4+B4 G4+C#5 - . E4+A4 . |
        . . . . . . . . . . . . . . . . | . . . . . . . . . . . G4+C#5 - . G4+B4 . |
        D4+B4 - - - - - - - - - - - . . . . | C#4+A4 - - - - - - - - - - - . . . . |
        B3+G4 - - - - - - - - - - - . . . . | . . . . . . G4+C#5 . G4+B4 . E4+A4 D4+G4 - . C#4+F#4 .`,
    },
  ]),
};

/** @type {Song} */
export const TIN_ROBOT = {
  bpm: 104,
  swing: 0.2,
  filter: radio,
  sections: [THEME, LOUNGE, BREAK, REPRISE],
};

/** @type {Section} During a mission: a car chase on a clavinet and bongos. */
export const TIN_ROBOT_MISSION = {
  beats: 8,
  tracks: sixteenths([
    {
      instrument: synth,
      gain: 0.5,
      ring: 0.13,
      notes: `E3 . E4 E3 . D4 E4 . B3 . B3 D4 . B3 A3 B3 |
        E3 . E4 E3 . D4 E4 . A4 . F#4 E4 . D4 B3 D4`,
    },
    {
      instrument: drum,
      gain: 0.2,
      ring: 0.09,
      notes: "A3 . E4 E4 . E4 A3 . E4 . A3 E4 . E4 E4 A3",
    },
    { instrument: hiss, gain: 0.12, ring: 0.04, notes: "A7 D8" },
  ]),
};

/** @type {Section} With many balls in play: a disco beat, a cowbell and a high piano. */
export const TIN_ROBOT_LIFT = {
  beats: 4,
  tracks: sixteenths([
    {
      instrument: electricPiano,
      gain: 0.24,
      ring: 0.08,
      notes: "B5 E6 . B5 E6 . F#6 E6 . B5 A5 B5 . E6 A6 F#6",
    },
    { instrument: drum, gain: 0.4, ring: 0.16, stepsPerBeat: 1, notes: "E2" },
    { instrument: hiss, gain: 0.3, ring: 0.2, stepsPerBeat: 2, notes: ". D8" },
    { instrument: woodBlock, gain: 0.2, ring: 0.12, notes: "E5+B5 . . E5+B5 . . E5+B5 ." },
  ]),
};
