// Moving, turning and resizing an item of art. Its shape stays as it is: only `at`, `rotate` and `scale` change.

import { isPoint, mapPoint, matrixOf, pathGrips, tidy, turned } from "./geometry.js";

/** @import { Grip, Transform } from "./geometry.js" */
/** @import { Entry, Point } from "./types.js" */

/** @type {(item: Entry) => Point} */
export const placeOf = ({ at }) => (isPoint(at) ? at : [0, 0]);

/** @type {(item: Entry, change: Transform) => void} */
export function transformArt(item, change) {
  const { degrees = 0, scale = 1 } = change;
  const offset = (/** @type {Point} */ point) =>
    isPoint(point) ? mapPoint(matrixOf({ degrees, scale }), point) : point;
  item.at = mapPoint(matrixOf(change), placeOf(item));
  if (degrees) item.rotate = turned(item.rotate ?? 0, degrees);
  if (scale !== 1) item.scale = tidy((item.scale ?? 1) * scale);
  if (Array.isArray(item.copies)) item.copies = item.copies.map(offset);
  if (item.repeat?.step) item.repeat.step = offset(item.repeat.step);
  if (isPoint(item.scatter?.area))
    item.scatter.area = mapPoint(matrixOf({ scale }), item.scatter.area);
}

/** @type {(item: Entry) => Grip[]} One that is painted many times has none. */
export function artGripsOf(item) {
  if (item.copies || item.repeat || item.scatter) return [];
  const { rotate: degrees = 0, scale = 1 } = item;
  const at = placeOf(item);
  const toTable = matrixOf({ shift: at, degrees, scale });
  const fromTable = matrixOf({
    about: at,
    shift: [-at[0], -at[1]],
    degrees: -degrees,
    scale: 1 / scale,
  });
  return pathGrips(item, "path").map((grip) => ({
    at: mapPoint(toTable, grip.at),
    tie: grip.tie && mapPoint(toTable, grip.tie),
    move: (to) => grip.move(mapPoint(fromTable, to)),
  }));
}
