// An Egret sprite sheet: one image, and a JSON file that says where each picture is on it.

/** @typedef {{ x: number, y: number, w: number, h: number, offX?: number, offY?: number, sourceW?: number, sourceH?: number }} Frame */

const LONGEST_SIDE = 4096;

/**
 * @param {any} json
 * @param {string} url The JSON's own.
 * @returns {{ imageUrl: string, frames: Map<string, Frame> }}
 */
export function readSheet(json, url) {
  if (typeof json?.file !== "string" || typeof json.frames !== "object" || !json.frames)
    throw new Error("expected a sprite sheet, with `file` and `frames`");
  const frames = new Map(Object.entries(json.frames));
  for (const [name, frame] of frames) {
    const { x, y, w, h, sourceW = w, sourceH = h } = frame ?? {};
    const isSide = (/** @type {number} */ side) => side >= 1 && side <= LONGEST_SIDE;
    if (
      !(
        [x, y, w, h].every(Number.isFinite) &&
        x >= 0 &&
        y >= 0 &&
        [w, h, sourceW, sourceH].every(isSide)
      )
    )
      throw new Error(
        `frames.${name}: expected numbers: x and y, and a w and h from 1 to ${LONGEST_SIDE}`,
      );
  }
  return { imageUrl: url.replace(/[^/]*$/, () => json.file), frames };
}

/**
 * Gives a picture back the clear margin that the packer trimmed off.
 * @type {(sheet: CanvasImageSource, frame: Frame, canvas: HTMLCanvasElement) => HTMLCanvasElement}
 */
export function cutOut(
  sheet,
  { x, y, w, h, offX = 0, offY = 0, sourceW = w, sourceH = h },
  canvas,
) {
  Object.assign(canvas, { width: sourceW, height: sourceH });
  canvas.getContext("2d")?.drawImage(sheet, x, y, w, h, offX, offY, w, h);
  return canvas;
}
