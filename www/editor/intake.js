// Whatever is pasted or dropped: copied parts or art, an SVG, path data, an image, or a table.

import { textOf } from "../../pkg/danzhu.js";
import { parseCommented } from "../commented-json.js";
import { describe } from "../errors.js";
import { bytesOf } from "../hosts/browser-files.js";
import { isBusy, tell } from "./dom.js";
import * as edits from "./edits.js";
import { isPath } from "./geometry.js";
import { importSvg, isSvg } from "./svg/import.js";
import { say } from "./words.js";

/** @import { Editor } from "./editor.js" */
/** @import { Shape } from "./svg/import.js" */
/** @import { Point } from "./types.js" */

/** A dropped image is made no larger than this, in px, unless it is as wide as the table. */
const USUAL_SIDE = 240;

/** @type {(editor: Editor, shapes: Shape[]) => void} */
function addShapes(editor, shapes) {
  const { work, level } = editor;
  const onLevel = level ? { level } : {};
  work.change((table) => {
    if (work.list === "art") {
      const items = shapes.map(({ name, fillsPage: _, ...shape }) => ({
        note: name || undefined,
        ...shape,
        ...onLevel,
      }));
      return edits.addArt(table, JSON.parse(JSON.stringify(items)));
    }
    if (shapes.length === 1 && edits.replacePath(work.selected, shapes[0].path)) return undefined;
    const walls = shapes.map(({ path, fill, width = 0 }) => ({
      type: "wall",
      id: "wall",
      width: Math.min(width, 200),
      path,
      // An open line is filled unless it says not, though that seldom shows.
      ...(fill && (width === 0 || /z/i.test(path)) && { fill }),
      ...onLevel,
    }));
    return edits.add(table, walls, [0, 0]);
  });
}

/** @type {(editor: Editor, text: string) => Promise<void>} */
async function takeSvg(editor, text) {
  const { shapes: all, leftOut } = await importSvg(text);
  const isWalls = editor.work.list === "parts" && all.length > 1;
  const shapes = all.filter(({ fillsPage }) => !(isWalls && fillsPage));
  if (shapes.length < all.length) leftOut.push("the page's background");
  if (shapes.length > 0) addShapes(editor, shapes);
  const added =
    editor.work.list === "art"
      ? say("Shapes added as art: {0}.", shapes.length)
      : say("Shapes added as walls: {0}. To add art, choose Draw first.", shapes.length);
  if (leftOut.length === 0) editor.showStatus(added);
  else tell(`${added} ${say("Left out: {0}.", leftOut.map((what) => say(what)).join(", "))}`);
}

/** @type {(editor: Editor, text: string) => Promise<void> | void} */
function takeText(editor, text) {
  const { work, colour } = editor;
  if (isSvg(text)) return takeSvg(editor, text);
  if (isPath(text))
    return addShapes(editor, [{ name: "", path: text.trim(), stroke: colour, width: 6 }]);
  const copied = parseCommented(text);
  const list = /** @type {const} */ (["parts", "art"]).find((key) =>
    edits.hasEntries({ parts: copied?.[key] }),
  );
  if (!list)
    return editor.showStatus(
      say("Nothing was pasted: expected copied parts, an SVG, or an image."),
    );
  work.workOn(list);
  work.change((table) =>
    list === "art" ? edits.addArt(table, copied.art, [20, 20]) : edits.pasteParts(table, copied),
  );
}

/**
 * On a part it becomes that part's image, and anywhere else art.
 * @type {(editor: Editor, file: File, at?: Point) => Promise<void>}
 */
async function takeImage(editor, file, at) {
  const { work, board, picking, level } = editor;
  const { name, image } = await editor.addImage(file);
  const [width, height] = board.tableSize;
  const isBackdrop = image.width >= width && image.height > image.width;
  const part = at && !isBackdrop ? picking.parts.entryAt(at, 0) : undefined;
  // Under Draw, what is dropped on a wall or a deck is art to lie on it.
  const isGround = (/** @type {number} */ part) =>
    ["wall", "deck"].includes(work.table.parts[part].type);
  if (part !== undefined && (work.list === "parts" || !isGround(part))) {
    work.workOn("parts");
    return work.change((table) => {
      table.parts[part].image = name;
      return [part];
    });
  }
  const scale = isBackdrop
    ? width / image.width
    : Math.min(USUAL_SIDE / Math.max(image.width, image.height), 1);
  const size = [image.width, image.height].map((side) => Math.max(Math.round(side * scale), 1));
  const middle = isBackdrop || !at ? [width / 2, height / 2] : at.map(Math.round);
  work.workOn("art");
  work.change((table) =>
    edits.addArt(table, [{ image: { name, size }, at: middle, ...(level ? { level } : {}) }]),
  );
}

/** @type {(editor: Editor, file: File, at?: Point) => Promise<void>} */
export async function takeFile(editor, file, at) {
  try {
    if (/\.svg$/i.test(file.name) || file.type === "image/svg+xml")
      await takeSvg(editor, textOf(await bytesOf(file)));
    else if (file.type.startsWith("image/")) await takeImage(editor, file, at);
    else await editor.files.import(file);
  } catch (error) {
    tell(`${file.name}: ${describe(error)}`);
  }
}

/** @param {Editor} editor */
export function listenToClipboard(editor) {
  const { work, board } = editor;
  for (const type of /** @type {const} */ (["copy", "cut"])) {
    document.addEventListener(type, (event) => {
      if (isBusy(event) || work.selection.length === 0) return;
      event.preventDefault();
      event.clipboardData?.setData("text/plain", edits.copy(work.table, work.list, work.selected));
      if (type === "cut") work.change((table) => edits.remove(table, work.list, work.selection));
    });
  }
  document.addEventListener("paste", async (event) => {
    if (isBusy(event) || !event.clipboardData) return;
    const { clipboardData } = event;
    const text = clipboardData.getData("image/svg+xml") || clipboardData.getData("text/plain");
    const [file] = clipboardData.files;
    try {
      await (file && !isSvg(text) ? takeFile(editor, file) : takeText(editor, text));
    } catch (error) {
      tell(describe(error));
    }
  });
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) event.preventDefault();
    const isOnBoard = event.target instanceof Node && board.element.contains(event.target);
    for (const file of files)
      await takeFile(editor, file, isOnBoard ? board.toTable(board.pointOf(event)) : undefined);
  });
}
