// Steps down through levels of quality on a device that cannot keep up. The game's speed is never touched.

/**
 * @typedef {object} Level
 * @property {boolean} isSolid Whether tables are in 3D.
 * @property {number} quality From 0, the best, to 2.
 * @property {number} sharpness A share of the full resolution.
 * @property {number} [maxPixels] Of the canvas.
 */

/** @type {Level[]} */
export const SOLID_LEVELS = [3e6, 1.35e6, 0.6e6].map((maxPixels, quality) => ({
  isSolid: true,
  quality,
  sharpness: 1,
  maxPixels,
}));
/** @type {Level[]} */
export const FLAT_LEVELS = [1, 0.75, 0.5].map((sharpness, quality) => ({
  isSolid: false,
  quality,
  sharpness,
}));

/** It judges by the median of the painted frames of so many ms, and of at least so many frames. */
const WINDOW_MS = 1500;
const MIN_FRAMES = 9;
/** A frame of this many ms is slow. At the lowest level, one of the second is too slow for 3D. */
const SLOW_MS = 26;
const TOO_SLOW_MS = 42;

export class Governor {
  index = 0;
  /** @type {number[]} */
  intervals = [];
  /** The median at the best level. */
  before = 0;
  isSettled = false;
  /** Whether even the lowest level cannot keep up. */
  isTooSlow = false;

  /** @param {Level[]} levels */
  constructor(levels) {
    this.levels = levels;
  }

  get level() {
    return this.levels[this.index];
  }

  /**
   * Takes the time since the last frame, and returns whether the level has changed.
   * @param {number} intervalMs
   */
  note(intervalMs) {
    const { intervals } = this;
    if (this.isSettled || intervals.push(intervalMs) < MIN_FRAMES) return false;
    if (intervals.reduce((sum, ms) => sum + ms) < WINDOW_MS) return false;
    this.intervals = [];
    const median = intervals.sort((a, b) => a - b)[intervals.length >> 1];
    if (median < SLOW_MS) return false;
    if (this.index === 0) this.before = median;
    if (this.index < this.levels.length - 1) return ++this.index > 0;
    this.isTooSlow ||= median > TOO_SLOW_MS;
    if (this.isTooSlow || median < 0.85 * this.before) return false;
    // Fewer pixels were no help, so the screen is at 30 Hz to save power, and may as well be sharp.
    this.isSettled = true;
    this.index = 0;
    return true;
  }
}
