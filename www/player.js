// Ties an engine to a host: frames, inputs, resizes and listeners.

import { watchGamepads } from "./gamepads.js";
import { Governor } from "./governor.js";
import { loadEngine } from "./loading.js";
import { Services } from "./services.js";
import { fitStage } from "./stage.js";

/** @import { OpenRequest } from "./loading.js" */
/** @import { GameEvent, Player, ScaleMode } from "./types.js" */

const TOUCH_PHASES = ["down", "move", "up", "cancel"];

/**
 * Returns the player, which is public, and what only a host may use.
 * @param {import("./hosts/host.js").Host} host
 * @param {OpenRequest & { scaleMode: ScaleMode, debug?: boolean }} options
 */
export async function startPlayer(host, { scaleMode, debug, ...request }) {
  const services = new Services(host);
  const { audio } = services;
  const engine = await loadEngine(services, request).catch((error) => {
    audio.close();
    throw error;
  });
  /** @type {Set<{ type: string, listener: (event: GameEvent) => void }>} */
  const listeners = new Set();
  const governor = new Governor();
  const readGamepads = watchGamepads((code, isDown) => {
    audio.unlock();
    engine.key(code, isDown, 0);
  });
  let stage = { width: 0, height: 0 };
  let frameTime = host.now();
  let cancelFrame = () => {};

  function resize() {
    const fit = fitStage(host.measure(), scaleMode, governor.sharpness);
    stage = fit.stage;
    Object.assign(host.canvas, fit.pixels);
    host.place(fit);
    // The larger ratio, so that rounding never leaves an edge unpainted.
    const density = Math.max(host.canvas.width / stage.width, host.canvas.height / stage.height);
    engine.resize(
      stage.width,
      stage.height,
      fit.insets.top,
      fit.insets.bottom,
      density,
      governor.level > 0,
    );
    engine.frame(0);
  }

  /** @param {number} time */
  function frame(time) {
    cancelFrame = host.requestFrame(frame);
    const [began, interval] = [host.now(), time - frameTime];
    readGamepads(host.gamepads());
    if (engine.frame(interval) && governor.note(interval)) resize();
    frameTime = time;
    // Only a development build has the panel.
    if (debug)
      /** @type {{ debug?: (costMs: number) => void }} */ (engine).debug?.(host.now() - began);
    for (const event of services.events.splice(0)) {
      for (const { type, listener } of [...listeners])
        if (type === event.type && services.engine) listener(event);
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
    scroll: (distance) => engine.scroll(distance * stage.height),
    press: (button) => engine.press(button),
    focus: (button) => engine.focus(button),
    gesture: () => audio.unlock(),
    blur: () => engine.letGo(),
    hide() {
      engine.pause();
      audio.setMusic();
    },
    show() {
      audio.unlock();
      // A phone may have thrown the cached layers away.
      resize();
    },
    resize,
    storage: () => engine.storageChanged(),
  });
  resize();
  cancelFrame = host.requestFrame(frame);

  /** @type {Player} */
  const player = {
    get stage() {
      return { ...stage };
    },
    snapshot: () => services.engine?.snapshot() ?? null,
    on(type, listener) {
      const entry = { type, listener };
      listeners.add(entry);
      services.hasListeners = true;
      return () => void listeners.delete(entry);
    },
    pause: () => services.engine?.pause(),
    resume: () => services.engine?.resume(),
    destroy() {
      if (!services.engine) return;
      engine.pause();
      services.engine = undefined;
      cancelFrame();
      host.destroy();
      audio.close();
      engine.free();
    },
  };
  /** @param {OpenRequest} request */
  const open = ({ table, challenge, file }) => {
    if (table === undefined || services.has(`${table}_json`)) engine.open(table, challenge, file);
  };
  return { player, engine, open };
}
