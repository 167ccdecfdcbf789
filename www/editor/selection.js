// What is the same for parts and for art: the shape of what is selected, and moving it.

import { artGripsOf, placeOf, transformArt } from "./art-geometry.js";
import { canTurn, gripsOf, pointsOf, transform } from "./geometry.js";

/** @import { Transform } from "./geometry.js" */
/** @import { TableDocument } from "./table-document.js" */
/** @import { Entry, Point } from "./types.js" */

export const GEOMETRY = {
  parts: {
    transform,
    gripsOf,
    canTurn,
    anchorOf: (/** @type {Entry} */ entry) => pointsOf(entry).at(0),
  },
  art: { transform: transformArt, gripsOf: artGripsOf, canTurn: () => true, anchorOf: placeOf },
};

/**
 * An entry that was picked by its mirror image goes the other way, so that what was picked follows the hand.
 * @type {(work: TableDocument, change: Transform) => undefined}
 */
export function transformSelection(work, change) {
  for (const index of work.selection) {
    const entry = work.entries[index];
    const isTwin = work.twins.has(index) && "mirror" in entry;
    /** @type {Point | undefined} */
    const shift = change.shift && [isTwin ? -change.shift[0] : change.shift[0], change.shift[1]];
    GEOMETRY[work.list].transform(entry, { ...change, shift });
  }
}

/** @param {TableDocument} work */
export const canTurnSelection = ({ selected, list, table }) =>
  selected.length > 1 || selected.some((entry) => GEOMETRY[list].canTurn(entry, table.legend));
