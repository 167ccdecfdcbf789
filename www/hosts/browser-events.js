// A browser's events, as a host's.

/** @type {Record<string, import("./host.js").TouchPhase>} */
const PHASES = {
  pointerdown: "down",
  pointermove: "move",
  pointerup: "up",
  pointercancel: "cancel",
};
/** iOS unlocks audio on only some of these, and not on a first touch that is held. */
const GESTURES = ["pointerdown", "pointerup", "touchend", "click", "keydown"];
/** Each of these would open a magnifier, a menu or a selection, or zoom the page. */
const NUISANCES = ["touchstart", "contextmenu", "selectstart", "dblclick"];
const SHIFTS = ["ShiftLeft", "ShiftRight"];

/**
 * @param {{ frame: HTMLElement, canvas: { element: HTMLCanvasElement }, isWholePage: boolean, signal: AbortSignal }} page
 * @param {import("./host.js").Listener} listener
 */
export function listenToBrowser({ frame, canvas, isWholePage, signal }, listener) {
  /** @type {(target: EventTarget, type: string, handle: (event: any) => void) => void} */
  const on = (target, type, handle) =>
    target.addEventListener(type, handle, { signal, passive: false });
  // An embedded game takes keys only while it has the focus.
  const keyboard = isWholePage ? window : frame;

  for (const type of GESTURES) on(keyboard, type, listener.gesture);
  for (const type of NUISANCES)
    on(frame, type, (/** @type {Event} */ event) => event.preventDefault());

  for (const [type, phase] of Object.entries(PHASES)) {
    on(frame, type, (/** @type {PointerEvent} */ event) => {
      if (phase === "down") {
        // Only the main button plays. Ctrl with it is the other one, on a Mac.
        if (event.button > 0 || event.ctrlKey) return;
        frame.focus({ preventScroll: true });
        if (event.isTrusted) frame.setPointerCapture(event.pointerId);
      }
      const box = canvas.element.getBoundingClientRect();
      const x = (event.clientX - box.left) / box.width;
      const y = (event.clientY - box.top) / box.height;
      listener.touch(phase, event.pointerId, x, y, event.timeStamp);
    });
  }

  on(frame, "wheel", (/** @type {WheelEvent} */ event) => {
    // With Ctrl it zooms the page.
    if (event.ctrlKey) return;
    if (listener.scroll(event.deltaY / canvas.element.clientHeight)) event.preventDefault();
  });

  on(keyboard, "keydown", (/** @type {KeyboardEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // A repeat is no new press, but it must not scroll the page either.
    const isUsed = event.repeat
      ? /^(Arrow|Space|Slash|Enter)/.test(event.code)
      : listener.key(event.code, true, event.timeStamp);
    if (isUsed) event.preventDefault();
  });
  on(keyboard, "keyup", (/** @type {KeyboardEvent} */ event) => {
    if (listener.key(event.code, false, event.timeStamp)) event.preventDefault();
    // With both held, Windows reports only the last release.
    if (SHIFTS.includes(event.code) && !event.shiftKey)
      for (const code of SHIFTS) listener.key(code, false, event.timeStamp);
  });

  on(window, "blur", listener.blur);
  if (!isWholePage) {
    on(frame, "focusout", (/** @type {FocusEvent} */ { target, relatedTarget }) => {
      // The screen reader's buttons come and go inside the frame.
      if (target === frame && !frame.contains(/** @type {Node | null} */ (relatedTarget)))
        listener.blur();
    });
  }
  if (window.screen.orientation) on(window.screen.orientation, "change", listener.blur);
  on(window, "pagehide", listener.hide);
  on(window, "pageshow", listener.show);
  on(document, "visibilitychange", () => (document.hidden ? listener.hide() : listener.show()));
  // It does not bubble, and the canvas may be replaced.
  frame.addEventListener("contextrestored", listener.resize, { signal, capture: true });

  // Zooming, or a move to another monitor, changes the pixel ratio and not the frame's size.
  const watchPixelRatio = () => {
    const query = window.matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`);
    const changed = () => {
      listener.resize();
      watchPixelRatio();
    };
    query.addEventListener?.("change", changed, { signal, once: true });
  };
  watchPixelRatio();

  let size = [frame.clientWidth, frame.clientHeight].join();
  const observer = new ResizeObserver(() => {
    const previous = size;
    size = [frame.clientWidth, frame.clientHeight].join();
    if (size !== previous) listener.resize();
  });
  observer.observe(frame);
  signal.addEventListener("abort", () => observer.disconnect());
}
