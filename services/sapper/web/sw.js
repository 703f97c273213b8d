/**
 * Serves the client from a snapshot, so that it starts at once and works offline.
 *
 * There is no list of files and no version to keep up. The files are found by following quoted
 * relative paths from the page, and a snapshot is named by a hash of what they hold. A page stays
 * on the snapshot that it started from, so a deploy never reaches a game in progress; the next
 * page to open gets the new one, whole.
 */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const SNAPSHOT = `sapper ${HOME} files `;
/** A small cache that maps NEWEST, and each open page's id, to a snapshot's name. */
const PINS = `sapper ${HOME} pins`;
const NEWEST = "newest";
const RELATIVE_PATH = /"(\.\.?\/[\w./-]+\.\w+)"/g;

/** @param {string} key */
const pinned = async (key) => (await caches.match(HOME + key, { cacheName: PINS }))?.text();

/** @type {(key: string, snapshot: string) => Promise<void>} */
const pin = async (key, snapshot) =>
  (await caches.open(PINS)).put(HOME + key, new Response(snapshot));

/** @param {string} url */
const isHome = (url) => [HOME, `${HOME}index.html`].includes(url.split(/[?#]/)[0]);

/** @param {BufferSource} bytes */
async function hash(bytes) {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}

/** Reads the client as the server has it now. An unchanged file costs a 304. */
async function crawl() {
  /** @type {Map<string, Response>} */
  const files = new Map();
  const seen = new Set([HOME]);
  /** @type {string[]} */
  const contents = [];
  /** @type {(url: string) => Promise<unknown>} */
  const visit = async (url) => {
    const response = await fetch(url, { cache: "no-cache", signal: AbortSignal.timeout(30_000) });
    if (!response.ok) throw new Error(`${url} answered ${response.status}`);
    const bytes = await response.arrayBuffer();
    // Else the browser may reuse a file from its memory without asking which snapshot is meant.
    const headers = new Headers(response.headers);
    headers.set("Cache-Control", "no-cache");
    files.set(url, new Response(bytes, { headers }));
    contents.push(`${url} ${await hash(bytes)} ${response.headers.get("Content-Security-Policy")}`);
    const paths = [...new TextDecoder().decode(bytes).matchAll(RELATIVE_PATH)];
    const unseen = paths
      .map(([, path]) => new URL(path, url).href)
      .filter((link) => !seen.has(link) && seen.add(link));
    return Promise.all(unseen.map(visit));
  };
  await visit(HOME);
  return { files, name: SNAPSHOT + (await hash(new TextEncoder().encode(contents.sort().join()))) };
}

async function dropUnusedSnapshots() {
  const pins = await caches.open(PINS);
  const newest = await pinned(NEWEST);
  const used = new Set([newest]);
  for (const request of await pins.keys()) {
    const key = request.url.slice(HOME.length);
    if (key === NEWEST) continue;
    if (await worker.clients.get(key)) used.add(await pinned(key));
    else await pins.delete(request);
  }
  for (const name of await caches.keys()) {
    if (name.startsWith(SNAPSHOT) && !used.has(name)) await caches.delete(name);
  }
}

async function takeSnapshot() {
  await dropUnusedSnapshots();
  const { files, name } = await crawl();
  if (name === (await pinned(NEWEST))) return;
  if (name !== (await crawl()).name) throw new Error("The files changed while they were read.");
  const cache = await caches.open(name);
  await Promise.all([...files].map(([url, response]) => cache.put(url, response)));
  await pin(NEWEST, name);
}

const refresh = () => navigator.locks.request(PINS, takeSnapshot);

/** Takes over the pages that came from the network, before there was a snapshot. */
async function adoptOpenPages() {
  const newest = await pinned(NEWEST);
  for (const { id, url } of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (newest && isHome(url) && !(await pinned(id))) await pin(id, newest);
  }
  await worker.clients.claim();
}

/** @param {FetchEvent} event */
async function fromSnapshot({ request, clientId, resultingClientId }) {
  const opensPage = request.mode === "navigate";
  const cacheName = await pinned(opensPage ? NEWEST : clientId);
  if (!cacheName) return undefined;
  if (opensPage) await pin(resultingClientId, cacheName);
  return caches.match(opensPage ? HOME : request.url, { cacheName, ignoreVary: true });
}

worker.addEventListener("install", (event) => {
  event.waitUntil(refresh().then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => event.waitUntil(adoptOpenPages()));
// Offline, or in the middle of a deploy, the snapshot in hand stays until the next page asks.
worker.addEventListener("message", (event) => event.waitUntil(refresh().catch(console.debug)));
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const isOurs = mode === "navigate" ? isHome(url) : !url.startsWith(`${HOME}api/`);
  if (method !== "GET" || !isOurs) return;
  const stored = fromSnapshot(event).catch(() => undefined);
  event.respondWith(stored.then((response) => response ?? fetch(event.request)));
});
