// The context of a mini game's one screen canvas, and the progress bar that is drawn on it.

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

/** @type {(canvas: HTMLCanvasElement, surface: Surface, share: number) => void} */
export function paintProgress({ width, height }, { context, isWebGl }, share) {
  /** @type {(length: number) => [number, number, number, number]} */
  const bar = (length) => [width * 0.2, height / 2, width * 0.6 * length, width / 50];
  /** @type {[number[], ReturnType<typeof bar>][]} */
  const boxes = [
    [
      [12, 10, 38],
      [0, 0, width, height],
    ],
    [[44, 40, 80], bar(1)],
    [[233, 180, 76], bar(share)],
  ];
  for (const [[red, green, blue], box] of context ? boxes : []) {
    if (isWebGl) {
      const gl = /** @type {WebGLRenderingContext} */ (context);
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(...box);
      gl.clearColor(red / 255, green / 255, blue / 255, 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.disable(gl.SCISSOR_TEST);
    } else {
      const flat = /** @type {CanvasRenderingContext2D} */ (context);
      flat.fillStyle = `rgb(${red},${green},${blue})`;
      flat.fillRect(...box);
    }
  }
}
