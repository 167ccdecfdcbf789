// Each table's own versions of the mechanisms' sounds. Lantern Night uses the plain ones.

import { DEEP_EFFECTS, EFFECTS, LEAN_EFFECTS } from "./effects.js";
import {
  barrelDrum,
  bigGong,
  bubble,
  chant,
  chimeBar,
  chimeUnit,
  chip,
  clapperDrum,
  drum,
  flute,
  fuzz,
  glass,
  gong,
  greatDrum,
  growl,
  handCymbals,
  hiss,
  marimba,
  operaFiddle,
  relay,
  servo,
  shell,
  slide,
  smallGong,
  solenoid,
  synth,
  thunder,
  tin,
  twang,
  whoosh,
  woodBlock,
  zap,
} from "./instruments.js";
import { MOMENTS } from "./moments.js";
import { run } from "./sequencer.js";
import { mix, pitch, reverb } from "./signal.js";

/** @typedef {Record<string, Record<string, () => import("./signal.js").Signal>>} Tables */

/** @type {Tables} */
const TABLES = {
  // Water, shells and bubbles.
  "tide-palace": {
    flipper: () =>
      mix(
        [bubble(pitch("D4"), 0.13)],
        [shell(pitch("A4"), 0.04), 0.35],
        [whoosh(1900, 700, 0.1), 0.6],
        [bubble(pitch("A4"), 0.07), 0.5, 0.04],
      ),
    bumper: () =>
      mix(
        [bubble(pitch("D5"), 0.42)],
        [bubble(pitch("D4"), 0.25), 0.8],
        [hiss(1400, 0.06), 0.4],
        [run(bubble, "A5 D6", 0.07, 0.1), 0.3, 0.09],
      ),
    slingshot: () =>
      mix(
        [bubble(pitch("A3"), 0.12)],
        [whoosh(3600, 1100, 0.13), 1.3],
        [run(bubble, "E5 B5 F#5", 0.025, 0.07), 0.5],
      ),
    target: () => mix([run(shell, "A5 D6", 0.035, 0.09), 0.6], [bubble(pitch("A4"), 0.15), 0.8]),
    spinner: () => mix([bubble(pitch("A6"), 0.05)], [shell(pitch("D7"), 0.015), 0.3]),
    rollover: () =>
      reverb(mix([bubble(pitch("D5"), 0.3)], [glass(pitch("D6"), 0.45), 0.35, 0.04]), 0.35, 0.15),
    saucer: () =>
      reverb(
        mix(
          [run(bubble, "D5 A4 F#4 D4", 0.09, 0.3)],
          [whoosh(1500, 250, 0.7), 0.5],
          [glass(pitch("D4"), 0.85), 0.7, 0.27],
        ),
        0.35,
        0.2,
      ),
    launch: () =>
      mix(
        [bubble(pitch("D3"), 0.2)],
        [whoosh(350, 1900, 0.5), 1.1],
        [run(bubble, "D4 A4 F#4 D5 B4 F#5 E5 B5 D6", 0.045, 0.1), 0.45, 0.02],
      ),
    // The Dragon King snorts under water.
    toy: () =>
      mix(
        [growl(pitch("D3"), 0.3), 0.7],
        [bubble(pitch("D3"), 0.2)],
        [shell(pitch("A5"), 0.08), 0.5],
        [run(bubble, "A4 D5 F#5 B5", 0.05, 0.1), 0.45, 0.1],
      ),
    // He roars, dives with a splash, and sinks.
    beaten: () =>
      mix(
        [growl(pitch("B2"), 0.6), 0.9],
        [whoosh(3600, 500, 0.6), 1.1, 0.42],
        [run(bubble, "D6 B5 A5 F#5 E5 D5 B4 A4 F#4 D4", 0.06, 0.14), 0.5, 0.5],
        [gong(pitch("B2"), 0.8), 0.45, 0.48],
      ),
  },
  // Zaps and servos.
  "star-port": {
    flipper: () =>
      mix(
        [servo(pitch("A3"), pitch("A4"), 0.09), 0.7],
        [zap(900, pitch("D3"), 0.13)],
        [hiss(4500, 0.015), 0.4],
      ),
    bumper: () => mix([zap(3500, pitch("D5"), 0.42)], [zap(1200, pitch("D3"), 0.2), 0.7]),
    slingshot: () => mix([zap(4200, pitch("A3"), 0.14)], [zap(3000, pitch("E4"), 0.09), 0.6, 0.04]),
    target: () => mix([run(chip, "A5 D6", 0.06, 0.07), 0.7], [zap(700, pitch("D3"), 0.08), 0.5]),
    spinner: () => zap(pitch("A7"), pitch("A6"), 0.05),
    rollover: () =>
      reverb(
        mix(
          [synth(pitch("D5"), 0.2)],
          [synth(pitch("D6"), 0.16), 0.4, 0.14],
          [synth(pitch("D6"), 0.16), 0.15, 0.3],
        ),
        0.2,
        0.15,
      ),
    saucer: () =>
      reverb(
        mix(
          [servo(pitch("D5"), pitch("D4"), 0.4), 0.8],
          [zap(1500, pitch("D3"), 0.3), 0.7],
          [drum(pitch("A2"), 0.15), 0.6, 0.38],
          [run(synth, "D4+A4", 0.1, 0.7), 0.5, 0.38],
          [run(chip, "A5 . A5", 0.06), 0.25, 0.55],
        ),
        0.2,
        0.2,
      ),
    launch: () =>
      mix(
        [zap(1600, pitch("A2"), 0.2)],
        [servo(pitch("D3"), pitch("D6"), 0.42), 0.55],
        [zap(pitch("D4"), pitch("D6"), 0.4), 0.4, 0.1],
      ),
    // The mothership's hull rings, and its shield flickers.
    toy: () =>
      mix(
        [zap(2600, pitch("A2"), 0.25)],
        [tin(pitch("A3"), 0.35), 0.4],
        [run(chip, "B5 F#5 B5 F#5", 0.045), 0.25, 0.08],
      ),
    // Its alarm sounds, its engines run down, and it blows up.
    beaten: () =>
      mix(
        [run(chip, "D6 A5 B5 F#5 A5 E5 F#5 D5", 0.06), 0.3],
        [servo(pitch("A5"), pitch("A2"), 0.6), 0.55],
        [zap(4000, pitch("D2"), 0.5), 0.8, 0.55],
        [thunder(3200, 0.75), 1, 0.55],
      ),
  },
  // An opera band's clappers and gongs, and a whirling staff.
  "monkey-peak": {
    flipper: () =>
      mix(
        [clapperDrum(pitch("D5"), 0.07), 0.7],
        [drum(pitch("D3"), 0.11)],
        [whoosh(900, 2800, 0.1), 0.7],
      ),
    bumper: () => mix([smallGong(pitch("D5"), 0.4), 0.7], [barrelDrum(pitch("D3"), 0.16), 0.8]),
    slingshot: () =>
      mix(
        [twang(pitch("A3"), pitch("A4"), 0.16)],
        [handCymbals(pitch("A6"), 0.1), 0.5],
        [drum(190, 0.08), 0.6],
      ),
    target: () =>
      mix([run(clapperDrum, "A5 D6", 0.045, 0.08), 0.7], [marimba(pitch("D5"), 0.15), 0.8]),
    spinner: () => clapperDrum(pitch("E6"), 0.045),
    rollover: () => reverb(run(flute, "A5 D6 -", 0.06), 0.25, 0.15),
    saucer: () =>
      mix(
        [run(clapperDrum, "B5 B5 D6", 0.06, 0.07), 0.7],
        [bigGong(pitch("D4"), 0.8), 0.7, 0.2],
        [handCymbals(pitch("A6"), 0.3), 0.5, 0.2],
        [smallGong(pitch("A5"), 0.4), 0.35, 0.48],
      ),
    launch: () =>
      mix(
        [barrelDrum(pitch("A2"), 0.15), 0.8],
        [slide(pitch("D5"), pitch("A6"), 0.42), 0.5],
        [whoosh(700, 4200, 0.45), 0.7],
      ),
    // The staff rings on the giant's armour, and he grunts.
    toy: () =>
      mix(
        [tin(pitch("A4"), 0.25), 0.5],
        [barrelDrum(pitch("A2"), 0.18), 0.8],
        [chant(pitch("A2"), 0.16), 0.6, 0.06],
      ),
    // He totters and falls, and the monkey laughs.
    beaten: () =>
      mix(
        [run(chant, "D3 B2 F#2", 0.15, 0.1), 0.6],
        [run(clapperDrum, "B5 . . B5 . B5 B5 B5", 0.055, 0.06), 0.5],
        [greatDrum(pitch("D2"), 0.4), 0.8, 0.48],
        [bigGong(pitch("D3"), 0.85), 0.55, 0.48],
        [run(operaFiddle, "F#6 E6 D6 B5 D6", 0.09, 0.05), 0.45, 0.75],
      ),
  },
  // Great drums, sparks and thunder.
  "thunder-drum": {
    flipper: () =>
      mix(
        [greatDrum(pitch("A2"), 0.14)],
        [woodBlock(pitch("F#4"), 0.1), 1.3],
        [hiss(3800, 0.02), 0.5],
      ),
    bumper: () =>
      mix(
        [greatDrum(pitch("D3"), 0.36)],
        [barrelDrum(pitch("D4"), 0.3), 0.9],
        [thunder(3600, 0.3), 0.9],
      ),
    slingshot: () =>
      mix([thunder(6000, 0.15)], [zap(3600, pitch("F#3"), 0.12), 0.5], [hiss(4400, 0.04), 0.6]),
    target: () => mix([run(barrelDrum, "F#3 B3", 0.04, 0.11)], [woodBlock(pitch("B5"), 0.06), 0.5]),
    spinner: () => mix([barrelDrum(pitch("B4"), 0.05)], [hiss(5200, 0.02), 0.6]),
    rollover: () => mix([zap(pitch("D7"), pitch("D5"), 0.35)], [hiss(4600, 0.25), 0.3]),
    saucer: () =>
      mix(
        [run(greatDrum, "B2 F#2 B1", 0.09, 0.3), 0.7],
        [thunder(1500, 0.85), 0.9, 0.18],
        [gong(pitch("B3"), 0.7), 0.3, 0.18],
      ),
    launch: () =>
      mix(
        [greatDrum(pitch("D2"), 0.25), 0.8],
        [thunder(5000, 0.4), 0.7],
        [whoosh(300, 3600, 0.5), 0.9],
      ),
    // The Duke's own drum is struck, and throws a spark.
    toy: () =>
      mix(
        [greatDrum(pitch("F#2"), 0.3), 0.8],
        [fuzz(pitch("F#3"), 0.14), 0.5],
        [thunder(5000, 0.36), 0.7],
      ),
    // His drums tumble away under one last thunderclap.
    beaten: () =>
      mix(
        [run(fuzz, "B3 A3 F#3 E3 B2 - - -", 0.09), 0.4],
        [run(barrelDrum, "B3 A3 F#3 E3 D3 B2", 0.06, 0.14), 0.6],
        [greatDrum(pitch("B1"), 0.5), 0.8, 0.4],
        [thunder(5500, 0.95), 1.2, 0.4],
      ),
  },
};

