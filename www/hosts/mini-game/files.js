// Files in a mini game's package.

import { api } from "./api.js";

/**
 * A manifest's URL as a path that the host takes: with no query, no `.` and no `..`.
 * @param {string} url
 */
export function packagePath(url) {
  const path = ["resource"];
  for (const step of url.split(/[?#]/)[0].split("/")) {
    if (step === "..") path.pop();
    else if (step && step !== ".") path.push(step);
  }
  return path.join("/");
}

/** @type {(url: string, encoding?: "utf8") => Promise<string | ArrayBuffer>} */
export function readFile(url, encoding) {
  return new Promise((resolve, reject) =>
    api.getFileSystemManager().readFile({
      filePath: packagePath(url),
      ...(encoding && { encoding }),
      success: ({ data }) => resolve(data),
      fail: ({ errMsg }) => reject(new Error(errMsg)),
    }),
  );
}
