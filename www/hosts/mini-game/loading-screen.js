// A mini game's loading screen: a logo and a bar, on whichever kind of context its one canvas has.

/** @import { Colours } from "../../brand.js" */
/** @import { Host, Surface } from "../host.js" */
/** @typedef {[x: number, y: number, width: number, height: number]} Box From the top left corner. */

const VERTEX = `attribute vec2 corner; varying vec2 uv;
  void main() { uv = corner; gl_Position = vec4(2.0 * corner.x - 1.0, 1.0 - 2.0 * corner.y, 0.0, 1.0); }`;
const FRAGMENT = `precision mediump float; uniform sampler2D image; varying vec2 uv;
  void main() { gl_FragColor = texture2D(image, uv); }`;

/**
 * Copies a canvas to the whole screen, and leaves nothing behind for the engine to trip on.
 * @type {(gl: WebGLRenderingContext, picture: HTMLCanvasElement) => void}
 */
function copyToScreen(gl, picture) {
  const [program, buffer, texture] = [gl.createProgram(), gl.createBuffer(), gl.createTexture()];
  for (const [type, source] of /** @type {const} */ ([
    [gl.VERTEX_SHADER, VERTEX],
    [gl.FRAGMENT_SHADER, FRAGMENT],
  ])) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(type));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
  }
  gl.bindAttribLocation(program, 0, "corner");
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
    gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([0, 0, 2, 0, 0, 2]), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  gl.disableVertexAttribArray(0);
  gl.deleteTexture(texture);
  gl.deleteBuffer(buffer);
  gl.deleteProgram(program);
}

/** @type {(context: CanvasRenderingContext2D, size: HTMLCanvasElement, colours: Colours, logo: any, share: number) => void} */
function paint(context, { width, height }, colours, logo, share) {
  /** @type {(length: number) => Box} */
  const bar = (length) => [width * 0.2, height * 0.56, width * 0.6 * length, width / 50];
  /** @type {[string, number, Box][]} */
  const boxes = [
    [colours.background, 1, [0, 0, width, height]],
    [colours.text, 0.15, bar(1)],
    [colours.trim, 1, bar(share)],
  ];
  for (const [fillStyle, globalAlpha, box] of boxes)
    Object.assign(context, { fillStyle, globalAlpha }).fillRect(...box);
  if (!logo) return;
  const scale = Math.min((0.62 * width) / logo.width, (0.3 * height) / logo.height);
  const [across, down] = [logo.width * scale, logo.height * scale];
  context.drawImage(logo, (width - across) / 2, height * 0.52 - down, across, down);
}

/**
 * It shows nothing until it has its colours, which take a moment to read from the package.
 * @type {(screen: HTMLCanvasElement, surface: Surface, createCanvas: Host["createCanvas"]) => Pick<Host, "dress" | "showLogo" | "showProgress">}
 */
export function createLoadingScreen(screen, { context, isWebGl }, createCanvas) {
  /** @type {{ colours?: Colours, logo?: CanvasImageSource, share?: number }} */
  const state = {};
  /** @param {typeof state} change */
  function show(change) {
    const { colours, logo, share } = Object.assign(state, change);
    if (!colours || share === undefined || !context) return;
    if (!isWebGl)
      return paint(/** @type {CanvasRenderingContext2D} */ (context), screen, colours, logo, share);
    const picture = Object.assign(createCanvas(), { width: screen.width, height: screen.height });
    const flat = picture.getContext("2d");
    if (!flat) return;
    paint(flat, picture, colours, logo, share);
    copyToScreen(/** @type {WebGLRenderingContext} */ (context), picture);
    Object.assign(picture, { width: 0, height: 0 });
  }
  return {
    dress: ({ colours }) => show({ colours }),
    showLogo: (logo) => show({ logo }),
    showProgress: (share) => show({ share }),
  };
}
