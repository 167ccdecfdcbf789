// The game inside an element of someone else's page.

import { startPlayer } from "../player.js";
import { checkRenderer } from "../screen.js";
import { checkScaleMode } from "../stage.js";
import { createBrowserHost, locateIn } from "./browser.js";

/** @import { MountOptions, Player } from "../types.js" */

const OPTIONS = [
  "table",
  "resourceRoot",
  "locale",
  "scaleMode",
  "renderer",
  "publisher",
  "signal",
  "storageKey",
  "onError",
];

/** @type {(element: HTMLElement, options: MountOptions) => void} */
function checkArguments(element, options) {
  const { signal, storageKey, onError } = options;
  const unknown = Object.keys(options).find((key) => !OPTIONS.includes(key));
  if (typeof element?.append !== "function")
    throw new TypeError("mount: expected an element to put the game in");
  if (unknown)
    throw new Error(`mount: unknown option "${unknown}", expected one of ${OPTIONS.join(", ")}`);
  if (signal !== undefined && typeof signal?.addEventListener !== "function")
    throw new TypeError("signal: expected an AbortSignal");
  if (storageKey !== undefined && (typeof storageKey !== "string" || !storageKey))
    throw new TypeError("storageKey: expected some text");
  if (onError !== undefined && typeof onError !== "function")
    throw new TypeError("onError: expected a function");
}

/** @param {MountOptions["publisher"]} given */
function checkPublisher(given) {
  const publisher = typeof given === "function" ? given : given?.default;
  if (given !== undefined && typeof publisher !== "function")
    throw new TypeError("publisher: expected a function, or a module that has one as its default");
  return publisher;
}

/**
 * @param {HTMLElement} element
 * @param {MountOptions} options
 * @param {(url: string) => URL} [locateStock] Finds the files of the game that comes with the package.
 * @returns {Promise<Player>}
 */
export async function mountGame(element, options, locateStock) {
  checkArguments(element, options);
  const { table, resourceRoot, locale, signal, storageKey, onError } = options;
  const scaleMode = checkScaleMode(options.scaleMode);
  const renderer = checkRenderer(options.renderer);
  const publisher = checkPublisher(options.publisher);
  const locate = resourceRoot === undefined ? locateStock : locateIn(String(resourceRoot));
  if (!locate)
    throw new TypeError("resourceRoot: danzhu/core has no game of its own, so it needs one");
  // React's StrictMode has cancelled its first mount by the time that this goes on.
  if (signal) await undefined;
  if (signal?.aborted) throw signal.reason;

  const host = createBrowserHost(element, {
    locate,
    isWholePage: false,
    language: locale,
    storageKey,
  });
  const starting = startPlayer(host, {
    table,
    scaleMode,
    renderer,
    publisher,
    locale,
    signal,
    onError,
  });
  return new Promise((resolve, reject) => {
    /** @type {Player | undefined} */
    let player;
    /** @param {unknown} reason */
    const stop = (reason) => {
      (player ?? host).destroy();
      starting.then(
        (late) => late.player.destroy(),
        () => {},
      );
      reject(reason);
    };
    signal?.addEventListener("abort", () => stop(signal.reason), { once: true });
    starting.then((started) => {
      player = started.player;
      resolve(player);
    }, stop);
  });
}
