// The browser's Back goes back one screen. From the home screen it leaves the site.
//
// Away from the home screen there is one extra entry in the history, which Back uses up.

const BASE = "danzhu base";
const EXTRA = "danzhu extra";

/**
 * Returns a function to call whenever the screen changes.
 * @param {() => void} goBack
 */
export function catchBackButton(goBack) {
  let hasWayBack = false;

  function arm() {
    // Browsers skip an entry that was added with no gesture, and the page before it with it.
    const mayAdd = navigator.userActivation?.hasBeenActive ?? true;
    if (!hasWayBack || !mayAdd || history.state === EXTRA) return;
    history.replaceState(BASE, "");
    history.pushState(EXTRA, "");
  }

  window.addEventListener("popstate", ({ state }) => {
    if (state !== BASE) return;
    if (!hasWayBack) return history.back();
    goBack();
    arm();
  });
  window.addEventListener("pointerup", arm);
  return (/** @type {boolean} */ isAwayFromHome) => {
    hasWayBack = isAwayFromHome;
    arm();
  };
}
