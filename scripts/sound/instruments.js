// Instruments. The pitched ones take a frequency and a length in seconds.

import { bandPass, envelope, lowPass, mix, noise, oscillator, render, sine } from "./signal.js";

/** @typedef {(hertz: number, seconds: number) => import("./signal.js").Signal} Instrument */

/**
 * Something struck, as partials that each die away.
 * @param {number} hertz
 * @param {number} seconds
 * @param {[ratio: number, gain: number, decay: number][]} partials Decays are shares of the length.
 */
function struck(hertz, seconds, partials) {
  const audible = partials.filter(([ratio]) => ratio * hertz < 15000);
  return render(seconds, (time) =>
    audible.reduce(
      (sum, [ratio, gain, decay]) =>
        sum + gain * sine(hertz * ratio * time) * envelope(time, decay * seconds),
      0,
    ),
  );
}

/** @type {Instrument} A zither's string, plucked near the bridge. */
export const zither = (hertz, seconds) =>
  struck(
    hertz,
    seconds,
    [1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => [
      n * (1 + 0.0002 * n * n),
      Math.sin(n * 0.55) / n ** 1.1,
      0.3 / n ** 0.6,
    ]),
  );

/** @type {Instrument} */
export const bell = (hertz, seconds) =>
  struck(hertz, seconds, [
    [1, 1, 0.24],
    [2.005, 0.3, 0.18],
    [3.01, 0.2, 0.1],
    [4.2, 0.16, 0.05],
    [5.43, 0.1, 0.03],
  ]);

/** @type {Instrument} */
export const woodBlock = (hertz, seconds) =>
  struck(hertz, seconds, [
    [1, 1, 0.18],
    [2.57, 0.45, 0.09],
    [4.4, 0.25, 0.04],
  ]);

/** @type {Instrument} */
export const gong = (hertz, seconds) =>
  struck(
    hertz,
    seconds,
    [1, 1.51, 2, 2.03, 2.74, 3.42, 4.13, 5.2, 6.77, 8.3].map((ratio, n) => [
      ratio,
      0.8 ** n,
      0.28 - n * 0.018,
    ]),
  );

/** @type {Instrument} A skin whose pitch falls as it slackens. The drive lets a phone's speaker carry it. */
export function drum(hertz, seconds) {
  const skin = oscillator();
  return render(seconds, (time) =>
    Math.tanh(
      2.2 * skin(hertz * (1 + 1.1 * Math.exp(-time / 0.014))) * envelope(time, seconds / 5),
    ),
  );
}

/** @type {Instrument} A burst of noise about a frequency. */
export function hiss(hertz, seconds) {
  const white = noise(hertz);
  const filter = bandPass(1.2);
  return render(seconds, (time) => 2 * filter(white(), hertz) * envelope(time, seconds / 5));
}

/** @type {Instrument} A bamboo flute, with breath, and a vibrato that comes in late. */
export function flute(hertz, seconds) {
  const pipe = oscillator((turns) => sine(turns) + 0.3 * sine(2 * turns) + 0.12 * sine(3 * turns));
  const white = noise(7);
  const filter = bandPass(5);
  return render(seconds + 0.08, (time) => {
    const bend =
      1 - 0.02 * Math.exp(-time / 0.03) + 0.006 * Math.min(time / 0.5, 1) * sine(5.2 * time);
    const breath = Math.min(time / 0.04, 1, (seconds + 0.08 - time) / 0.12);
    return (pipe(hertz * bend) + 0.5 * filter(white(), 2 * hertz)) * breath;
  });
}

/** @type {Instrument} A round, plucked bass. */
export const bass = (hertz, seconds) =>
  struck(hertz, seconds, [
    [1, 1, 0.45],
    [2, 0.6, 0.3],
    [3, 0.3, 0.2],
    [4, 0.15, 0.12],
  ]);

/** @type {Instrument} A soft held tone, for chords. */
export function pad(hertz, seconds) {
  const voice = (/** @type {number} */ turns) =>
    sine(turns) + 0.25 * sine(2 * turns) + 0.1 * sine(3 * turns);
  return render(
    seconds + 0.3,
    (time) =>
      (voice(hertz * 0.998 * time) + voice(hertz * 1.002 * time + 0.3)) *
      Math.min(time / 0.3, 1, (seconds + 0.3 - time) / 0.4),
  );
}

/**
 * A tone that slides from one frequency to another.
 * @type {(from: number, to: number, seconds: number) => import("./signal.js").Signal}
 */
