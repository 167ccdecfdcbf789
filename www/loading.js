// Gets from nothing to a running engine, with a progress bar, and with a retry after any failure.

import { Engine } from "../pkg/danzhu_engine.js";
import { Resources } from "./resources.js";

const DEFAULT_TABLE = "lantern-night";

/**
 * @param {import("./services.js").Services} services
 * @param {string} [table]
 * @returns {Promise<Engine>}
 */
export async function loadEngine(services, table = DEFAULT_TABLE) {
  for (;;) {
    try {
      return await attempt(services, table);
    } catch (error) {
      await services.host.showError(error instanceof Error ? error.message : String(error));
    }
  }
}

/** @type {(services: import("./services.js").Services, table: string) => Promise<Engine>} */
async function attempt(services, tableId) {
  const { host, audio } = services;
  const progress = { engine: 0, files: 0 };
  /** @type {(part: keyof typeof progress, share: number) => void} */
  const report = (part, share) => {
    progress[part] = share;
    host.showProgress(0.1 + 0.5 * progress.engine + 0.4 * progress.files);
  };
  report("files", 0);

  const engineLoad = host.loadEngine().then(() => report("engine", 1));
  const filesLoad = Resources.open(host, (entry, bytes) => audio.add(entry, bytes)).then(
    async (resources) => {
      const needed = [resources.need(`${tableId}_json`), resources.need("config_json")];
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
    needed: [table, config],
  } = await filesLoad;

  const context = host.canvas.getContext("2d", { alpha: false });
  if (!context) throw new Error("This browser could not make a canvas to draw on");
  const engine = new Engine(
    services,
    context,
    table.url,
    resources.text(table),
    config.url,
    resources.text(config),
    host.hasTouch,
  );
  host.showProgress(undefined);
  resources
    .load(resources.manifest.group("sounds"))
    .then(() => resources.load(resources.manifest.group("music")));
  return engine;
}
