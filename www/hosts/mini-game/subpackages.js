// What has no room in the main package comes in subpackages, each when a file of it is first wanted.

import { packagePath } from "../../manifest.js";
import { SLOW_WORK_MS, within } from "../../waiting.js";
import { api, promised } from "./api.js";
import { subpackages } from "./configured.js";

/** @type {Map<string, Promise<unknown>>} By name, those that have not failed. */
const downloads = new Map();

/**
 * Settles once a resource is on the device. A host too old for subpackages gets one whole package.
 * @param {string} url
 */
export async function downloaded(url) {
  const name = subpackages.find(({ root }) => packagePath(url).startsWith(root))?.name;
  if (name === undefined || !api.loadSubpackage) return;
  if (!downloads.has(name)) {
    const download = promised((then) => api.loadSubpackage({ name, ...then, complete() {} }));
    downloads.set(name, within(download, 4 * SLOW_WORK_MS));
    downloads.get(name)?.catch(() => downloads.delete(name));
  }
  await downloads.get(name);
}
