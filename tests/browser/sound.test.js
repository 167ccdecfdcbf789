import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/phone.js";

const open = useSite(".");

/** Loads every shipped sound into the shell's mixer, on a context that renders to a buffer. */
async function openMixer(t) {
  const { page } = await open(t, { query: "examples/iframe/", loads: false });
  await page.evaluate(async () => {
    const { Audio } = await import("../../www/audio.js");
    const { resources } = await (await fetch("../../resource/default.res.json")).json();
    const context = Object.defineProperty(new OfflineAudioContext(2, 3 * 44100, 44100), "state", {
      value: "running",
    });
    const audio = new Audio(() => context, Date.now, 16);
    const entries = resources.filter(({ type }) => type === "sound");
    for (const entry of entries)
      await audio.add(entry, async () =>
        (await fetch(`../../resource/${entry.url}`)).arrayBuffer(),
      );
    Object.assign(window, { audio, context, entries });
  });
  return page;
}

test("sixteen loud effects at once, over a multiball's music, do not clip", async (t) => {
  const peak = await (await openMixer(t)).evaluate(async () => {
    const { audio, context } = window;
    audio.setMusic("lantern-night_mp3", "lantern-night-lift_mp3");
    for (const name of "jackpot blast bumper complete slingshot flipper launch toy".split(" ")) {
      for (const pan of [-0.7, -0.3]) audio.play(`${name}_mp3`, 1, 1, pan);
    }
    return (await context.startRendering())
      .getChannelData(0)
      .reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  });
  assert.ok(peak > 0.3 && peak < 1, String(peak));
});

test("each song lasts a minute and is level, and each loop's end runs on into its start", async (t) => {
  const loops = await (await openMixer(t)).evaluate(() =>
    window.entries
      .filter(({ loop }) => loop)
      .map(({ name, loop }) => {
        const samples = window.audio.sounds.get(name).buffer.getChannelData(0);
        const [start, end] = loop.map((seconds) => Math.round(seconds * 44100));
        const rms = (values) =>
          Math.sqrt(values.reduce((sum, value) => sum + value * value, 0) / values.length);
        // What would have followed the end, against what the loop puts there instead.
        const [before, after] = [start, end].map((at) => samples.subarray(at - 2000, at + 2000));
        return {
          name,
          seconds: loop[1] - loop[0],
          decibels: 20 * Math.log10(rms(samples)),
          seam: rms(before.map((sample, index) => sample - after[index])) / rms(before),
        };
      }),
  );
  assert.deepEqual(
    loops.filter(({ seam }) => !(seam < 0.35)),
    [],
  );
  const songs = loops.filter(({ name }) => !/lift|chase|roll/.test(name));
  const levels = songs.map(({ decibels }) => decibels);
  assert.ok(songs.every(({ seconds }) => seconds >= 60));
  assert.ok(levels.length === 10 && Math.max(...levels) - Math.min(...levels) < 2, String(levels));
});
