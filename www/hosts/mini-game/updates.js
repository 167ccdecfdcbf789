// Offers a new version once the host has fetched it, but never during a game.

import { wordsIn } from "../words.js";
import { api } from "./api.js";

/**
 * Returns a function to tell of each screen.
 * @param {string} language
 */
export function watchForUpdates(language) {
  const manager = api.getUpdateManager?.();
  const words = wordsIn(language);
  let isReady = false;
  let isAtHome = false;

  function offer() {
    if (!isReady || !isAtHome) return;
    // If the player says no, the next cold start has it.
    isReady = false;
    api.showModal({
      title: words.updateReady,
      content: words.restartNow,
      confirmText: words.ok,
      cancelText: words.later,
      success: ({ confirm }) => confirm && manager.applyUpdate(),
    });
  }
  manager?.onUpdateReady(() => {
    isReady = true;
    offer();
  });
  return (/** @type {unknown} */ screen) => {
    isAtHome = screen === "home";
    offer();
  };
}
