// Ties an engine to a host: frames, inputs, resizes and listeners.

import { contain, describe } from "./errors.js";
import { watchGamepads } from "./gamepads.js";
import { loadEngine } from "./loading.js";
import { Screen } from "./screen.js";
import { Services } from "./services.js";
import { fitStage } from "./stage.js";

/** @import { LoadOptions, OpenRequest } from "./loading.js" */
/** @import { Player, Publisher, RendererOption, ScaleMode } from "./types.js" */

const TOUCH_PHASES = ["down", "move", "up", "cancel"];

/**
 * Returns the player, which is public, and what only a host may use.
 * @param {import("./hosts/host.js").Host} host
 * @param {OpenRequest & LoadOptions & { scaleMode: ScaleMode, renderer?: RendererOption, publisher?: Publisher, debug?: boolean }} options
 */
export async function startPlayer(
  host,
  { scaleMode, renderer = "auto", publisher, debug, ...request },
) {
  let stage = { width: 0, height: 0 };
  let cancelFrame = () => {};
  let isDestroyed = false;
  /** @type {Player} */
  const player = {
    get stage() {
      return { ...stage };
    },
    get renderer() {
      return screen.governor.level.isSolid ? "webgl" : "canvas";
    },
    snapshot: () => services.call((engine) => engine.snapshot()) ?? null,
    on: (/** @type {string} */ type, /** @type {any} */ listener) =>
      services.listeners.add(type, listener),
    pause: () => services.call((engine) => engine.pause()),
    resume: () => services.call((engine) => engine.resume()),
    destroy() {
      if (isDestroyed) return;
      isDestroyed = true;
      player.pause();
      cancelFrame();
      services.call((engine) => engine.free());
      services.engine = undefined;
      services.listeners.entries.clear();
      host.destroy();
      services.closeAudio();
    },
  };
  const services = new Services(host, player);
  const screen = new Screen(services, renderer);
  // It takes the place of any that games.json names, and is in time to hear of a failed load.
  if (publisher) services.publishers.load(() => [publisher]);
  await loadEngine(services, request, () => screen.open()).catch((error) => {
    services.closeAudio();
    throw error;
  });
  const readGamepads = watchGamepads((code, isDown) => {
    services.unlockAudio();
    services.call((engine) => engine.key(code, isDown, 0));
  }, blur);
  let frameTime = host.now();
  /** @type {boolean | undefined} */
  let wasLandscape;

  services.onCrash = (error) => {
    cancelFrame();
    services.closeAudio();
    services.tellOfFailure(error, request.onError);
    host.showError(describe(error), "reload").then(host.reload);
  };

  function blur() {
    services.call((engine) => engine.blur());
  }

  function resize() {
    const size = contain("measuring the screen", host.measure);
    if (!size) return;
    // The phone has been turned.
    const isLandscape = size.width > size.height;
    if (wasLandscape === !isLandscape) blur();
    wasLandscape = isLandscape;
    const { level } = screen.governor;
    const fit = fitStage(size, scaleMode, level);
    stage = fit.stage;
    Object.assign(host.canvas, fit.pixels);
    host.place(fit);
    // The larger ratio, so that rounding never leaves an edge unpainted.
    const density = Math.max(host.canvas.width / stage.width, host.canvas.height / stage.height);
    const points = fit.display.width / stage.width;
    const { top, bottom } = fit.insets;
    services.call((engine) => {
      engine.resize(
        stage.width,
        stage.height,
        top,
        bottom,
        density,
        points,
        level.quality,
        level.isSolid,
      );
      engine.frame(0);
    });
  }

  function show() {
    services.isHidden = false;
    if (host.needsFreshAudio) contain("sound", () => services.audio.rebuild?.());
    services.unlockAudio();
    // A phone may have thrown the cached layers away.
    resize();
  }

  /** @param {number} time */
  function frame(time) {
    cancelFrame = host.requestFrame(frame);
    const began = host.now();
    const interval = time - frameTime;
    readGamepads(contain("reading the gamepads", host.gamepads) ?? []);
    if (screen.watch(interval)) resize();
    if (services.call((engine) => engine.frame(interval)) && screen.governor.note(interval))
      resize();
    frameTime = time;
    // Only a development build has the panel.
    if (debug) services.call((/** @type {any} */ engine) => engine.debug?.(host.now() - began));
    services.listeners.flush();
  }

  host.listen({
    touch(phase, id, x, y, time) {
      const code = TOUCH_PHASES.indexOf(phase);
      const afterMs = time - frameTime;
      services.call((engine) => engine.touch(code, id, x * stage.width, y * stage.height, afterMs));
    },
    key: (code, isDown, time) =>
      services.call((engine) => engine.key(code, isDown, time - frameTime)) ?? false,
    scroll: (distance) =>
      services.call((engine) => engine.scroll(distance * stage.height)) ?? false,
    press: (button) => services.call((engine) => engine.press(button)),
    focus: (button) => services.call((engine) => engine.focus(button)),
    // A host does not always say when an interruption has ended.
    gesture: () => (services.isHidden ? show() : services.unlockAudio()),
    blur,
    hide() {
      services.isHidden = true;
      blur();
      services.call((engine) => engine.pause());
      services.setMusic();
      services.setRolling(undefined, 0, 1);
      // There may be no next frame.
      services.listeners.flush();
    },
    show,
    resize,
    storage: () => services.call((engine) => engine.storageChanged()),
  });
  resize();
  if (services.engine) cancelFrame = host.requestFrame(frame);

  /** @param {OpenRequest} request */
  const open = ({ table, challenge, file }) => {
    if (table === undefined || services.has(`${table}_json`))
      services.call((engine) => engine.open(table, challenge, file));
    else services.call((engine) => engine.toast("tableMissing"));
  };
  return { player, services, open };
}
