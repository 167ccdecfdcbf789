// What the web portals share: a script to load, and being told when play starts and stops.

/** @param {string} src */
export const loadScript = (src) =>
  new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });

/**
 * Returns a function to call once the portal is ready. From then on it calls `loaded` once, and then
 * `start` and `stop` in turn. Play starts at the player's first input.
 * @param {import("../types.js").Player} player
 * @returns {(portal: { loaded: () => void, start: () => void, stop: () => void }) => void}
 */
export function followPlay(player) {
  /** @type {Parameters<ReturnType<typeof followPlay>>[0] | undefined} */
  let portal;
  /** @type {unknown} */
  let screen;
  let hasInput = false;
  /** @type {"loading" | "stopped" | "playing"} */
  let told = "loading";

  function tell() {
    if (!portal || !screen) return;
    if (told === "loading") {
      told = "stopped";
      portal.loaded();
    }
    const state = screen === "play" && hasInput ? "playing" : "stopped";
    if (state === told) return;
    told = state;
    if (state === "playing") portal.start();
    else portal.stop();
  }

  player.on("screen", ({ name }) => {
    // Leaving any other screen for play takes a press.
    if (screen) hasInput = true;
    screen = name;
    tell();
  });
  for (const type of ["charge", "launch", "flip"])
    player.on(type, () => {
      hasInput = true;
      tell();
    });
  return (ready) => {
    portal = ready;
    tell();
  };
}
