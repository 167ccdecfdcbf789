// Files in a mini game's package.

import { packagePath } from "../../manifest.js";
import { api } from "./api.js";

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
