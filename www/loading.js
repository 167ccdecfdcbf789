// Gets from nothing to a running engine, and fetches what it asks for later. A failure that stops it
// starting shows a message with a retry. Any other is the engine's to explain.

import { Engine, tidyJson } from "../pkg/danzhu.js";
import { brandOf } from "./brand.js";
import { describe } from "./errors.js";
import { parseJson, Resources } from "./resources.js";
import { withRetries } from "./waiting.js";

/** @import { Services } from "./services.js" */

/**
 * What to open: a table by its id, a challenge, or the bytes of a file. With none, the engine goes
 * back to the last game, or to the home screen.
 * @typedef {{ table?: string, challenge?: string, file?: Uint8Array }} OpenRequest
 *
 * @typedef {object} LoadOptions
 * @property {string} [locale] The game has to have it.
 * @property {AbortSignal} [signal]
 * @property {(error: Error) => void} [onError] Told of each failure that stops the game.
 */

/** The sound effects have the network to themselves for this long. */
const SOUNDS_FIRST_MS = 1000;

/** Retrying would not help, so these are thrown to whoever asked. */
class BadRequest extends Error {}
export class UnknownTable extends BadRequest {}

/** @type {(services: Services, request: OpenRequest & LoadOptions, openScreen: () => void) => Promise<void>} */
export async function loadEngine(services, request, openScreen) {
  for (;;) {
    try {
      await start(services, request);
      if (request.signal?.aborted) throw request.signal.reason;
      return openScreen();
    } catch (error) {
      services.engine?.free();
      services.engine = undefined;
      if (error instanceof BadRequest || request.signal?.aborted) throw error;
      services.tellOfFailure(error, request.onError);
      await services.host.showError(describe(error));
    }
  }
}

/** @type {(locale: string, languages: string[]) => void} */
function checkLocale(locale, languages) {
  const primary = (/** @type {string} */ tag) => String(tag).toLowerCase().split(/[-_]/)[0];
  // These two have always been taken, whatever the game has.
  if (languages.length > 0 && !["en", "zh", ...languages].map(primary).includes(primary(locale)))
    throw new BadRequest(`locale: expected one of ${languages.join(", ")}, found "${locale}"`);
}

/**
 * Gives the loading screen its colours and its logo, and loads the font. The game can do without that.
 * @type {(services: Services, resources: Resources, brand: import("./brand.js").Brand) => Promise<void>}
 */
async function dress(services, resources, brand) {
  const { host } = services;
  const { logo, font } = brand;
  host.dress(brand);
  // The engine asks for it too, and reports a failure.
  if (logo)
    resources.need(logo).then(
      () => host.showLogo(resources.images.get(logo)),
      () => {},
    );
  if (font === undefined) return;
  const entry = resources.manifest.find(font);
  if (!entry) throw new Error(`games.json: font: the manifest has no resource named "${font}"`);
  services.fontFamily = await withRetries(entry.url, () => host.loadFont(entry.url)).catch(
    (error) => services.fault("the font", error) ?? host.fontFamily,
  );
}

