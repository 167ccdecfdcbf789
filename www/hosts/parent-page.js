// A game in an iframe tells the page around it of its events, if its address says `postTo`.

import { contain } from "../errors.js";
import { PLAYER_EVENTS } from "../listeners.js";

/** @param {URLSearchParams} query */
export function parentPage(query) {
  const origin = window.parent === window ? null : query.get("postTo");
  /** @param {object} event */
  const post = (event) =>
    origin &&
    contain("postTo", () => window.parent.postMessage({ source: "danzhu", ...event }, origin));
  return {
    /** @param {Error} error */
    postFailure: ({ message }) => void post({ type: "error", timeMs: 0, message }),
    /** @param {import("../types.js").Player} player */
    listenTo(player) {
      const types = new Set([...PLAYER_EVENTS, ...(query.get("events")?.split(",") ?? [])]);
      if (origin) for (const type of types) player.on(type, post);
    },
  };
}
