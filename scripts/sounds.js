// `npm run sounds`: synthesises every mp3 in resource/audio, and lists them in the manifest.
// It needs `lame`. The results are committed, so that a build does not.
// `npm run sounds -- coin temple-fair` synthesises only the sounds that it names.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run, stop, which } from "./lib/run.js";
import { DEEP_EFFECTS, EFFECTS, LEAN_EFFECTS } from "./sound/effects.js";
import { MOMENTS } from "./sound/moments.js";
import { ROLL_SECONDS, ROLLS, renderRoll } from "./sound/rolls.js";
import { loopSeconds, MARGIN, renderLoop } from "./sound/sequencer.js";
import { level } from "./sound/signal.js";
import { LAYERS, SONGS } from "./sound/songs.js";
import { LEAN_VOICES, VOICES } from "./sound/voices.js";

const MANIFEST = join(ROOT, "resource/default.res.json");
const SONG_DECIBELS = -18;
const LAYER_DECIBELS = -21;
const ROLL_DECIBELS = -26;
const ONLY = process.argv.slice(2);

/** @typedef {{ soundType: "effect" | "music", kilohertz: number, kilobits: number }} Format */

/** @type {Format} */
const EFFECT = { soundType: "effect", kilohertz: 32, kilobits: 46 };
/** @type {Format} */
const LEAN_EFFECT = { soundType: "effect", kilohertz: 22.05, kilobits: 30 };
/** @type {Format} */
const DEEP_EFFECT = { soundType: "effect", kilohertz: 16, kilobits: 22 };
/** @type {Format} Noise needs more bits, or the two ends of its loop decode differently. */
const ROLL = { soundType: "effect", kilohertz: 24, kilobits: 72 };
/** @type {Format} Songs and layers share a sample rate, so that a decoder delays them equally. */
const MUSIC = { soundType: "music", kilohertz: 24, kilobits: 30 };

/**
 * Writes an mp3, unless only others were asked for, and returns its entry for the manifest.
 * @param {string} name
 * @param {() => import("./sound/signal.js").Signal} make
 * @param {Format} format
 */
function encode(name, make, { soundType, kilohertz, kilobits }) {
  const url = `audio/${name}.mp3`;
  const entry = { name: `${name}_mp3`, type: "sound", soundType, url };
  if (ONLY.length && !ONLY.includes(name)) return entry;
  const input = Int16Array.from(make(), (sample) => Math.round(sample * 32767));
  const raw = ["-r", "-s", "44.1", "--bitwidth", "16", "--little-endian", "-m", "m"];
  const quality = ["--resample", `${kilohertz}`, "-q", "2", "--abr", `${kilobits}`];
  run("lame", ["--quiet", ...raw, ...quality, "-", join(ROOT, "resource", url)], {
    input,
    stdio: "pipe",
  });
  return entry;
}

/** @param {number} seconds */
const loopPoints = (seconds) => [MARGIN, Number((MARGIN + seconds).toFixed(6))];

/** @param {import("./sound/effects.js").Effects} effects */
const encodeEffects = (effects, format = EFFECT) =>
  Object.entries(effects).map(([name, [decibels, make]]) =>
    encode(name, () => level(make(), decibels, 0.1), format),
  );

/**
 * @param {typeof SONGS} songs
 * @param {number} decibels
 */
const encodeSongs = (songs, decibels) =>
  Object.entries(songs).map(([name, song]) => ({
    ...encode(name, () => level(renderLoop(song), decibels, 3), MUSIC),
    loop: loopPoints(loopSeconds(song)),
  }));

if (!which("lame")) stop("Install lame, the mp3 encoder, and run this again.");

const groups = {
  sounds: [
    ...encodeEffects(EFFECTS),
    ...encodeEffects(DEEP_EFFECTS, DEEP_EFFECT),
    ...encodeEffects(LEAN_EFFECTS, LEAN_EFFECT),
    ...encodeEffects(MOMENTS),
    ...Object.entries(ROLLS).map(([name, surface]) => ({
      ...encode(name, () => level(renderRoll(surface), ROLL_DECIBELS, ROLL_SECONDS), ROLL),
      loop: loopPoints(ROLL_SECONDS),
    })),
  ],
  voices: [...encodeEffects(VOICES), ...encodeEffects(LEAN_VOICES, LEAN_EFFECT)],
  music: [...encodeSongs(SONGS, SONG_DECIBELS), ...encodeSongs(LAYERS, LAYER_DECIBELS)],
};

const made = Object.values(groups).flat();
const unknown = ONLY.filter((name) => !made.some((entry) => entry.name === `${name}_mp3`));
if (unknown.length) stop(`There is no sound called ${unknown.join(" or ")}.`);

/** @type {{ groups: { name: string, keys: string }[], resources: { name: string }[] }} */
const manifest = JSON.parse(readFileSync(MANIFEST, "utf8"));
manifest.resources = [
  ...manifest.resources.filter(({ name }) => !made.some((entry) => entry.name === name)),
  ...made,
];
for (const [name, entries] of Object.entries(groups)) {
  const group = { name, keys: entries.map((entry) => entry.name).join() };
  manifest.groups = [...manifest.groups.filter((other) => other.name !== name), group];
}
/** @param {object[]} items */
const rows = (items) => items.map((item) => `    ${JSON.stringify(item)}`).join(",\n");
writeFileSync(
  MANIFEST,
  `{\n  "groups": [\n${rows(manifest.groups)}\n  ],\n  "resources": [\n${rows(manifest.resources)}\n  ]\n}\n`,
);
