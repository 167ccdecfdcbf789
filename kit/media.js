// Whether a game's images, sounds and font are what their names say. Only each file's header is read.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { imageSize } from "image-size";
import { filetypemime } from "magic-bytes.js";
import { describe } from "../www/errors.js";
import { isFile, pathOfUrl } from "./files.js";

/** @import { Fault, Project } from "./project.js" */

/** Old phones cannot draw an image with a longer side, in px. */
const LONGEST_SIDE = 4096;
/** What each type of resource has to be. An m4a file is of the same family as a video. */
const KINDS = {
  sound: { name: "a sound", mime: /^(audio|video)\/|ogg/ },
  ttf: { name: "a font", mime: /font/ },
};

/** @param {string} path It throws if that is no image, or too large. */
export function measureImage(path) {
  const bytes = readFileSync(path);
  let size;
  try {
    size = imageSize(bytes);
  } catch {
    throw new Error("this is not an image, or it is damaged: export it again as a PNG or a JPEG");
  }
  if (Math.max(size.width, size.height) > LONGEST_SIDE)
    throw new Error(
      `it is ${size.width}×${size.height}, and a side may have ${LONGEST_SIDE} px at most`,
    );
  return size;
}

/** @type {(project: Project) => Fault[]} The game plays without them. */
export const findUnreadableMedia = ({ used, root }) =>
  [...used].flatMap(({ type, url }) => {
    const [kind, file] = [Reflect.get(KINDS, type), pathOfUrl(url)];
    if (
      !kind ||
      !file ||
      filetypemime(readFileSync(join(root, file))).some((it) => kind.mime.test(it))
    )
      return [];
    return [{ file, message: `this is not ${kind.name}, or it is damaged` }];
  });

/** @type {(root: string, file: string) => Fault[]} Its name has its size. */
export function checkIcon(root, file) {
  const side = Number(/\d+/.exec(file));
  if (!isFile(join(root, file))) return [{ file, message: "this icon is missing" }];
  try {
    const { width, height } = measureImage(join(root, file));
    return width === side && height === side
      ? []
      : [{ file, message: `expected ${side}×${side}, found ${width}×${height}` }];
  } catch (error) {
    return [{ file, message: describe(error) }];
  }
}
