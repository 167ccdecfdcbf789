// The game as a whole page: its settings come from index.html and from the address.

import { describe } from "../loading.js";
import { startPlayer } from "../player.js";
import { checkScaleMode } from "../stage.js";
import { createBrowserHost } from "./browser.js";

export async function openPage() {
  const element = /** @type {HTMLElement} */ (document.getElementById("game"));
  const query = new URLSearchParams(window.location.search);
  element.replaceChildren();
  const host = createBrowserHost(element, { resourceRoot: "resource/", isWholePage: true });
  try {
    const player = await startPlayer(host, {
      table: query.get("table") ?? undefined,
      scaleMode: checkScaleMode(element.dataset.scaleMode),
      debug: query.has("debug"),
    });
    Object.assign(window, { danzhu: player });
  } catch (error) {
    await host.showError(describe(error));
    window.location.reload();
  }
}
