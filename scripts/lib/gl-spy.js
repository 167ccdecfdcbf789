// Counts what a page asks of WebGL, for benchmarks and tests.

/**
 * @typedef {object} GlCounts
 * @property {number} draws Since it was last set to 0.
 * @property {number[][]} uploads The width and the height of each canvas that was uploaded.
 * @property {number} bytes Of all textures and renderbuffers, now and at their most.
 * @property {number} peakBytes
 * @property {number} objects Made, and not yet deleted.
 */

/** Runs in the page before it loads, and adds `glCounts` to the window. */
export function spyOnWebGl() {
  /** @type {GlCounts} */
  const counts = { draws: 0, uploads: [], bytes: 0, peakBytes: 0, objects: 0 };
  const sizes = new Map();
  /** @type {(name: string, note: (gl: WebGLRenderingContext, args: any[]) => unknown) => void} */
  const watch = (name, note) => {
    const original = Reflect.get(WebGLRenderingContext.prototype, name);
    /** @type {(this: WebGLRenderingContext, ...args: unknown[]) => unknown} */
    function watched(...args) {
      note(this, args);
      return original.apply(this, args);
    }
    Reflect.set(WebGLRenderingContext.prototype, name, watched);
  };
  /** @type {(object: unknown, bytes: number) => void} */
  const resize = (object, bytes) => {
    counts.bytes += bytes - (sizes.get(object) ?? 0);
    counts.peakBytes = Math.max(counts.peakBytes, counts.bytes);
    if (bytes) sizes.set(object, bytes);
    else sizes.delete(object);
  };
  watch("drawArrays", () => counts.draws++);
  watch("texImage2D", (gl, args) => {
    const canvas = args.length === 6 && args[5];
    const [width, height] = canvas ? [canvas.width, canvas.height] : args.slice(3);
    if (canvas) counts.uploads.push([width, height]);
    resize(gl.getParameter(gl.TEXTURE_BINDING_2D), 4 * width * height);
  });
  watch("renderbufferStorage", (gl, [, , width, height]) =>
    resize(gl.getParameter(gl.RENDERBUFFER_BINDING), 2 * width * height),
  );
  for (const kind of ["Texture", "Buffer", "Framebuffer", "Renderbuffer", "Program"]) {
    watch(`create${kind}`, () => counts.objects++);
    watch(`delete${kind}`, (_, [object]) => {
      if (object) counts.objects--;
      resize(object, 0);
    });
  }
  Object.assign(window, { glCounts: counts });
}
