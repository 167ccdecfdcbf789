// Each kind of SVG shape as path data, from the lengths that the browser has worked out.

/** @type {(x: number, y: number, rx: number, ry: number) => string} */
export const ellipsePath = (x, y, rx, ry) =>
  `M${x - rx} ${y} A${rx} ${ry} 0 0 1 ${x + rx} ${y} A${rx} ${ry} 0 0 1 ${x - rx} ${y} Z`;

/** @type {(rect: SVGRectElement) => string} */
function rectPath(rect) {
  const { x, y, width, height } = rect.getBBox();
  if (width === 0 || height === 0) return "";
  const [across, down] = [rect.rx, rect.ry].map((length) => length.baseVal.value);
  const rx = Math.min(rect.hasAttribute("rx") ? across : down, width / 2);
  const ry = Math.min(rect.hasAttribute("ry") ? down : across, height / 2);
  const [right, bottom] = [x + width, y + height];
  if (rx === 0 || ry === 0) return `M${x} ${y} H${right} V${bottom} H${x} Z`;
  const arc = `A${rx} ${ry} 0 0 1`;
  return `M${x + rx} ${y} H${right - rx} ${arc} ${right} ${y + ry} V${bottom - ry} ${arc} ${right - rx} ${bottom}
    H${x + rx} ${arc} ${x} ${bottom - ry} V${y + ry} ${arc} ${x + rx} ${y} Z`;
}

/** @type {(shape: SVGGraphicsElement) => string} */
function ovalPath(shape) {
  const { x, y, width, height } = shape.getBBox();
  return width > 0 && height > 0
    ? ellipsePath(x + width / 2, y + height / 2, width / 2, height / 2)
    : "";
}

/** @type {(shape: SVGPolylineElement) => string} */
const pointsPath = ({ points }) =>
  Array.from(points, ({ x, y }, index) => `${index ? "L" : "M"}${x} ${y}`).join(" ");

/** @type {Record<string, (shape: any) => string>} */
export const OUTLINES = {
  path: (path) => path.getAttribute("d") ?? "",
  rect: rectPath,
  circle: ovalPath,
  ellipse: ovalPath,
  line: ({ x1, y1, x2, y2 }) =>
    `M${x1.baseVal.value} ${y1.baseVal.value} L${x2.baseVal.value} ${y2.baseVal.value}`,
  polyline: pointsPath,
  polygon: (polygon) => pointsPath(polygon).replace(/.$/, "$& Z"),
};
