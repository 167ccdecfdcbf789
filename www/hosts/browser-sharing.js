// Sharing from a browser: by the system's sheet on a phone, and otherwise by the clipboard or a file.

import { copyText, saveFile } from "./browser-files.js";

const PICTURE = "result.png";

/**
 * Returns whether the sheet has dealt with it. That includes the player closing the sheet.
 * @type {(data: ShareData, hasTouch: boolean) => Promise<boolean>}
 */
export async function offerToShare(data, hasTouch) {
  if (!hasTouch || !navigator.share) return false;
  return navigator.share(data).then(
    () => true,
    (error) => error?.name === "AbortError",
  );
}

/** @type {(text: string, picture: HTMLCanvasElement | undefined, hasTouch: boolean) => Promise<import("./host.js").Told>} */
export async function shareResult(text, picture, hasTouch) {
  /** @type {Blob | null | undefined} */
  const png = picture && (await new Promise((resolve) => picture.toBlob(resolve)));
  const files = png ? [new File([png], PICTURE, { type: png.type })] : undefined;
  if (await offerToShare({ text, files }, hasTouch)) return undefined;
  if (!png) return (await copyText(text)) ? "resultCopied" : undefined;
  saveFile(PICTURE, png);
  return "pictureSaved";
}
