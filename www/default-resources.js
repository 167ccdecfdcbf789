// Where the package's own resources are. The build replaces this file with one that names each of
// them, because a user's bundler copies only the files that it can see named.

/** @param {string} url Relative to the resource folder. */
export const locateDefault = (url) => new URL(`../resource/${url}`, import.meta.url);
