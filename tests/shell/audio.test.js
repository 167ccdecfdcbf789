import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as turn } from "node:timers/promises";
import { Audio } from "../../www/audio.js";

/** An audio context that stays locked until a test says that a gesture would be accepted. */
class Context {
  state = "suspended";
  currentTime = 0;
  accepts = false;
  started = [];

  node = () => {
    const params = ["gain", "threshold", "knee", "ratio", "attack", "playbackRate"].map((name) => [
      name,
      {},
    ]);
    const node = { ...Object.fromEntries(params), loopStart: 0, connect() {}, stop() {} };
    node.start = (_, offset) => this.started.push({ ...node, offset });
    return node;
  };
  createGain = this.node;
  createBufferSource = this.node;
  createDynamicsCompressor = this.node;

  async decodeAudioData() {
    return { sampleRate: 10, duration: 9, getChannelData: () => Float32Array.of(0, 0, 0.5) };
  }

  async resume() {
    if (this.accepts) this.state = "running";
  }

  close() {
    this.state = "closed";
  }
}

async function setUp() {
  const [contexts, clock] = [[], { now: 0 }];
  const audio = new Audio(
    () => contexts[contexts.push(new Context()) - 1],
    () => clock.now,
    16,
  );
  await audio.add({ name: "hit" }, () => new ArrayBuffer(1));
  await audio.add({ name: "tune", loop: [0.25, 8.25] }, () => new ArrayBuffer(1));
  const gesture = (accepts = true) => {
    contexts.at(-1).accepts = accepts;
    audio.unlock();
    return turn();
  };
  return { audio, contexts, clock, gesture };
}

test("it tries on every gesture, and drops what was asked for while locked", async () => {
  const { audio, contexts, gesture } = await setUp();
  await gesture(false);
  audio.play("hit", 1, 1, 0);
  await gesture();
  assert.deepEqual([contexts[0].state, contexts[0].started], ["running", []]);
});

test("effects overlap, and skip the encoder's silence", async () => {
  const { audio, contexts, gesture } = await setUp();
  await gesture();
  for (const name of ["hit", "hit", "unloaded"]) audio.play(name, 1, 1, 0);
  assert.deepEqual(
    contexts[0].started.map(({ offset }) => offset),
    [0.2, 0.2],
  );
});

test("music waits for the unlock, and loops between its explicit points", async () => {
  const { audio, contexts, gesture } = await setUp();
  audio.setMusic("tune");
  await gesture();
  await gesture();
  assert.deepEqual(
    contexts[0].started.map(({ loop, loopStart, loopEnd }) => [loop, loopStart, loopEnd]),
    [[true, 0.25, 8.25]],
  );
});

test("an interrupted context is resumed, and a frozen one is rebuilt", async () => {
  const { audio, contexts, clock, gesture } = await setUp();
  audio.setMusic("tune");
  contexts[0].state = "interrupted";
  await gesture();
  for (const time of [1, 2, 2]) {
    assert.deepEqual(
      contexts.map(({ state }) => state),
      ["running"],
    );
    [contexts[0].currentTime, clock.now] = [time, clock.now + 1000];
    await gesture();
  }
  await gesture();
  assert.deepEqual(
    contexts.map(({ state, started }) => [state, started.length]),
    [
      ["closed", 1],
      ["running", 1],
    ],
  );
});

test("a lift joins the music in time with it, and leaves it playing", async () => {
  const { audio, contexts, gesture } = await setUp();
  await audio.add({ name: "lift", loop: [0.25, 2.25] }, () => new ArrayBuffer(1));
  await gesture();
  audio.setMusic("tune");
  contexts[0].currentTime = 5.5;
  audio.setMusic("tune", "lift");
  audio.setMusic("tune");
  assert.deepEqual(
    contexts[0].started.map(({ offset }) => offset),
    [0.25, 1.75],
  );
});
