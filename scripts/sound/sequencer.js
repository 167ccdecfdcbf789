// Plays a score, and folds it into a loop with no seam.

import { mix, pitch, RATE, reverb } from "./signal.js";

/** The loop goes on this long, in seconds, past each of its ends. A decoder that adds or trims
 * an mp3's padding then only shifts where the seam falls. */
export const MARGIN = 0.25;

/**
 * @typedef {object} Track
 * @property {import("./instruments.js").Instrument} instrument
 * @property {number} gain
 * @property {string} notes One for each step: a pitch, pitches joined by +, - to hold or . to rest.
 *   Bar lines are ignored. A track that is shorter than the song repeats.
 * @property {number} [stepsPerBeat] 2 unless given.
 * @property {number} [ring] A fixed length for every note, in seconds.
 *
 * @typedef {{ bpm: number, beats: number, tracks: Track[], isLift?: boolean }} Song
 */

/** @param {Song} song */
export const loopSeconds = (song) => (song.beats * 60) / song.bpm;

/** @param {Song} song */
export function renderLoop(song) {
  const played = reverb(mix(...song.tracks.flatMap((track) => layers(song, track))), 0.3, 1.2);
  const [length, margin] = [loopSeconds(song), MARGIN].map((seconds) => Math.round(seconds * RATE));
  const loop = new Float32Array(length);
  played.forEach((sample, index) => {
    loop[index % length] += sample;
  });
  return Float32Array.from(
    { length: length + 2 * margin },
    (_, index) => loop[(index - margin + length) % length],
  );
}

/** @type {(song: Song, track: Track) => import("./signal.js").Layer[]} */
function layers({ bpm, beats }, { instrument, gain, notes, stepsPerBeat = 2, ring }) {
  const steps = notes.split(/[\s|]+/).filter(Boolean);
  const stepSeconds = 60 / bpm / stepsPerBeat;
  if ((beats * stepsPerBeat) % steps.length)
    throw new Error(`A track's ${steps.length} steps do not fill ${beats} beats`);
  return Array.from({ length: beats * stepsPerBeat }, (_, step) => step).flatMap((step) => {
    const chord = steps[step % steps.length];
    if (chord === "-" || chord === ".") return [];
    let held = 1;
    while (steps[(step + held) % steps.length] === "-") held++;
    const accent = step % stepsPerBeat ? 0.75 : 1;
    return chord
      .split("+")
      .map((note) => [
        instrument(pitch(note), ring ?? held * stepSeconds),
        gain * accent,
        step * stepSeconds,
      ]);
  });
}
