// The context of a mini game's one screen canvas.

/** @import { Surface } from "../host.js" */

/**
 * The screen keeps the first kind of context that it is given, so WebGL is tried on `probe` first.
 * @type {(screen: HTMLCanvasElement, probe: HTMLCanvasElement) => Surface}
 */
export function openSurface(screen, probe) {
  // A host may show the buffer again when no frame has been drawn.
  const gl =
    hasWebGl(probe) && screen.getContext("webgl", { alpha: false, preserveDrawingBuffer: true });
  return { context: gl || screen.getContext("2d", { alpha: false }), isWebGl: Boolean(gl) };
}

/** @param {HTMLCanvasElement} probe */
function hasWebGl(probe) {
  try {
    const gl = probe.getContext("webgl");
    return Boolean(gl?.getShaderPrecisionFormat(gl.FRAGMENT_SHADER, gl.HIGH_FLOAT)?.precision);
  } catch {
    return false;
  } finally {
    Object.assign(probe, { width: 0, height: 0 });
  }
}
