// The screen's canvas in a browser. A canvas keeps the first kind of context that it is given, so
// each change of renderer gets a new one.

/** From this pixel ratio up, the edges of moving parts are too fine to need smoothing. */
const FINE_RATIO = 2;

export class ScreenCanvas {
  /** @type {WebGLRenderingContext | null} */
  gl = null;

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.element = frame.appendChild(document.createElement("canvas"));
    this.element.style.position = "absolute";
    this.element.ariaHidden = "true";
  }

  /** @type {import("./host.js").Host["openSurface"]} */
  open(wantsWebGl) {
    const canvas = /** @type {HTMLCanvasElement} */ (this.element.cloneNode());
    this.release();
    this.element.replaceWith(canvas);
    this.element = canvas;
    // Without this a browser never restores it.
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    const antialias = window.devicePixelRatio < FINE_RATIO;
    this.gl = wantsWebGl ? canvas.getContext("webgl", { alpha: false, antialias }) : null;
    return { context: this.gl ?? canvas.getContext("2d", { alpha: false }), isWebGl: !!this.gl };
  }

  /** A page may have only a few WebGL contexts at once. */
  release() {
    this.gl?.getExtension("WEBGL_lose_context")?.loseContext();
  }
}
