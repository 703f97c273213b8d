/** Long enough for the board and its pictures to have the connection to themselves. */
const SETTLE_MS = 1500;

/**
 * Fetches the rest of the client, so that it needs no network. Where there is no service worker,
 * as on plain HTTP, every lazy module is loaded now: later on that might fail, or bring the code
 * of another deploy.
 * @param {(() => Promise<unknown>)[]} loaders
 */
export function prepareForOffline(loaders) {
  setTimeout(async () => {
    const workers = navigator.serviceWorker;
    if (workers?.controller) return workers.controller.postMessage("refresh");
    await workers?.register("sw.js").catch(() => null);
    await Promise.allSettled(loaders.map((load) => load()));
  }, SETTLE_MS);
}
