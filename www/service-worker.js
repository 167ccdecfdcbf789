// Keeps one whole version of the game, and serves only from it. The build fills in the two globals.

/** @type {ServiceWorkerGlobalScope & { BUILD: string, FILES: Record<string, string> }} */
const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
/** Other games may share this origin. */
const PREFIX = `danzhu ${scope} `;
const CACHE = PREFIX + worker.BUILD;

/** Each file must match its digest, so a server that is half way through an update installs nothing. */
async function install() {
  const requests = Object.entries(worker.FILES).map(
    ([path, integrity]) => new Request(new URL(path, scope), { integrity, cache: "no-cache" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  const path = new URL(request.url).pathname.replace(/\/index\.html$/, "/");
  const cached = await (await caches.open(CACHE)).match(new URL(path, scope));
  return cached ?? fetch(request);
}

/** @param {ExtendableMessageEvent} event */
async function answer({ data, ports }) {
  if (data?.type === "claim" && data.build === worker.BUILD) await worker.clients.claim();
  if (data?.type !== "take over") return;
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const isAlone = tabs.filter((tab) => tab.url.startsWith(scope)).length <= 1;
  ports[0].postMessage(isAlone);
  if (isAlone) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("message", (event) => event.waitUntil(answer(event)));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope))
    event.respondWith(respond(event.request));
});

export {};
