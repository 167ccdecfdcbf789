// Gets from nothing to a running engine, and fetches what it asks for later. Any failure shows a
// message with a retry.

import { Engine } from "../pkg/danzhu.js";
import { Resources } from "./resources.js";

/** @import { Services } from "./services.js" */

/** Retrying would not help, so this one is thrown to whoever named the table. */
export class UnknownTable extends Error {}

/**
 * @param {Services} services
 * @param {string} [table] The one to open. Without it, the home screen.
 * @returns {Promise<Engine>}
 */
export async function loadEngine(services, table) {
  const { host } = services;
  for (;;) {
    try {
      return await start(services, table);
    } catch (error) {
      if (error instanceof UnknownTable) throw error;
      await host.showError(describe(error));
    }
  }
}

/** @param {unknown} error */
export const describe = (error) => (error instanceof Error ? error.message : String(error));

/** @type {(services: Services, table?: string) => Promise<Engine>} */
async function start(services, tableId) {
  const { host, audio } = services;
  const progress = { engine: 0, files: 0 };
  /** @type {(part: keyof typeof progress, share: number) => void} */
  const report = (part, share) => {
    progress[part] = share;
    host.showProgress(0.1 + 0.5 * progress.engine + 0.4 * progress.files);
  };
  report("files", 0);

  const engineLoad = host.loadEngine().then(() => report("engine", 1));
  const filesLoad = Resources.open(host, (entry, read) => audio.add(entry, read)).then(
    async (resources) => {
      const table = tableId === undefined ? undefined : resources.manifest.find(`${tableId}_json`);
      if (tableId !== undefined && !table) throw new UnknownTable(`There is no table "${tableId}"`);
      const needed = [
        resources.need("games_json"),
        resources.need("config_json"),
        ...(table ? [table] : []),
      ];
      await resources.load(resources.manifest.group("preload"), {
        needed,
        onProgress: (share) => report("files", share),
      });
      return { resources, needed };
    },
  );
  // Both end before an error shows, so that no late progress replaces the message.
  await Promise.all([engineLoad, filesLoad].map((load) => load.catch(() => {})));
  await engineLoad;
  const {
    resources,
    needed: [games, config, table],
  } = await filesLoad;

  const context = host.canvas.getContext("2d", { alpha: false });
  if (!context) throw new Error("This browser could not make a canvas to draw on");
  const engine = new Engine(
    services,
    context,
    games.url,
    resources.text(games),
    config.url,
    resources.text(config),
    host.hasTouch,
  );
  if (table && tableId) engine.addTable(tableId, table.url, resources.text(table));
  serveLateRequests(services, resources, engine);
  engine.begin(tableId);
  host.showProgress(undefined);
  resources.load(resources.manifest.group("sounds"));
  return engine;
}

/** @type {(services: Services, resources: Resources, engine: Engine) => void} */
function serveLateRequests(services, resources, engine) {
  /** @type {Set<string>} Tables that failed, which one retry fetches again. */
  const failed = new Set();

  services.requestTable = async (id) => {
    try {
      const entry = resources.need(`${id}_json`);
      await resources.load([], { needed: [entry] });
      if (!services.isClosed) engine.addTable(id, entry.url, resources.text(entry));
    } catch (error) {
      resources.forget(`${id}_json`);
      if (services.isClosed || failed.has(id) || failed.add(id).size > 1) return;
      await services.host.showError(describe(error));
      services.host.showProgress(undefined);
      for (const id of [...failed]) failed.delete(id) && services.requestTable(id);
    }
  };
  services.hasTable = (id) => resources.manifest.find(`${id}_json`) !== undefined;
  services.requestMusic = (name) => {
    const entry = resources.manifest.find(name);
    if (entry) resources.load([entry]);
  };
}
