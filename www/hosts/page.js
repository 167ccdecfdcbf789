// The game as a whole page: its settings come from index.html and from the address.

import { contain, describe } from "../errors.js";
import { UnknownTable } from "../loading.js";
import { startPlayer } from "../player.js";
import { PORTALS } from "../publishers/portals.js";
import { checkRenderer } from "../screen.js";
import { checkScaleMode } from "../stage.js";
import { catchBackButton } from "./back-button.js";
import { createBrowserHost, importPublisher, locateIn } from "./browser.js";
import { copyText } from "./browser-files.js";
import { offerToShare } from "./browser-sharing.js";
import { keepForOffline, takeUpdate } from "./offline.js";
import { parentPage } from "./parent-page.js";
import { recall, remember } from "./tab-memory.js";
import { fromFragment, isUnreadableLink } from "./table-link.js";

const LONGEST_LINK = 2000;

/** @type {(hasTouch: boolean) => import("./host.js").Sharing} */
function shareLinks(hasTouch) {
  const base = `${window.location.origin}${window.location.pathname}?`;
  return {
    room: Math.max(LONGEST_LINK - base.length, 0),
    async share({ title, query }) {
      const url = base + query;
      if (await offerToShare({ text: title, url }, hasTouch)) return undefined;
      return (await copyText(url)) ? "linkCopied" : undefined;
    },
  };
}

/** Takes what has been opened out of the address, or every reload would open it again. */
function forgetRequest() {
  const url = new URL(window.location.href);
  for (const key of ["table", "challenge"])
    if (url.searchParams.has(key)) url.searchParams.delete(key);
  history.replaceState(history.state, "", url);
}

/**
 * A challenge that the player has not touched yet survives a reload.
 * @param {string | undefined} challenge
 */
function keepUntilAnswered(challenge) {
  remember("invitation", challenge);
  for (const type of ["pointerup", "keyup", "click", "popstate"])
    window.addEventListener(type, () => remember("invitation", undefined), { once: true });
}

/**
 * A mistake in the address is reported, and does not stop the game.
 * @param {URLSearchParams} query
 */
const rendererIn = (query) =>
  contain("the address", () => checkRenderer(query.get("renderer") ?? undefined));

/** @param {URL} portals The folder of their publishers. */
export async function openPage(portals) {
  const element = /** @type {HTMLElement} */ (document.getElementById("game"));
  const query = new URLSearchParams(window.location.search);
  element.replaceChildren();
  await takeUpdate();
  const { editor, storageKey } = element.dataset;
  const host = createBrowserHost(element, {
    locate: locateIn("resource/"),
    isWholePage: true,
    storageKey,
  });
  const parent = parentPage(query);
  // The editor keeps its drafts where a game with no storage key looks for them.
  if (editor && !storageKey && window.top === window)
    host.openEditor = (key) =>
      window.location.assign(editor + (key ? `?open=${encodeURIComponent(key)}` : ""));
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  host.wasReloaded = visit?.type === "reload";
  host.sharing = shareLinks(host.hasTouch);
  const { publishers } = host;
  host.publishers = (names) =>
    names.flatMap((name) => {
      if (!PORTALS.includes(name)) return publishers([name]);
      // The page's address is inside the portal's frame, and is not one to send to a friend.
      host.sharing = undefined;
      return importPublisher(new URL(`${name}.js`, portals));
    });
  let goBack = () => {};
  if (window.top === window) {
    const { describe } = host;
    const noteScreen = catchBackButton(() => goBack());
    host.describe = (screen) => {
      describe?.(screen);
      noteScreen(screen.hasWayBack);
    };
  }
  try {
    const request = (await fromFragment(window.location.hash)) ?? {
      table: query.get("table") || undefined,
      challenge: query.get("challenge") ?? (host.wasReloaded ? recall("invitation") : undefined),
    };
    if (request.challenge !== undefined) host.wasReloaded = false;
    const scaleMode = checkScaleMode(element.dataset.scaleMode);
    const { player, services, open } = await startPlayer(host, {
      ...request,
      scaleMode,
      renderer: rendererIn(query),
      debug: query.has("debug"),
      // Once there is a player, its own `error` says so.
      onError: (error) => "danzhu" in window || parent.postFailure(error),
    });
    parent.listenTo(player);
    Object.assign(window, { danzhu: player });
    const warnIfTooOld = () => {
      if (isUnreadableLink(window.location.hash))
        services.call((engine) => engine.toast("browserIsOld"));
    };
    warnIfTooOld();
    window.addEventListener("hashchange", async () => {
      const request = await fromFragment(window.location.hash);
      if (request) open(request);
      warnIfTooOld();
    });
    goBack = () => services.call((engine) => engine.back());
    // In an iframe the address is the embedder's setting, and no link that the player has followed.
    if (window.top === window) forgetRequest();
    keepUntilAnswered(request.challenge);
    keepForOffline();
  } catch (error) {
    parent.postFailure(new Error(describe(error)));
    await host.showError(describe(error), error instanceof UnknownTable ? "menu" : "retry");
    if (error instanceof UnknownTable) forgetRequest();
    window.location.reload();
  }
}
