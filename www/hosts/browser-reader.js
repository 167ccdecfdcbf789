// The screen as plain, unseen elements, for a screen reader. Its buttons lie over the painted ones.

/** @import { Description, Listener } from "./host.js" */

const UNSEEN = "position: absolute; margin: 0; padding: 0; border: 0; opacity: 0; overflow: hidden";
/** A click this soon after a finger lifts, in ms, is that finger's, and the game has had it. */
const ECHO_MS = 600;

/** @param {HTMLElement} frame */
export function createReader(frame) {
  const [layer, status, alert] = ["div", "p", "p"].map((tag) => document.createElement(tag));
  layer.style.position = "absolute";
  status.setAttribute("role", "status");
  alert.setAttribute("aria-live", "assertive");
  for (const { style } of [status, alert]) style.cssText = `${UNSEEN}; width: 1px; height: 1px`;
  layer.append(status, alert);
  frame.append(layer);
  /** @type {HTMLButtonElement[]} They are used again, so that a reader keeps its place. */
  const buttons = [];

  return {
    layer,

    /** @type {(listener: Listener, signal: AbortSignal) => void} */
    listen(listener, signal) {
      let liftedAt = -Infinity;
      /** @type {(type: string, handle: (event: Event, button: number) => void) => void} */
      const on = (type, handle) =>
        frame.addEventListener(
          type,
          (event) => handle(event, buttons.indexOf(/** @type {any} */ (event.target))),
          { signal },
        );
      on("pointerup", (event) => {
        liftedAt = event.timeStamp;
      });
      on("mousedown", (event, button) => button < 0 || event.preventDefault());
      on("focusin", (_, button) => button < 0 || listener.focus(button));
      on("click", ({ isTrusted, timeStamp }, button) => {
        if (button >= 0 && !(isTrusted && timeStamp - liftedAt < ECHO_MS)) listener.press(button);
      });
    },

    /** @param {Description} screen */
    describe(screen) {
      const hasFocus = frame.contains(document.activeElement);
      if (screen.focus === undefined && hasFocus) frame.focus({ preventScroll: true });
      layer.lang = screen.language;
      setText(status, screen.lines.join("\n"));
      setText(alert, screen.alert ?? "");
      for (const spare of buttons.splice(screen.buttons.length)) spare.remove();
      for (const [index, { label, corner, size }] of screen.buttons.entries()) {
        buttons[index] ??= layer.appendChild(
          Object.assign(document.createElement("button"), { type: "button" }),
        );
        const [left, top, width, height] = [...corner, ...size].map((share) => `${100 * share}%`);
        buttons[index].style.cssText = `${UNSEEN}; cursor: pointer; touch-action: none`;
        Object.assign(buttons[index].style, { left, top, width, height });
        setText(buttons[index], label);
      }
      const isFree = hasFocus || document.activeElement === document.body;
      if (screen.focus !== undefined && isFree)
        buttons[screen.focus]?.focus({ preventScroll: true });
    },
  };
}

/**
 * Only if it differs, or a reader would say it again.
 * @type {(element: HTMLElement, text: string) => void}
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
