// Files in a mini game's package.

import { api } from "./api.js";

/**
 * A manifest's URL as a path that the host takes: with no query, no `.` and no `..`.
 * @param {string} url
 */
export function packagePath(url) {
  const path = ["resource"];
  // A browser would take `my%20ball.png` for `my ball.png`.
  const plain = url.split(/[?#]/)[0].replace(/(%[\da-f]{2})+/gi, decodeURIComponent);
  for (const step of plain.split(/[/\\]/)) {
    if (step === "..") path.pop();
    else if (step && step !== ".") path.push(step);
  }
  return path.join("/");
}

/** @type {(url: string) => Promise<ArrayBuffer>} */
export function readFile(url) {
  return new Promise((resolve, reject) =>
    api.getFileSystemManager().readFile({
      filePath: packagePath(url),
      success: ({ data }) => resolve(/** @type {ArrayBuffer} */ (data)),
      fail: ({ errMsg }) => reject(new Error(errMsg)),
    }),
  );
}
