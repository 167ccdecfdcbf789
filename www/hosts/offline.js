// The page's side of playing offline. Only a built page that is not embedded has it.

import { within } from "../waiting.js";

/** A waiting version has this long to take over, in ms. */
const TAKE_OVER_MS = 2000;
/** The browser has fetched the page's icon by this long after it opens, in ms. */
const SETTLE_MS = 500;
const build = document.documentElement.dataset.build;

function workers() {
  try {
    return build && window.top === window ? navigator.serviceWorker : undefined;
  } catch {
    // Merely reading it throws where storage is denied.
    return undefined;
  }
}

/** Before anything is loaded, moves to a newer version if one is waiting and no other tab is playing. */
export async function takeUpdate() {
  const registration = await workers()
    ?.getRegistration()
    .catch(() => undefined);
  const waiting = registration?.active && registration.waiting;
  if (!waiting) return;
  // In Chromium a request to the old version just as it hands over holds up the new one.
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  const isRefused = new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    // However late it takes over, since this version's files go then. A game is saved as the page goes.
    waiting.onstatechange = () => waiting.state === "redundant" || window.location.reload();
    port1.onmessage = ({ data: isTakingOver }) => {
      if (isTakingOver) return;
      waiting.onstatechange = null;
      resolve(true);
    };
    waiting.postMessage({ type: "take over" }, [port2]);
  });
  await within(isRefused, TAKE_OVER_MS).catch(() => {});
}

/** Once the game is running, fetches all the rest of it, or the whole of a newer version. */
export async function keepForOffline() {
  const container = workers();
  try {
    const registration = await container?.register("sw.js");
    if (container?.controller) await registration?.update();
    else (await container?.ready)?.active?.postMessage({ type: "claim", build });
  } catch {
    // Offline already, or not allowed. The game plays on either way.
  }
}
