// The game as a whole page: its settings come from index.html and from the address.

import { describe, UnknownTable } from "../loading.js";
import { startPlayer } from "../player.js";
import { checkScaleMode } from "../stage.js";
import { createBrowserHost, locateIn } from "./browser.js";
import { copyText } from "./browser-files.js";
import { keepForOffline, takeUpdate } from "./offline.js";
import { fromFragment } from "./table-link.js";

const LONGEST_LINK = 2000;

/** @type {(hasTouch: boolean) => import("./host.js").Sharing} */
function shareLinks(hasTouch) {
  const base = `${window.location.origin}${window.location.pathname}?`;
  return {
    room: Math.max(LONGEST_LINK - base.length, 0),
    async share({ title, query }) {
      const url = base + query;
      try {
        if (hasTouch && navigator.share) return void (await navigator.share({ text: title, url }));
      } catch (error) {
        if (error instanceof Error && error.name === "AbortError") return undefined;
      }
      return (await copyText(url)) ? "linkCopied" : undefined;
    },
  };
}

export async function openPage() {
  const element = /** @type {HTMLElement} */ (document.getElementById("game"));
  const query = new URLSearchParams(window.location.search);
  element.replaceChildren();
  await takeUpdate();
  const host = createBrowserHost(element, { locate: locateIn("resource/"), isWholePage: true });
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  host.wasReloaded = visit?.type === "reload";
  host.sharing = shareLinks(host.hasTouch);
  try {
    const request = (await fromFragment(window.location.hash)) ?? {
      table: query.get("table") || undefined,
      challenge: query.get("challenge") ?? undefined,
    };
    const scaleMode = checkScaleMode(element.dataset.scaleMode);
    const { player, open } = await startPlayer(host, {
      ...request,
      scaleMode,
      debug: query.has("debug"),
    });
    Object.assign(window, { danzhu: player });
    window.addEventListener("hashchange", () =>
      fromFragment(window.location.hash).then((request) => request && open(request)),
    );
    keepForOffline();
  } catch (error) {
    await host.showError(describe(error), error instanceof UnknownTable ? "menu" : "retry");
    query.delete("table");
    window.location.replace(`?${query}`);
  }
}