/** @type {(services: Services, request: OpenRequest & LoadOptions) => Promise<void>} */
async function start(services, { table, challenge, file, locale, signal }) {
  const { host, audio } = services;
  const progress = { engine: 0, files: 0 };
  /** @type {(part: keyof typeof progress, share: number) => void} */
  const report = (part, share) => {
    progress[part] = share;
    host.showProgress(0.1 + 0.5 * progress.engine + 0.4 * progress.files);
  };
  report("files", 0);

  const isFirstVisit = !challenge && !file && services.keys().length === 0;
  const parts = [host.loadEngine(), isFirstVisit ? undefined : host.completeEngine?.()];
  const engineLoad = Promise.all(parts).then(() => report("engine", 1));
  let hasStarted = false;
  const tidy = (/** @type {Uint8Array} */ bytes) => engineLoad.then(() => tidyJson(bytes));
  const filesLoad = Resources.open(host, (entry, read) => audio.add(entry, read), tidy).then(
    async (resources) => {
      const { manifest } = resources;
      if (table !== undefined && !manifest.find(`${table}_json`))
        throw new UnknownTable(`There is no table "${table}"`);
      // The engine will ask for what it needs. These are what that is likely to be.
      const prefix = `lang-${host.language.slice(0, 2)}`;
      const language = [...manifest.entries.keys()].find((name) => name.startsWith(prefix));
      for (const name of [`${table}_json`, language ?? ""]) resources.need(name).catch(() => {});
      const needed = Promise.all([resources.need("games_json"), resources.need("config_json")]);
      const preload = resources.load(manifest.group("preload"), (share) => report("files", share));
      const dressed = resources
        .need("games_json")
        .then(({ bytes }) => parseJson(bytes, tidy))
        // Whatever is wrong with it is reported below, or by the engine.
        .catch(() => undefined)
        .then((games) => {
          const brand = brandOf(games);
          if (locale !== undefined) checkLocale(locale, brand.languages);
          return dress(services, resources, brand);
        });
      await Promise.all([needed.catch(() => {}), dressed.catch(() => {}), preload]);
      await dressed;
      return { resources, needed: await needed };
    },
  );
  // Both end before an error shows, so that no late progress replaces the message.
  await Promise.all([engineLoad, filesLoad].map((load) => load.catch(() => {})));
  await engineLoad;
  const {
    resources,
    needed: [games, config],
  } = await filesLoad;
  if (signal?.aborted) throw signal.reason;

  // For measuring text. A phone that has no canvas to spare may still have a flat screen.
  const fonts = /** @type {CanvasRenderingContext2D | null} */ (
    services.createCanvas(1, 1, false)?.getContext("2d") ?? host.openSurface(false).context
  );
  if (!fonts?.measureText) throw new Error("This browser could not make a canvas to draw on");
  services.resources = resources;
  await new Promise((resolve, reject) => {
    // Once the promise has settled, neither `resolve` nor `reject` does anything more.
    const checkReady = () => services.call((engine) => engine.isReady() && resolve(engine));
    services.onReply = checkReady;
    services.request = async (name) => {
      const error = await deliver(services, resources, name, hasStarted);
      if (services.resources !== resources) return;
      if (error && services.call((engine) => engine.fail(name, describe(error)))) reject(error);
      else checkReady();
    };
    services.onCrash = reject;
    services.engine = new Engine(
      services,
      fonts,
      games.url,
      games.bytes,
      config.url,
      config.bytes,
      table,
      challenge,
      file,
    );
    const named = services.engine.publishers();
    services.publishers.load(() => host.publishers(named));
  });
  host.showProgress(undefined);
  hasStarted = true;
  resources.load(resources.manifest.group("sounds"));
  // Whatever needs it will try again, and report a failure.
  if (host.completeEngine)
    setTimeout(() => host.completeEngine?.()?.catch(() => {}), SOUNDS_FIRST_MS);
}

/** @param {Uint8Array} bytes */
const isOtherThanPinball = (bytes) =>
  /"mode"\s*:\s*"(?!pinball)/.test(new TextDecoder().decode(bytes));

/**
 * Returns the error, if there is one.
 * @type {(services: Services, resources: Resources, name: string, hasStarted: boolean) => Promise<unknown>}
 */
async function deliver(services, resources, name, hasStarted) {
  try {
    const { url, bytes } = await resources.need(name);
    // The first game may need its seed.
    await services.publishers.loading;
    const { completeEngine } = services.host;
    if (completeEngine && (hasStarted || isOtherThanPinball(bytes))) await completeEngine();
    if (services.resources === resources) services.engine?.deliver(name, url, bytes);
    return undefined;
  } catch (error) {
    resources.forget(name);
    console.warn(describe(error));
    services.emit({ type: "error", message: describe(error) });
    return error;
  }
}
