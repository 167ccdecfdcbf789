// Keeps one whole version of the game, and serves only from it. Stamping fills in the two globals.

/** @type {ServiceWorkerGlobalScope & { BUILD: string, FILES: Record<string, string> }} */
const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
/** Other games may share this origin. */
const PREFIX = `danzhu ${scope} `;
const CACHE = PREFIX + worker.BUILD;

/**
 * One spelling for each file, however a link has escaped its name.
 * @param {string} path
 */
function spell(path) {
  const plain = path.replace(/(%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
  return encodeURI(plain).replace(/[#?]/g, encodeURIComponent);
}

/** Each file must match its digest, so a server that is half way through an update installs nothing. */
async function install() {
  const cache = await caches.open(CACHE);
  const adds = Object.entries(worker.FILES).map(async ([path, integrity]) => {
    const request = new Request(new URL(`./${path}`, scope), { integrity, cache: "no-cache" });
    await cache.add(request).catch((error) => {
      // Some servers cannot serve a name with `#`, `%` or `?` at all. It does not play online either.
      if (!/%(23|25|3F)/.test(path)) throw error;
    });
  });
  await Promise.all(adds);
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

let isRetired = false;

/** @type {(request: Request, path: string) => Promise<Response>} */
async function respond(request, path) {
  const cached = await caches.match(new URL(`./${path}`, scope), { cacheName: CACHE });
  // Not under `waitUntil`: a stalled network would then keep the next version from taking over.
  if (cached && path.startsWith("resource/")) retireIfEdited(path).catch(() => {});
  return cached ?? fetch(request);
}

/**
 * A site that was edited and not stamped has no new worker to replace this one, which would then
 * hide the edit for ever. So it steps aside, and the next visit comes from the server.
 * @param {string} path
 */
async function retireIfEdited(path) {
  const response = await fetch(path, { cache: "no-cache", redirect: "error" });
  if (!response.ok || response.headers.get("content-type")?.includes("html")) return;
  const digest = new Uint8Array(
    await crypto.subtle.digest("SHA-256", await response.arrayBuffer()),
  );
  if (`sha256-${btoa(String.fromCharCode(...digest))}` === worker.FILES[path]) return;
  const script = await (await fetch("sw.js", { cache: "no-cache" })).text();
  if (!script.includes(worker.BUILD)) return;
  isRetired = true;
  await Promise.all([worker.registration.unregister(), caches.delete(CACHE)]);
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
  const { method, url } = event.request;
  if (isRetired || method !== "GET" || !url.startsWith(scope)) return;
  const path = spell(url.slice(scope.length).split(/[?#]/)[0]).replace(/^(index\.html)?$/, "./");
  if (path in worker.FILES) event.respondWith(respond(event.request, path));
});

export {};