export function slide(from, to, seconds) {
  const tone = oscillator((turns) => sine(turns) + 0.35 * sine(2 * turns) + 0.2 * sine(3 * turns));
  return render(
    seconds,
    (time) => tone(from * (to / from) ** (time / seconds)) * envelope(time, seconds / 2.5, 0.004),
  );
}

/**
 * Air that rushes from one frequency to another.
 * @type {(from: number, to: number, seconds: number) => import("./signal.js").Signal}
 */
export function whoosh(from, to, seconds) {
  const white = noise(3);
  const filter = bandPass(2.5);
  return render(
    seconds,
    (time) =>
      3 *
      filter(white(), from * (to / from) ** (time / seconds)) *
      envelope(time, seconds / 3, seconds / 8),
  );
}

/** @type {Instrument} A wooden bar over a tube. */
export const marimba = (hertz, seconds) =>
  struck(hertz, seconds, [
    [1, 1, 0.25],
    [2, 0.12, 0.15],
    [4, 0.4, 0.07],
    [9.9, 0.08, 0.02],
  ]);

/** @type {Instrument} Struck glass, which shimmers as its two lowest modes beat. */
export const glass = (hertz, seconds) =>
  struck(hertz, seconds, [
    [1, 0.7, 0.28],
    [1.004, 0.35, 0.28],
    [2.76, 0.22, 0.1],
    [5.4, 0.08, 0.04],
  ]);

/** @type {Instrument} A seashell, tapped. */
export const shell = (hertz, seconds) =>
  struck(hertz, seconds, [
    [1, 1, 0.2],
    [1.5, 0.5, 0.14],
    [2.24, 0.45, 0.1],
    [3.37, 0.25, 0.06],
  ]);

/** @type {Instrument} A bubble, whose note rises to its pitch as it nears the surface. */
export function bubble(hertz, seconds) {
  const tone = oscillator((turns) => sine(turns) + 0.15 * sine(2 * turns));
  const rise = Math.min(seconds / 8, 0.02);
  return render(
    seconds,
    (time) =>
      tone(hertz * (1 - 0.5 * Math.exp(-time / rise))) * envelope(time, seconds / 4.5, 0.004),
  );
}

/** @type {Instrument} A drum with wires under it. */
export const snare = (hertz, seconds) =>
  mix([drum(hertz, seconds * 0.6), 0.5], [hiss(1900, seconds), 1], [hiss(4300, seconds), 0.7]);

/** @type {Instrument} */
export const cymbal = (hertz, seconds) =>
  mix([hiss(5200, seconds)], [hiss(3100, seconds * 0.6), 0.6], [gong(hertz, seconds * 0.7), 0.12]);

/**
 * One cycle of a wave, worked out once, from the gains of its harmonics.
 * @param {number[]} gains
 */
function wave(gains) {
  const size = 4096;
  const cycle = Float32Array.from({ length: size }, (_, index) =>
    gains.reduce((sum, gain, n) => sum + gain * sine(((n + 1) * index) / size), 0),
  );
  return (/** @type {number} */ turns) => cycle[Math.floor(turns * size) % size];
}

const SAW = wave(Array.from({ length: 12 }, (_, n) => 0.7 / (n + 1)));
const SQUARE = wave([1, 0, 1 / 3, 0, 1 / 5, 0, 1 / 7, 0, 1 / 9]);
const BOWED = wave([0.8, 0.55, 0.4, 0.16, 0.2, 0.09, 0.06, 0.03]);
const REEDY = wave([0.7, 0.25, 0.5, 0.2, 0.25, 0.08, 0.1]);

/**
 * The shape of a held note, which is let go at `seconds` and is silent `release` later.
 * @type {(time: number, seconds: number, attack: number, release: number) => number}
 */
const held = (time, seconds, attack, release) =>
  Math.min(time / attack, 1, (seconds + release - time) / (2 * release));

/** @type {Instrument} A two-stringed fiddle, which slides up into each note. */
export function fiddle(hertz, seconds) {
  const string = oscillator(BOWED);
  const filter = lowPass();
  return render(seconds + 0.06, (time) => {
    const bend =
      1 - 0.04 * Math.exp(-time / 0.035) + 0.011 * Math.min(time / 0.35, 1) * sine(5.8 * time);
    return filter(string(hertz * bend), 4200) * held(time, seconds, 0.06, 0.06);
  });
}

/** @type {Instrument} A mouth organ of bamboo pipes. */
export function reed(hertz, seconds) {
  const filter = lowPass();
  return render(
    seconds + 0.04,
    (time) =>
      filter(REEDY(hertz * time), 3800) *
      (0.92 + 0.08 * sine(6 * time)) *
      held(time, seconds, 0.02, 0.04),
  );
}

