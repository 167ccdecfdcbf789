// Gamepads have no events, so they are looked at in each frame. Their buttons become keys.

/** @typedef {{ buttons: readonly { pressed: boolean }[], axes: readonly number[] }} Pad */

/** The left stick stands in for the cross, whose buttons are these: up, down, left and right. */
const CROSS = 12;
const STICK_THRESHOLD = 0.6;
/** An axis counts once it is this far from where it was first seen. Some rest at -1. */
const FIRST_MOVE = 0.2;

/**
 * Returns a function to call with the pads as they are now.
 * @param {(code: string, isDown: boolean) => void} key
 * @param {() => void} unplugged
 */
export function watchGamepads(key, unplugged) {
  /** A bit for each button that is down on any pad. */
  let held = 0;
  /** @type {Map<number, (number | undefined)[]>} For each pad, where its axes rest until they move. */
  const rests = new Map();

  /** @type {(slot: number, axes: readonly number[]) => number[]} */
  function readStick(slot, axes) {
    const rest = rests.get(slot) ?? [axes[0], axes[1]];
    rests.set(slot, rest);
    return rest.map((at, axis) => {
      if (at !== undefined && Math.abs(axes[axis] - at) < FIRST_MOVE) return 0;
      rest[axis] = undefined;
      return axes[axis];
    });
  }

  return (/** @type {Iterable<Pad | null>} */ pads) => {
    let down = 0;
    const slots = [...pads];
    for (const slot of rests.keys()) if (!slots[slot] && rests.delete(slot)) unplugged();
    for (const [slot, pad] of slots.entries()) {
      if (!pad) continue;
      const [x, y] = readStick(slot, pad.axes);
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
