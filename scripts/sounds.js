// `npm run sounds`: synthesises every mp3 in resource/audio, and lists them in the manifest.
// It needs `lame`. The results are committed, so that a build does not.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run, stop, which } from "./lib/run.js";
import { EFFECTS } from "./sound/effects.js";
import { loopSeconds, MARGIN, renderLoop } from "./sound/sequencer.js";
import { level } from "./sound/signal.js";
import { SONGS } from "./sound/songs.js";

const MANIFEST = join(ROOT, "resource/default.res.json");
const MUSIC_DECIBELS = -18;

/**
 * Writes an mp3, and returns its entry for the manifest.
 * @param {string} name
 * @param {import("./sound/signal.js").Signal} signal
 * @param {"effect" | "music"} soundType
 */
function encode(name, signal, soundType) {
  const url = `audio/${name}.mp3`;
  const input = Int16Array.from(signal, (sample) => Math.round(sample * 32767));
  const raw = ["-r", "-s", "44.1", "--bitwidth", "16", "--little-endian", "-m", "m"];
  const quality = ["--resample", "44.1", "-q", "2", "--abr", soundType === "music" ? "48" : "64"];
  run("lame", ["--quiet", ...raw, ...quality, "-", join(ROOT, "resource", url)], {
    input,
    stdio: "pipe",
  });
  return { name: `${name}_mp3`, type: "sound", soundType, url };
}

if (!which("lame")) stop("Install lame, the mp3 encoder, and run this again.");

const sounds = Object.entries(EFFECTS).map(([name, [decibels, make]]) =>
  encode(name, level(make(), decibels, 0.1), "effect"),
);
const music = Object.entries(SONGS).map(([name, song]) => ({
  ...encode(name, level(renderLoop(song), MUSIC_DECIBELS - (song.isLift ? 3 : 0), 3), "music"),
  loop: [MARGIN, Number((MARGIN + loopSeconds(song)).toFixed(6))],
}));

/** @type {{ groups: { name: string, keys: string }[], resources: { name: string }[] }} */
const manifest = JSON.parse(readFileSync(MANIFEST, "utf8"));
const made = [...sounds, ...music];
manifest.resources = [
  ...manifest.resources.filter(({ name }) => !made.some((entry) => entry.name === name)),
  ...made,
];
for (const [name, entries] of Object.entries({ sounds, music })) {
  const group = { name, keys: entries.map((entry) => entry.name).join() };
  manifest.groups = [...manifest.groups.filter((other) => other.name !== name), group];
}
/** @param {object[]} items */
const rows = (items) => items.map((item) => `    ${JSON.stringify(item)}`).join(",\n");
writeFileSync(
  MANIFEST,
  `{\n  "groups": [\n${rows(manifest.groups)}\n  ],\n  "resources": [\n${rows(manifest.resources)}\n  ]\n}\n`,
);