/** The coil that raps on the cabinet when a player wins something. */
const knocker = () => mix([solenoid(pitch("A2"), 0.14)], [woodBlock(520, 0.07), 0.9]);

/** @type {Tables} Tables with so many voices that they are encoded with fewer bits. */
const LEAN_TABLES = {
  // Relays, solenoids, chime bars and clockwork.
  "tin-robot": {
    flipper: () => mix([relay(1100, 0.025), 0.5], [solenoid(115, 0.13), 1, 0.008]),
    bumper: () =>
      mix(
        [solenoid(140, 0.14)],
        [tin(pitch("D4"), 0.12), 0.35],
        [chimeUnit(pitch("A5"), 0.36), 0.6, 0.02],
      ),
    slingshot: () =>
      mix([solenoid(185, 0.1)], [twang(260, 196, 0.12), 0.4], [relay(1500, 0.03), 0.5, 0.05]),
    target: () =>
      mix(
        [tin(pitch("A4"), 0.08), 0.5],
        [solenoid(210, 0.07), 0.8],
        [relay(1250, 0.04), 0.7, 0.06],
      ),
    spinner: () => relay(pitch("A6"), 0.035),
    rollover: () => mix([relay(1700, 0.025), 0.5], [chimeUnit(pitch("D5"), 0.42), 1, 0.015]),
    // The ball settles, and the score motor turns through its five steps.
    saucer: () =>
      mix(
        [run(tin, "D4 . D4 D4", 0.035, 0.08), 0.5],
        [solenoid(100, 0.15)],
        [servo(120, 116, 0.55), 0.12, 0.15],
        [run(chimeUnit, "D5 D5 D5 D5 D5", 0.11, 0.26), 0.55, 0.18],
      ),
    launch: () =>
      mix(
        [solenoid(95, 0.14)],
        [twang(pitch("A2"), pitch("D3"), 0.35), 0.6],
        [tin(pitch("E4"), 0.2), 0.3],
        [whoosh(400, 1300, 0.4), 0.4],
      ),
    // A dent in a tin chest, and a few clicks of clockwork.
    toy: () =>
      mix(
        [tin(pitch("D4"), 0.3)],
        [drum(160, 0.1), 0.7],
        [run(relay, "A5 B5 A5 B5", 0.05, 0.03), 0.6, 0.12],
      ),
    // The spring lets go, the clockwork runs down, and the robot falls over.
    beaten: () =>
      mix(
        [twang(pitch("A4"), pitch("D3"), 0.45), 0.8],
        [servo(pitch("A4"), pitch("A2"), 0.7), 0.35],
        [run(relay, "D6 D6 B5 B5 . A5 . A5 . . F#5 . . . E5", 0.045, 0.04), 0.7],
        [solenoid(90, 0.2), 0.7, 0.78],
        [run(tin, "D4 . A4 E4 B4", 0.06, 0.22), 0.5, 0.78],
      ),
    jackpot: () =>
      mix(
        [run(chimeBar, "D5 A5 D6 D5 A5 D6 A5 D6", 0.085, 0.35), 0.7],
        [run(chimeBar, "D5+A5+D6", 0.1, 0.7), 0.5, 0.76],
        [knocker()],
        [knocker(), 0.8, 0.76],
        [knocker(), 1, 0.95],
        [knocker(), 1, 1.14],
      ),
    mission: () => mix([knocker(), 0.6], [run(chimeBar, "D5 . D5 A5", 0.09, 0.5), 0.8, 0.06]),
    complete: () =>
      mix([run(chimeBar, "D5 F#5 A5 D6 . A5 D6", 0.085, 0.55), 0.8], [knocker(), 0.8, 0.51]),
    extra_ball: () =>
      mix([knocker()], [run(chimeBar, "D6 . A5 B5 . F#5 A5 . D6", 0.085, 0.42), 0.8, 0.16]),
  },
};

const PLAIN = { ...EFFECTS, ...DEEP_EFFECTS, ...LEAN_EFFECTS, ...MOMENTS };

/** Named `<table>-<sound>`, and each as loud as the plain one.
 * @type {(tables: Tables) => import("./effects.js").Effects} */
const voices = (tables) =>
  Object.fromEntries(
    Object.entries(tables).flatMap(([table, sounds]) =>
      Object.entries(sounds).map(([name, make]) => [`${table}-${name}`, [PLAIN[name][0], make]]),
    ),
  );

export const VOICES = voices(TABLES);
export const LEAN_VOICES = voices(LEAN_TABLES);