/** @type {Instrument} A pair of horns, which brighten as they are blown. */
export function horn(hertz, seconds) {
  const release = Math.max(0.04, seconds / 5);
  const filter = lowPass();
  return render(seconds + 0.05, (time) => {
    const breath = held(time, seconds + 0.05 - release, 0.025, release);
    const tone = SAW(hertz * time) + 0.5 * SAW(hertz * 1.004 * time + 0.2);
    return filter(tone, hertz * (1 + 5 * breath)) * breath * Math.exp(-time / 1.2);
  });
}

/** @type {Instrument} An arcade machine's square wave. */
export function chip(hertz, seconds) {
  const tone = oscillator(SQUARE);
  const filter = lowPass();
  return render(
    seconds,
    (time) =>
      filter(tone(hertz * (1 + 0.007 * Math.min(time / 0.4, 1) * sine(6.5 * time))), 5000) *
      (0.55 * Math.min(time / 0.003, 1) + 0.45 * envelope(time, 0.08, 0.003)),
  );
}

/** @type {Instrument} A synthesiser's pluck: a sawtooth through a closing filter. */
export function synth(hertz, seconds) {
  const filter = lowPass();
  return render(
    seconds,
    (time) =>
      filter(
        SAW(hertz * time) + 0.5 * SAW(hertz * 1.006 * time),
        2 * hertz + 4000 * Math.exp(-time / (seconds / 5)),
      ) * envelope(time, seconds / 2.5, 0.002),
  );
}

/**
 * An electric discharge that darts from one frequency and settles on another.
 * @type {(from: number, to: number, seconds: number) => import("./signal.js").Signal}
 */
export function zap(from, to, seconds) {
  const [carrier, buzz] = [oscillator((turns) => turns), oscillator()];
  return render(seconds, (time) => {
    const hertz = to * (from / to) ** Math.exp(-time / (seconds / 7));
    const fade = envelope(time, seconds / 4);
    return sine(carrier(hertz) + 0.35 * fade * buzz(2 * hertz)) * fade;
  });
}

/**
 * A geared motor that whines from one frequency to another.
 * @type {(from: number, to: number, seconds: number) => import("./signal.js").Signal}
 */
export function servo(from, to, seconds) {
  const [motor, gear] = [oscillator(SAW), oscillator()];
  const filter = bandPass(1.1);
  return render(seconds, (time) => {
    const hertz = from * (to / from) ** (time / seconds);
    const teeth = 0.7 + 0.3 * gear(hertz / 8);
    return 2 * filter(motor(hertz), 3 * hertz) * teeth * envelope(time, seconds, 0.004);
  });
}

/**
 * A trumpet with a mute that opens and shuts. Its note sags by `sag`, a share of its frequency.
 * @type {(hertz: number, seconds: number, sag?: number) => import("./signal.js").Signal}
 */
export function wah(hertz, seconds, sag = 0) {
  const tone = oscillator(SAW);
  const filter = bandPass(2.5);
  return render(seconds, (time) => {
    const share = time / seconds;
    const open = Math.sin(Math.PI * share ** 0.6);
    const bend = 1 - sag * share ** 3 + 0.1 * sag * share * sine(7 * time);
    return (
      3 * filter(tone(hertz * bend), 400 + 1100 * open) * held(time, seconds - 0.04, 0.02, 0.04)
    );
  });
}

const NASAL = wave([0.45, 0.6, 0.5, 0.32, 0.2, 0.12, 0.06, 0.03]);

/** @type {Instrument} A suona: a double reed with a brass bell, which scoops up into each note. */
export function suona(hertz, seconds) {
  const pipe = oscillator(NASAL);
  const filter = lowPass();
  return render(seconds + 0.03, (time) => {
    const bend =
      1 - 0.06 * Math.exp(-time / 0.018) + 0.013 * Math.min(time / 0.4, 1) * sine(6.4 * time);
    const breath = held(time, seconds, 0.012, 0.03);
    return filter(pipe(hertz * bend), 1800 + 2600 * breath) * breath;
  });
}

/** @type {Instrument} A lute with a skin belly, whose string twangs sharp and soon dies. */
export function lute(hertz, seconds) {
  const string = oscillator(NASAL);
  const filter = lowPass();
  return render(
    seconds,
    (time) =>
      filter(
        string(hertz * (1 + 0.015 * Math.exp(-time / 0.015))),
        2 * hertz + 5000 * Math.exp(-time / 0.035),
      ) * envelope(time, seconds / 4),
  );
}

/**
 * A string that is plucked at one frequency, and bent to another as it rings.
 * @type {(from: number, to: number, seconds: number) => import("./signal.js").Signal}
 */
