// A mini game's events, as a host's.

import { api } from "./api.js";
import { measureScreen } from "./screen.js";

/** @type {{ close?: () => void }} While something lies over the game, a tap only closes that. */
export const cover = {};

/**
 * @param {import("../host.js").Listener} listener
 * @param {() => number} now Events are timed as they arrive: their own stamps have no known epoch.
 */
export function listenToMiniGame(listener, now) {
  let screen = measureScreen();
  /** @type {Set<number>} */
  const fingers = new Set();
  /** @type {Set<string>} */
  const keys = new Set();

  /** @param {import("../host.js").TouchPhase} phase */
  function report(phase) {
    return (
      /** @type {WechatMinigame.OnTouchStartListenerResult} */ { touches, changedTouches },
    ) => {
      if (phase !== "move") listener.gesture();
      if (cover.close && fingers.size === 0) {
        if (phase !== "up") return;
        cover.close();
        cover.close = undefined;
        return;
      }
      for (const touch of changedTouches) {
        // Douyin documents only the second pair.
        const { identifier, clientX, clientY, screenX, screenY } = /** @type {any} */ (touch);
        const x = clientX ?? screenX;
        const y = clientY ?? screenY;
        if (phase === "down") fingers.add(identifier);
        else if (phase !== "move") fingers.delete(identifier);
        listener.touch(phase, identifier, x / screen.width, y / screen.height, now());
      }
      // Android can leave fingers out of a cancel, so what is still held is read from `touches`.
      for (const finger of [...fingers].filter(
        (finger) => !touches.some((touch) => touch.identifier === finger),
      )) {
        fingers.delete(finger);
        listener.touch("cancel", finger, 0, 0, now());
      }
    };
  }
  api.onTouchStart(report("down"));
  api.onTouchMove(report("move"));
  api.onTouchEnd(report("up"));
  api.onTouchCancel(report("cancel"));

  // On a PC. Its key events do not say whether they are repeats.
  api.onKeyDown?.(({ code }) => {
    if (!keys.has(code) && !cover.close) listener.key(code, true, now());
    keys.add(code);
  });
  api.onKeyUp?.(({ code }) => {
    // With both Shifts held, Windows reports only the last release.
    for (const each of code.startsWith("Shift") ? ["ShiftLeft", "ShiftRight"] : [code]) {
      keys.delete(each);
      listener.key(each, false, now());
    }
  });

  const hide = () => {
    keys.clear();
    listener.hide();
  };
  api.onHide(hide);
  api.onShow(listener.show);
  api.onAudioInterruptionBegin?.(hide);
  api.onAudioInterruptionEnd?.(listener.show);
  api.onWindowResize?.(() => {
    screen = measureScreen();
    listener.resize();
  });
}
