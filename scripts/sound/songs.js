// The music: the songs, and the layers that join a pinball table's song.

import { drum, hiss, zither } from "./instruments.js";
import { countBeats } from "./sequencer.js";
import { BRICKS } from "./songs/bricks.js";
import { LANTERN_NIGHT, LANTERN_NIGHT_MISSION } from "./songs/lantern-night.js";
import { MONKEY_PEAK, MONKEY_PEAK_LIFT, MONKEY_PEAK_MISSION } from "./songs/monkey-peak.js";
import { PEGS } from "./songs/pegs.js";
import { STAR_PORT, STAR_PORT_MISSION } from "./songs/star-port.js";
import { TEMPLE_FAIR, TEMPLE_FAIR_BOSS, TEMPLE_FAIR_LIFT } from "./songs/temple-fair.js";
import { THUNDER_DRUM, THUNDER_DRUM_LIFT, THUNDER_DRUM_MISSION } from "./songs/thunder-drum.js";
import { TIDE_PALACE, TIDE_PALACE_MISSION } from "./songs/tide-palace.js";
import { TIN_ROBOT, TIN_ROBOT_LIFT, TIN_ROBOT_MISSION } from "./songs/tin-robot.js";
import { VOLLEY, VOLLEY_BOSS } from "./songs/volley.js";

/** @import { Section, Song } from "./sequencer.js" */

/** @type {Record<string, Song>} */
export const SONGS = {
  "lantern-night": LANTERN_NIGHT,
  "tide-palace": TIDE_PALACE,
  "star-port": STAR_PORT,
  "temple-fair": TEMPLE_FAIR,
  "monkey-peak": MONKEY_PEAK,
  "thunder-drum": THUNDER_DRUM,
  "tin-robot": TIN_ROBOT,
  pegs: PEGS,
  bricks: BRICKS,
  volley: VOLLEY,
};

/** @type {Section} What joins in a multiball: drums, and a run on notes that suit every chord. */
const LIFT = {
  beats: 8,
  tracks: [
    {
      instrument: drum,
      gain: 0.4,
      ring: 0.18,
      stepsPerBeat: 4,
      notes: "D2 . . D2 A2 . D2 . D2 . D2 . A2 . A2 A2",
    },
    { instrument: hiss, gain: 0.3, ring: 0.05, stepsPerBeat: 4, notes: "A7 D8 D8 D8" },
    { instrument: zither, gain: 0.3, ring: 0.2, stepsPerBeat: 4, notes: "D5 A5 D6 A5 E6 A5 D6 A5" },
  ],
};

/** @type {(table: string, kind: string, section: Section) => [string, Song]} */
function layer(table, kind, section) {
  const song = SONGS[table];
  if (countBeats(song.sections) % section.beats)
    throw new Error(`The ${kind} layer's ${section.beats} beats do not divide ${table}'s`);
  return [`${table}-${kind}`, { ...song, sections: [section] }];
}

export const LAYERS = Object.fromEntries([
  ...Object.entries({
    "lantern-night": LANTERN_NIGHT_MISSION,
    "tide-palace": TIDE_PALACE_MISSION,
    "star-port": STAR_PORT_MISSION,
  }).flatMap(([table, mission]) => [layer(table, "lift", LIFT), layer(table, "chase", mission)]),
  layer("temple-fair", "lift", TEMPLE_FAIR_LIFT),
  layer("temple-fair", "chase", TEMPLE_FAIR_BOSS),
  layer("monkey-peak", "lift", MONKEY_PEAK_LIFT),
  layer("monkey-peak", "chase", MONKEY_PEAK_MISSION),
  layer("thunder-drum", "lift", THUNDER_DRUM_LIFT),
  layer("thunder-drum", "chase", THUNDER_DRUM_MISSION),
  layer("tin-robot", "lift", TIN_ROBOT_LIFT),
  layer("tin-robot", "chase", TIN_ROBOT_MISSION),
  layer("volley", "chase", VOLLEY_BOSS),
]);
