// The page's side of playing offline. Only a built page that is not embedded has it.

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
  const hasTakenOver = await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => data || resolve(false);
    waiting.onstatechange = () => resolve(true);
    waiting.postMessage({ type: "take over" }, [port2]);
  });
  if (!hasTakenOver) return;
  window.location.reload();
  await new Promise(() => {});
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
