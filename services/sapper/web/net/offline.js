/** Once the game is on screen, fetches the rest of the client, so that it needs no network. */

/** Long enough for the board and its pictures to have the connection to themselves. */
const SETTLE_MS = 1500;

/** @type {(() => Promise<unknown>)[]} */
const loaders = [];

/**
 * Marks an `import()` as part of the client. Where there is no service worker, as on plain HTTP,
 * it is run soon after the start: later on it might fail, or bring the code of another deploy.
 * @template {() => Promise<unknown>} Loader
 * @param {Loader} load
 */
export function lazy(load) {
  loaders.push(load);
  return load;
}

async function fetchTheRest() {
  const workers = navigator.serviceWorker;
  if (workers?.controller) return workers.controller.postMessage("refresh");
  await workers?.register("sw.js").catch(() => null);
  await Promise.allSettled(loaders.map((load) => load()));
}

export function prepareForOffline() {
  setTimeout(fetchTheRest, SETTLE_MS);
}
