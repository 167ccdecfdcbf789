// Chooses between WebGL and Canvas 2D, and keeps the engine drawing on a context that works.

import { contain } from "./errors.js";
import { FLAT_LEVELS, Governor, SOLID_LEVELS } from "./governor.js";

/** @import { Surface } from "./hosts/host.js" */
/** @import { RendererOption } from "./types.js" */

/** A lost context gets this long to come back, in ms, before a new one is asked for. */
const PATIENCE_MS = 1500;

/**
 * @param {unknown} option
 * @returns {RendererOption}
 */
export function checkRenderer(option = "auto") {
  if (option === "auto" || option === "webgl" || option === "canvas") return option;
  throw new Error(`renderer: expected "auto", "webgl" or "canvas", found "${option}"`);
}

export class Screen {
  /** @type {WebGLRenderingContext | undefined} */
  gl;
  /** Whether 3D was asked for, when the context was. */
  wantedSolid = false;
  /** @type {number | undefined} For how many ms the context has been lost. */
  lostMs;
  solid = new Governor(SOLID_LEVELS);
  flat = new Governor(FLAT_LEVELS);

  /**
   * @param {import("./services.js").Services} services
   * @param {RendererOption} option
   */
  constructor(services, option) {
    this.services = services;
    this.option = option;
  }

  /** A mini game's screen stays WebGL for good, so there the flat view is drawn as a texture. */
  get governor() {
    return this.gl && this.wantedSolid ? this.solid : this.flat;
  }

  wantsSolid() {
    const { option, services } = this;
    const isAllowed = option === "webgl" || (option === "auto" && !this.solid.isTooSlow);
    return isAllowed && !services.call((engine) => engine.wantsFlat());
  }

  /** Gives the engine a context. It has to be resized next. */
  open() {
    const { host } = this.services;
    this.wantedSolid = this.wantsSolid();
    if (this.attach(host.openSurface(this.wantedSolid))) return;
    if (!this.attach(host.openSurface(false)))
      throw new Error("This browser could not make a canvas to draw on");
  }

  /** @param {Surface} surface */
  attach({ context, isWebGl }) {
    this.gl = isWebGl ? /** @type {WebGLRenderingContext} */ (context) : undefined;
    return contain("the renderer", () => {
      if (context) this.services.engine?.attach(context, isWebGl);
      return context;
    });
  }

  /**
   * Call it before each frame. Returns whether the engine has a new context.
   * @param {number} intervalMs
   */
  watch(intervalMs) {
    const { gl, services } = this;
    if (gl?.isContextLost()) {
      if (this.lostMs === undefined) services.call((engine) => engine.blur());
      this.lostMs = (this.lostMs ?? 0) + intervalMs;
      if (this.lostMs < PATIENCE_MS || !services.host.canReplaceCanvas) return false;
    } else if (gl && this.lostMs !== undefined) {
      this.lostMs = undefined;
      this.attach({ context: gl, isWebGl: true });
      return true;
    } else if (this.wantsSolid() === this.wantedSolid) {
      return false;
    } else if (services.call((engine) => engine.isBallInPlay())) {
      return false;
    }
    this.lostMs = undefined;
    contain("the renderer", () => this.open());
    return true;
  }
}
