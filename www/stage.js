// Fits the 640×1136 design to a screen, as Egret's FIXED_WIDTH and SHOW_ALL do.

const DESIGN = { width: 640, height: 1136 };
/** A denser canvas looks no sharper, and a larger one fails on old phones. */
const MAX_PIXEL_RATIO = 3;
const MAX_PIXELS = 4_200_000;
const MAX_SIDE = 4000;

/**
 * @typedef {{ width: number, height: number }} Size
 * @typedef {Size & { pixelRatio: number, insetTop?: number, insetBottom?: number }} Screen
 *   In the host's own pixels. The insets are painted, and nothing that matters is put in them.
 *
 * @typedef {object} Fit
 * @property {Size} stage In design pixels.
 * @property {Size & { left: number, top: number }} display Where the canvas is on the screen.
 * @property {{ top: number, bottom: number }} insets In design pixels.
 * @property {Size} pixels The canvas's own size.
 */

/**
 * @param {unknown} mode
 * @returns {import("./types.js").ScaleMode}
 */
export function checkScaleMode(mode = "fixedWidth") {
  if (mode === "fixedWidth" || mode === "showAll") return mode;
  throw new Error(`scaleMode: expected "fixedWidth" or "showAll", found "${mode}"`);
}

/**
 * @param {Screen} screen
 * @param {import("./types.js").ScaleMode} mode
 * @param {{ sharpness?: number, maxPixels?: number }} [level] `sharpness` is a share of the pixels each way.
 * @returns {Fit}
 */
export function fitStage(screen, mode, { sharpness = 1, maxPixels = MAX_PIXELS } = {}) {
  const width = Math.max(screen.width, 1);
  const height = Math.max(screen.height, 1);
  // Where a fixed width would cut the flippers off, the height is fitted and the stage widens.
  const { insetTop = 0, insetBottom = 0 } = screen;
  const scale = Math.min(
    width / DESIGN.width,
    Math.max(height - insetTop - insetBottom, 1) / DESIGN.height,
  );
  const stage =
    mode === "showAll"
      ? { ...DESIGN }
      : { width: even(width / scale), height: even(height / scale) };

  const shown = mode === "showAll" ? times(DESIGN, scale) : { width, height };
  const display = {
    ...shown,
    left: Math.floor((width - shown.width) / 2),
    top: Math.floor((height - shown.height) / 2),
  };
  const ratio = Math.min(
    screen.pixelRatio || 1,
    MAX_PIXEL_RATIO,
    Math.sqrt(maxPixels / (shown.width * shown.height)),
    MAX_SIDE / Math.max(shown.width, shown.height),
  );
  const insets = { top: insetTop / scale, bottom: insetBottom / scale };
  return { stage, insets, display, pixels: times(shown, ratio * sharpness) };
}

/**
 * Rounds, and then takes an odd number up, as Egret does.
 * @param {number} length
 */
function even(length) {
  return Math.ceil(Math.round(length) / 2) * 2;
}

/** @type {(size: Size, scale: number) => Size} */
function times({ width, height }, scale) {
  return {
    width: Math.max(Math.round(width * scale), 1),
    height: Math.max(Math.round(height * scale), 1),
  };
}
