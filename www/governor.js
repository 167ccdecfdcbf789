// Lowers the resolution on a device that cannot keep up. The game's speed is never touched.

/** Shares of the full resolution. */
const SHARPNESS = [1, 0.75, 0.5];
/** It judges by the median of so many painted frames in a row, and this many ms is too slow. */
const FRAMES = 90;
const SLOW_MS = 26;

export class Governor {
  level = 0;
  /** @type {number[]} */
  intervals = [];
  /** The median at full resolution. */
  before = 0;
  isSettled = false;

  get sharpness() {
    return SHARPNESS[this.level];
  }

  /**
   * Takes the time since the last frame, and returns whether the sharpness has changed.
   * @param {number} intervalMs
   */
  note(intervalMs) {
    if (this.isSettled || this.intervals.push(intervalMs) < FRAMES) return false;
    const median = this.intervals.splice(0).sort((a, b) => a - b)[FRAMES / 2];
    if (median < SLOW_MS) return false;
    if (this.level === 0) this.before = median;
    if (this.level < SHARPNESS.length - 1) return ++this.level > 0;
    this.isSettled = true;
    // If fewer pixels were no help, the screen is at 30 Hz to save power, and may as well be sharp.
    if (median < 0.85 * this.before) return false;
    this.level = 0;
    return true;
  }
}
