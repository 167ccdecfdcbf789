/** The package, or the repository. */
export declare const PACKAGE: string;
/** What has been compiled ahead, so that the kit needs no Rust. scripts/dist/kit.js writes it. */
export declare const RUNTIME: string;
export declare const WASM_FILE = "danzhu_bg.wasm";
/** A mistake of the user's. Its message is all that they need to see. */
export declare class KitError extends Error {}
/**
 * Every file in a folder, as sorted relative paths with forward slashes. What file managers leave
 * behind is passed over.
 * @type {(folder: string) => string[]}
 */
export declare function listFiles(folder: string): string[];
/** @param {string} path */
export declare const isFile: (path: string) => boolean;
/** @type {(path: string, contents: string | Uint8Array) => void} */
export declare function writeFile(
  path: string,
  contents: string | Uint8Array<ArrayBufferLike>,
): void;
/**
 * The file that a manifest's URL names, or nothing if it is on another site.
 * @param {string} url
 */
export declare function pathOfUrl(url: string): string | undefined;
