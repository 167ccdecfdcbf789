// A page's listeners. They are called after the frame, when they may call the engine.

import { contain } from "./errors.js";

/** @import { GameEvent } from "./types.js" */

/** These are few, so they are always made. A game's own are made only once one has a listener. */
export const PLAYER_EVENTS = ["start", "screen", "share", "error", "gameOver"];

export class Listeners {
  /** @type {Set<{ type: string, listener: (event: GameEvent) => void }>} */
  entries = new Set();
  /** @type {GameEvent[]} */
  queue = [];
  wantsGameEvents = false;

  /** @type {(type: string, listener: (event: GameEvent) => void) => () => void} */
  add(type, listener) {
    const entry = { type, listener };
    this.entries.add(entry);
    if (!PLAYER_EVENTS.includes(type)) this.wantsGameEvents = true;
    return () => void this.entries.delete(entry);
  }

  flush() {
    for (const event of this.queue.splice(0)) {
      for (const entry of [...this.entries])
        if (entry.type === event.type && this.entries.has(entry))
          contain(`a ${entry.type} listener`, () => entry.listener(event));
    }
  }
}
