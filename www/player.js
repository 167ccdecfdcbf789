// Ties an engine to a host: frames, inputs, resizes and listeners.

import { loadEngine } from "./loading.js";
import { Services } from "./services.js";
import { fitStage } from "./stage.js";

/** @import { GameEvent, Player, ScaleMode } from "./types.js" */

const TOUCH_PHASES = ["down", "move", "up", "cancel"];

/**
 * @param {import("./hosts/host.js").Host} host
 * @param {{ table?: string, scaleMode: ScaleMode, debug?: boolean }} options
 */
export async function startPlayer(host, { table, scaleMode, debug }) {
  const services = new Services(host);
  const { audio } = services;
  const engine = await loadEngine(services, table).catch((error) => {
    audio.close();
    throw error;
  });
  /** @type {Set<{ type: string, listener: (event: GameEvent) => void }>} */
  const listeners = new Set();
  let stage = { width: 0, height: 0 };
  let frameTime = host.now();
  let cancelFrame = () => {};

  function resize() {
    const fit = fitStage(host.measure(), scaleMode);
    stage = fit.stage;
    Object.assign(host.canvas, fit.pixels);
    host.place(fit);
    // The larger ratio, so that rounding never leaves an edge unpainted.
    const density = Math.max(host.canvas.width / stage.width, host.canvas.height / stage.height);
    engine.resize(stage.width, stage.height, fit.insets.top, fit.insets.bottom, density);
    engine.frame(0);
  }

  /** @param {number} time */
  function frame(time) {
    cancelFrame = host.requestFrame(frame);
    const began = host.now();
    engine.frame(time - frameTime);
    frameTime = time;
    // Only a development build has the panel.
    if (debug)
      /** @type {{ debug?: (costMs: number) => void }} */ (engine).debug?.(host.now() - began);
    for (const event of services.events.splice(0)) {
      for (const { type, listener } of [...listeners])
        if (type === event.type && !services.isClosed) listener(event);
    }
  }

  host.listen({
    touch: (phase, id, x, y, time) =>
      engine.touch(
        TOUCH_PHASES.indexOf(phase),
        id,
        x * stage.width,
        y * stage.height,
        time - frameTime,
      ),
    key: (code, isDown, time) => engine.key(code, isDown, time - frameTime),
    gesture: () => audio.unlock(),
    blur: () => engine.letGo(),
    hide: () => engine.pause(),
    show() {
      audio.unlock();
      // A phone may have thrown the cached layers away.
      resize();
    },
    resize,
  });
  resize();
  cancelFrame = host.requestFrame(frame);

  /** For a host, and not for the package's users. */
  const controls = {
    open: (/** @type {string} */ id) => services.hasTable(id) && engine.open(id),
    shareCard() {
      const [title, query] = engine.shareCard();
      return { title, query };
    },
  };

  /** @type {Player} */
  const player = {
    get stage() {
      return { ...stage };
    },
    snapshot: () => (services.isClosed ? null : engine.snapshot()),
    on(type, listener) {
      const entry = { type, listener };
      listeners.add(entry);
      services.hasListeners = true;
      return () => void listeners.delete(entry);
    },
    pause: () => void (services.isClosed || engine.pause()),
    resume: () => void (services.isClosed || engine.resume()),
    destroy() {
      if (services.isClosed) return;
      services.isClosed = true;
      cancelFrame();
      host.destroy();
      audio.close();
      engine.free();
    },
  };
  return { player, controls };
}
