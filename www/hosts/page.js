// The game as a whole page: its settings come from index.html and from the address.

import { describe, UnknownTable } from "../loading.js";
import { startPlayer } from "../player.js";
import { checkScaleMode } from "../stage.js";
import { createBrowserHost, locateIn } from "./browser.js";
import { keepForOffline, takeUpdate } from "./offline.js";

export async function openPage() {
  const element = /** @type {HTMLElement} */ (document.getElementById("game"));
  const query = new URLSearchParams(window.location.search);
  element.replaceChildren();
  await takeUpdate();
  const host = createBrowserHost(element, { locate: locateIn("resource/"), isWholePage: true });
  try {
    const { player } = await startPlayer(host, {
      table: query.get("table") || undefined,
      scaleMode: checkScaleMode(element.dataset.scaleMode),
      debug: query.has("debug"),
    });
    Object.assign(window, { danzhu: player });
    keepForOffline();
  } catch (error) {
    await host.showError(describe(error), error instanceof UnknownTable ? "Menu" : "Retry");
    query.delete("table");
    window.location.replace(`?${query}`);
  }
}
