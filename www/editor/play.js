// The real game, over the editor, on the table as it is now. It stores nothing.

import { tidyJson } from "../../pkg/danzhu.js";
import { createBrowserHost, locateIn } from "../hosts/browser.js";
import { startPlayer } from "../player.js";
import { bar, button, h, showDialog } from "./dom.js";
import { language } from "./words.js";

/** @import { Point } from "./types.js" */

const ID = "editor-draft";

/** @type {(text: string, ball?: Point) => Promise<void>} */
export async function play(text, ball) {
  const stage = h("div");
  const again = button("Drop it again", () => drop(), { hidden: !ball });
  const dialog = showDialog(
    { className: "play" },
    bar(
      button("Back to the editor", () => dialog.close(), { className: "primary" }),
      again,
    ),
    stage,
  );
  const host = createBrowserHost(stage, {
    locate: locateIn("../resource/"),
    isWholePage: false,
    language,
  });
  const focus = () => /** @type {HTMLElement} */ (stage.firstChild).focus();
  // The game would take Escape to pause.
  dialog.addEventListener("keydown", ({ code }) => code === "Escape" && dialog.close(), {
    capture: true,
  });

  // The draft is served as one more listed table, so that it has its music and its images.
  const { readBytes } = host;
  /** @type {Record<string, (json: any) => unknown>} */
  const changes = {
    "default.res.json": (json) => ({
      ...json,
      resources: [...json.resources, { name: `${ID}_json`, type: "json", url: ID }],
    }),
    "games.json": (json) => ({ ...json, notice: [], publisher: [], leaderboard: null }),
  };
  host.readBytes = async (url) => {
    if (url !== ID && !changes[url]) return readBytes(url);
    const served =
      url === ID
        ? text
        : JSON.stringify(changes[url](JSON.parse(tidyJson(new Uint8Array(await readBytes(url))))));
    return new TextEncoder().encode(served).buffer;
  };
  const stored = new Map();
  Object.assign(host, {
    keys: () => [...stored.keys()],
    load: stored.get.bind(stored),
    store: stored.set.bind(stored),
  });

  const starting = startPlayer(host, { table: ID, scaleMode: "fixedWidth" });
  dialog.addEventListener("close", async () => (await starting).player.destroy());
  const { player, services } = await starting;
  function drop() {
    // The click on the button has paused the game.
    player.resume();
    if (ball && dialog.open) services.call((engine) => engine.dropBall(...ball));
    if (dialog.open) focus();
  }
  Object.assign(window, { danzhu: player });
  drop();
}
