// A table fills paths by the non-zero rule, and Figma cuts its holes by the even-odd one.

import svgpath from "svgpath";
import { pathText } from "../geometry.js";

/** Two fills are compared at this many points across, and as many down. */
const SAMPLES = 24;

/** @param {string} loop The same outline, the other way round. */
function reversed(loop) {
  /** @type {string[]} */
  const legs = [];
  svgpath(loop)
    .unshort()
    .unarc()
    .iterate(([command, ...numbers], _, x, y) => {
      if (command === "C")
        legs.unshift(`C${[...numbers.slice(2, 4), ...numbers.slice(0, 2), x, y]}`);
      else if (command === "Q") legs.unshift(`Q${[...numbers.slice(0, 2), x, y]}`);
      else if (command !== "M") legs.unshift(`L${x} ${y}`);
    });
  return `M${startOf(loop)} ${legs.join(" ")} Z`;
}

/** @param {string} loop */
const startOf = (loop) => (loop.match(/-?[\d.]+(e-?\d+)?/g) ?? []).slice(0, 2).map(Number);

/** @param {string} loop */
function isClockwise(loop) {
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  path.setAttribute("d", loop);
  const length = path.getTotalLength();
  const points = Array.from({ length: SAMPLES + 1 }, (_, index) =>
    path.getPointAtLength((length * index) / SAMPLES),
  );
  return (
    points
      .slice(1)
      .reduce((area, { x, y }, index) => area + points[index].x * y - points[index].y * x, 0) > 0
  );
}

/**
 * Turns each loop the opposite way from the one that it lies in. Returns nothing if the fill still differs.
 * @param {string} path With absolute commands.
 * @param {DOMRect} box
 */
export function toNonZero(path, box) {
  const context = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  const loops = path.split(/(?=M)/).map((loop) => loop.replace(/\s*Z?\s*$/i, " Z"));
  const areas = loops.map((loop) => new Path2D(loop));
  const turned = loops.map((loop, own) => {
    const [x, y] = startOf(loop);
    const depth = areas.filter(
      (area, other) => other !== own && context.isPointInPath(area, x, y),
    ).length;
    return isClockwise(loop) === (depth % 2 === 0) ? loop : reversed(loop);
  });
  const result = loops.length === 1 ? path : pathText(svgpath(turned.join(" ")));
  const [wanted, made] = [new Path2D(path), new Path2D(result)];
  const differences = Array.from({ length: SAMPLES ** 2 }).filter((_, index) => {
    const x = box.left + (box.width * ((index % SAMPLES) + 0.5)) / SAMPLES;
    const y = box.top + (box.height * (Math.floor(index / SAMPLES) + 0.5)) / SAMPLES;
    return context.isPointInPath(wanted, x, y, "evenodd") !== context.isPointInPath(made, x, y);
  });
  // A point on an edge may fall either way.
  return differences.length <= 2 ? result : undefined;
}
