// Plays a score, and folds it into a loop with no seam.

import { mix, pitch, RATE, reverb } from "./signal.js";

/** @import { Instrument } from "./instruments.js" */
/** @import { Layer, Signal } from "./signal.js" */

/** The loop goes on this long, in seconds, past each of its ends. A decoder that adds or trims
 * an mp3's padding then only shifts where the seam falls. */
export const MARGIN = 0.25;

/**
 * @typedef {object} Track
 * @property {Instrument} instrument
 * @property {number} gain
 * @property {string} notes One for each step: a pitch, pitches joined by +, - to hold or . to rest.
 *   Bar lines are ignored. A track that is shorter than its section repeats.
 * @property {number} [stepsPerBeat] 2 unless given.
 * @property {number} [ring] A fixed length for every note, in seconds.
 * @property {number} [swellFrom] The share of its gain that it starts the section with.
 *
 * @typedef {{ beats: number, tracks: Track[] }} Section
 *
 * @typedef {object} Song
 * @property {number} bpm
 * @property {Section[]} sections
 * @property {number} [swing] How late every second sixteenth note is, as a share of a step.
 * @property {(signal: Signal) => Signal} [filter] What the band is heard through, before the reverb.
 */

/** @param {string} notes */
const split = (notes) => notes.split(/[\s|]+/).filter(Boolean);

/** @param {Section[]} sections */
export const countBeats = (sections) => sections.reduce((sum, { beats }) => sum + beats, 0);

/** @param {Song} song */
export const loopSeconds = (song) => (countBeats(song.sections) * 60) / song.bpm;

/**
 * Notes one after another, written as a track's are, with a step every `gap` seconds.
 * @type {(instrument: Instrument, notes: string, gap: number, ring?: number) => Signal}
 */
export function run(instrument, notes, gap, ring) {
  return mix(
    ...onsets(split(notes)).map(
      ({ note, step, held }) =>
        /** @type {Layer} */ ([instrument(pitch(note), ring ?? held * gap), 1, step * gap]),
    ),
  );
}

/**
 * A track's notes, from a pattern that is played on each chord in turn. A digit in the pattern
 * picks one of the chord's notes: "0 1 . 0+1" on "D4+A4" is "D4 A4 . D4+A4".
 * @type {(chords: string, pattern: string) => string}
 */
export const figure = (chords, pattern) =>
  split(chords)
    .map((chord) => pattern.replace(/\d/g, (digit) => chord.split("+")[Number(digit)]))
    .join(" | ");

/**
 * Plays a pattern on each bar's chord. Each letter of `bars` is a key of `chords`.
 * @type {(chords: Record<string, string>, bars: string, pattern: string) => string}
 */
export const accompany = (chords, bars, pattern) =>
  figure([...bars].map((root) => chords[root]).join(" "), pattern);

/** @param {Song} song */
export function renderLoop(song) {
  const sections = song.sections.map((section, index) => {
    const start = (countBeats(song.sections.slice(0, index)) * 60) / song.bpm;
    const notes = section.tracks.flatMap((track) => layers(song, section.beats, track));
    return /** @type {Layer} */ ([mix(...notes), 1, start]);
  });
  const loop = new Float32Array(Math.round(loopSeconds(song) * RATE));
  const band = mix(...sections);
  reverb(song.filter?.(band) ?? band, 0.3, 1.2).forEach((sample, index) => {
    loop[index % loop.length] += sample;
  });
  return addMargins(loop);
}

/** @param {Signal} loop */
export function addMargins(loop) {
  const margin = Math.round(MARGIN * RATE);
  return Float32Array.from(
    { length: loop.length + 2 * margin },
    (_, index) => loop[(index - margin + loop.length) % loop.length],
  );
}

/**
 * Each note, the step it starts on, and how many steps it lasts.
 * @param {string[]} steps
 */
function onsets(steps) {
  return steps.flatMap((chord, step) => {
    if (chord === "-" || chord === ".") return [];
    let held = 1;
    while (steps[step + held] === "-") held++;
    return chord.split("+").map((note) => {
      if (Number.isNaN(pitch(note))) throw new Error(`${note} is not a note`);
      return { note, step, held };
    });
  });
}

/** @type {(song: Song, beats: number, track: Track) => Layer[]} */
function layers({ bpm, swing = 0 }, beats, track) {
  const { instrument, gain, notes, stepsPerBeat = 2, ring, swellFrom = 1 } = track;
  const written = split(notes);
  const count = beats * stepsPerBeat;
  if (count % written.length)
    throw new Error(`A track's ${written.length} steps do not fill ${beats} beats: ${notes}`);
  const stepSeconds = 60 / bpm / stepsPerBeat;
  const steps = Array.from({ length: count }, (_, step) => written[step % written.length]);
  /** @type {Record<string, Signal>} */
  const rendered = {};
  return onsets(steps).map(({ note, step, held }) => {
    const seconds = ring ?? held * stepSeconds;
    const key = `${note} ${seconds}`;
    rendered[key] ??= instrument(pitch(note), seconds);
    const accent = step % stepsPerBeat ? 0.75 : 1;
    const swell = swellFrom + ((1 - swellFrom) * step) / count;
    const late = stepsPerBeat === 4 && step % 2 ? swing : 0;
    return [rendered[key], gain * accent * swell, (step + late) * stepSeconds];
  });
}
