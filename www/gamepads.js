// Gamepads have no events, so they are looked at in each frame. Their buttons become keys.

/** @typedef {{ buttons: readonly { pressed: boolean }[], axes: readonly number[] }} Pad */

/** The left stick stands in for the cross, whose buttons are these: up, down, left and right. */
const CROSS = 12;
const STICK_THRESHOLD = 0.6;

/**
 * Returns a function to call with the pads as they are now.
 * @param {(code: string, isDown: boolean) => void} key
 */
export function watchGamepads(key) {
  /** A bit for each button that is down on any pad. */
  let held = 0;
  return (/** @type {Iterable<Pad | null>} */ pads) => {
    let down = 0;
    for (const pad of pads) {
      if (!pad) continue;
      const [x, y] = pad.axes;
      for (const [index, { pressed }] of pad.buttons.slice(0, 16).entries())
        down |= Number(pressed) << index;
      for (const [index, lean] of [-y, y, -x, x].entries())
        down |= Number(lean > STICK_THRESHOLD) << (CROSS + index);
    }
    for (let button = 0; (down ^ held) >> button; button++) {
      if (((down ^ held) >> button) & 1) key(`Pad${button}`, ((down >> button) & 1) === 1);
    }
    held = down;
  };
}