export function twang(from, to, seconds) {
  const string = oscillator(BOWED);
  const filter = lowPass();
  return render(seconds, (time) => {
    const hertz = to * (from / to) ** Math.exp(-((time / (seconds / 4.5)) ** 2));
    const tone = filter(string(hertz), hertz + 4000 * Math.exp(-time / 0.025));
    return tone * envelope(time, seconds / 3.5, 0.002);
  });
}

/** @type {Instrument} A pair of small, thick cymbals, which ring more than they hiss. */
export const handCymbals = (hertz, seconds) =>
  mix(
    [hiss(4800, seconds * 0.7)],
    [
      struck(
        hertz,
        seconds,
        [1, 1.47, 1.93, 2.41, 2.96, 3.58].map((ratio, n) => [ratio, 0.85 ** n, 0.22 - n * 0.02]),
      ),
      0.22,
    ],
  );

/**
 * A gong from the opera, whose note glides to its pitch after the blow. Its upper partials swell
 * late, as a thin plate's do.
 * @param {number} from Where the note starts, as a share of its frequency.
 * @returns {Instrument}
 */
const glidingGong = (from) => (hertz, seconds) => {
  const plate = oscillator((turns) => turns);
  const ratios = [1, 2, 2.02, 2.76, 3.01, 3.93, 4.52, 5.37, 6.41, 7.9];
  return render(seconds, (time) => {
    const turns = plate(hertz * (1 + (from - 1) * Math.exp(-time / (seconds / 12))));
    return ratios.reduce(
      (sum, ratio, n) =>
        sum +
        0.76 ** n *
          sine(ratio * turns + 0.37 * n * n) *
          envelope(time, seconds * (0.26 - n * 0.014), 0.002 + n * seconds * 0.004),
      0,
    );
  });
};

/** The opera's big gong, whose note falls. */
export const bigGong = glidingGong(1.12);

/** The opera's small gong, whose note rises. */
export const smallGong = glidingGong(0.88);

/** @type {Instrument} A barrel drum, with the slap of the stick and the ring of its shell. */
export const barrelDrum = (hertz, seconds) =>
  mix([drum(hertz, seconds)], [woodBlock(hertz * 3, seconds * 0.7), 0.6], [hiss(1100, 0.04), 0.6]);

/** @type {Instrument} A beast's open throat, which rises to its pitch, rattles, and sinks away. */
export function growl(hertz, seconds) {
  const [throat, rattle] = [oscillator(SAW), oscillator()];
  const [low, high] = [bandPass(3), bandPass(4)];
  const white = noise(13);
  const dull = lowPass();
  return render(seconds, (time) => {
    const open = Math.sin(Math.PI * (time / seconds) ** 0.55);
    const voice = throat(hertz * (0.6 + 0.4 * open) * (1 + 0.5 * white())) + 0.7 * white();
    const rough = Math.tanh(3 * voice) * (0.62 + 0.38 * rattle(24 + 14 * open));
    const mouth = low(rough, 300 + 420 * open) + 0.8 * high(rough, 800 + 550 * open);
    return dull(Math.tanh(6 * mouth + 0.6 * rough), 2600) * open;
  });
}

/** @type {Instrument} The opera's small fiddle: thin and bright, with a quick, wide vibrato. */
export function operaFiddle(hertz, seconds) {
  const string = oscillator(SAW);
  const [body, dull] = [bandPass(1.4), lowPass()];
  return render(seconds + 0.04, (time) => {
    const bend =
      1 - 0.09 * Math.exp(-time / 0.016) + 0.016 * Math.min(time / 0.25, 1) * sine(7.2 * time);
    const tone = string(hertz * bend);
    return dull(tone + 0.9 * body(tone, 2100), 4200) * held(time, seconds, 0.01, 0.04);
  });
}

/** @type {Instrument} The small, tight drum that leads an opera band. It gives a dry crack. */
export const clapperDrum = (hertz, seconds) =>
  mix([woodBlock(hertz, seconds)], [drum(hertz / 2, seconds / 2), 0.5], [hiss(3200, 0.025), 0.8]);

/** @type {Instrument} A drum as tall as its player. Its overtones carry it on a small speaker. */
export const greatDrum = (hertz, seconds) =>
  mix(
    [drum(hertz, seconds)],
    [
      struck(hertz, seconds, [
        [1.59, 0.5, 0.16],
        [2.3, 0.45, 0.12],
        [3.6, 0.4, 0.08],
        [5.1, 0.3, 0.05],
      ]),
      0.7,
    ],
    [hiss(700, 0.09), 1.1],
  );

