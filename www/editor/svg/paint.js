// An SVG's fills and strokes, as a table's paints.

import { mapPoint, tidy } from "../geometry.js";

/** @typedef {string | { from: number[], to?: number[], radius?: number, stops: [number, string][] }} Paint */

/** @type {(css: string, opacity: number) => string} */
function toHex(css, opacity) {
  const context = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  Object.assign(context, { fillStyle: css }).fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data;
  const digits = [red, green, blue, Math.round(alpha * opacity)].map((byte) =>
    byte.toString(16).padStart(2, "0"),
  );
  return `#${digits.join("").replace(/(?<=.{6})ff$/, "")}`;
}

/** @type {(gradient: any) => any[]} It, and each that it inherits from. */
function lineageOf(gradient) {
  const lineage = [];
  for (
    let it = gradient;
    it?.gradientUnits && lineage.length < 8;
    it = it.ownerDocument.getElementById(it.href.baseVal.slice(1))
  )
    lineage.push(it);
  return lineage;
}

/** @type {(lineage: any[], shape: SVGGraphicsElement, toTable: DOMMatrix, opacity: number, leaveOut: (what: string) => void) => Paint} */
function gradientOf(lineage, shape, toTable, opacity, leaveOut) {
  const attribute = (/** @type {string} */ name) =>
    (lineage.find((it) => it.hasAttribute(name)) ?? lineage[0])[name].baseVal;
  const isOnBox = attribute("gradientUnits") === SVGUnitTypes.SVG_UNIT_TYPE_OBJECTBOUNDINGBOX;
  const length = (/** @type {string} */ name) => {
    const { unitType, valueInSpecifiedUnits, value } = attribute(name);
    return isOnBox && unitType === SVGLength.SVG_LENGTHTYPE_PERCENTAGE
      ? valueInSpecifiedUnits / 100
      : value;
  };
  const { x, y, width, height } = shape.getBBox();
  const onBox = isOnBox ? toTable.translate(x, y).scale(width, height) : toTable;
  const { a, b, c, d, e, f } = onBox.multiply(
    DOMMatrix.fromMatrix(attribute("gradientTransform").consolidate()?.matrix),
  );
  const point = (/** @type {string[]} */ ...names) =>
    mapPoint([a, b, c, d, e, f], [length(names[0]), length(names[1])]);
  /** @type {SVGStopElement[]} */
  const elements = [
    ...(lineage.find((it) => it.querySelector("stop"))?.querySelectorAll("stop") ?? []),
  ];
  /** @type {[number, string][]} */
  const stops = elements.map((stop) => {
    const { stopColor, stopOpacity } = getComputedStyle(stop);
    return [
      tidy(Math.min(Math.max(stop.offset.baseVal, 0), 1)),
      toHex(stopColor, opacity * Number(stopOpacity)),
    ];
  });
  if (lineage[0].localName === "radialGradient") {
    if (Math.abs(Math.hypot(a, b) / Math.hypot(c, d) - 1) > 0.05)
      leaveOut("the stretch of round gradients");
    return {
      from: point("cx", "cy"),
      radius: tidy(length("r") * Math.sqrt(Math.abs(a * d - b * c))),
      stops,
    };
  }
  // Stretching slants a gradient's bands, so its line is found again at right angles to them.
  const [from, to] = [point("x1", "y1"), point("x2", "y2")];
  const band = mapPoint(
    [a, b, c, d, 0, 0],
    [length("y1") - length("y2"), length("x2") - length("x1")],
  );
  const share =
    ((to[0] - from[0]) * band[0] + (to[1] - from[1]) * band[1]) /
    (band[0] ** 2 + band[1] ** 2 || 1);
  return { from, to: to.map((value, axis) => tidy(value - share * band[axis])), stops };
}

/** @type {(shape: SVGGraphicsElement, key: "fill" | "stroke", toTable: DOMMatrix, opacity: number, leaveOut: (what: string) => void) => Paint | undefined} */
export function paintOf(shape, key, toTable, opacity, leaveOut) {
  const style = getComputedStyle(shape);
  const strength = opacity * Number(style[`${key}Opacity`]);
  if (style[key] === "none" || strength === 0) return undefined;
  const id = /^url\(.*#(.*?)"?\)/.exec(style[key])?.[1];
  if (id === undefined) return toHex(style[key], strength);
  const lineage = lineageOf(shape.ownerDocument.getElementById(id));
  if (lineage.length > 0) return gradientOf(lineage, shape, toTable, strength, leaveOut);
  leaveOut("patterns and images");
  return undefined;
}