/** @type {Instrument} A low string and its fifth, overdriven together. */
export function fuzz(hertz, seconds) {
  const filter = lowPass();
  return render(seconds + 0.02, (time) => {
    const strings = SAW(hertz * time) + 0.6 * SAW(hertz * 1.502 * time + 0.3);
    const tone = Math.tanh(5 * strings * Math.exp(-time / 0.7));
    return filter(tone, 1300 + 2200 * Math.exp(-time / 0.06)) * held(time, seconds, 0.004, 0.02);
  });
}

/** @type {Instrument} Three voices that sing "ah" in unison. */
export function chant(hertz, seconds) {
  const throats = [0.994, 1, 1.007].map((detune) => ({ detune, tone: oscillator(SAW) }));
  const [low, high] = [bandPass(3), bandPass(4)];
  return render(seconds + 0.1, (time) => {
    const bend = 1 - 0.05 * Math.exp(-time / 0.04);
    const voice = throats.reduce(
      (sum, { detune, tone }, n) =>
        sum + tone(hertz * detune * bend * (1 + 0.005 * sine((4.6 + 0.5 * n) * time))),
      0,
    );
    return (0.2 * voice + low(voice, 700) + high(voice, 1150)) * held(time, seconds, 0.04, 0.1);
  });
}

/** @type {Instrument} A rumble that rolls as it sinks from a frequency. A high one is a crack. */
export function thunder(hertz, seconds) {
  const [white, gusts] = [noise(17), noise(29)];
  const [filter, smooth] = [lowPass(), lowPass()];
  return render(seconds, (time) => {
    const cutoff = 220 + hertz * Math.exp(-time / (seconds / 6));
    const roll = Math.abs(0.5 + 28 * smooth(gusts(), 22));
    const rumble = (filter(white(), cutoff) * 170) / Math.sqrt(cutoff);
    return Math.tanh(rumble * roll) * envelope(time, seconds / 3.2, 0.003);
  });
}

/** @type {Instrument} An electric piano, whose tine barks and then mellows. */
export const electricPiano = (hertz, seconds) =>
  render(seconds + 0.06, (time) => {
    const bark = (0.08 + 0.22 * Math.exp(-time / 0.16)) * sine(hertz * time);
    const tine = 0.08 * sine(7 * hertz * time) * Math.exp(-time / 0.03);
    return (
      (sine(hertz * time + bark) + tine) * Math.exp(-time / 1.1) * held(time, seconds, 0.003, 0.06)
    );
  });

/** @type {Instrument} A vibraphone with its fans turning, damped when the note ends. */
export const vibraphone = (hertz, seconds) =>
  render(
    seconds + 0.15,
    (time) =>
      (sine(hertz * time) * envelope(time, 1.1) +
        0.3 * sine(4 * hertz * time) * envelope(time, 0.12)) *
      (0.8 + 0.2 * sine(5 * time + 0.25)) *
      held(time, seconds, 0.002, 0.15),
  );

/** @type {Instrument} A flat steel bar over a box, as in an old pinball machine. */
export const chimeBar = (hertz, seconds) =>
  struck(hertz, seconds, [
    [1, 1, 0.26],
    [2.756, 0.45, 0.11],
    [5.404, 0.2, 0.04],
  ]);

/** @type {Instrument} Thin sheet metal, which clanks. */
export const tin = (hertz, seconds) =>
  struck(
    hertz,
    seconds,
    [1, 1.34, 1.83, 2.47, 3.19, 4.37, 5.61].map((ratio, n) => [ratio, 0.84 ** n, 0.2 - n * 0.02]),
  );

/** @type {Instrument} A relay, whose contacts close and bounce once. */
export function relay(hertz, seconds) {
  const contact = mix([tin(hertz, seconds), 0.4], [hiss(3400, 0.012)]);
  return mix([contact], [contact, 0.45, 0.011]);
}

/** @type {Instrument} A coil that hums at 120 Hz and pulls its plunger against a wooden cabinet. */
export const solenoid = (hertz, seconds) =>
  mix(
    [drum(hertz, seconds)],
    [woodBlock(hertz * 3.3, seconds * 0.6), 0.8],
    [hiss(1500, 0.025), 0.9],
    [render(seconds, (time) => SQUARE(120 * time) * envelope(time, seconds / 3)), 0.18],
  );

/** @type {Instrument} A chime bar, with the tap of its plunger and a score reel's click. */
export const chimeUnit = (hertz, seconds) =>
  mix([chimeBar(hertz, seconds)], [solenoid(150, 0.04), 0.25], [relay(1250, 0.025), 0.3, 0.055]);
