/** The address's fragment picks a view, or else a board. */
import { lazy } from "../net/offline.js";
import { lastMode, open, unfinishedFreeGame } from "../play/dealer.js";
import { current, on, setInSight } from "../play/table.js";
import { today } from "../rules/dates.js";
import { modeName } from "../rules/mode.js";
import { dailies } from "../storage/results.js";
import { recent, saves } from "../storage/saves.js";
import { byId, el, fill, icon } from "./dom.js";
import { notify } from "./notices.js";

/**
 * A page of its own at `#name` or `#name/argument`. Its module is loaded when first needed, and
 * draws into `root`. The signal aborts when the player leaves.
 * @typedef {(root: HTMLElement, argument: string, signal: AbortSignal) => void | Promise<void>} Render
 * @typedef {object} View
 * @property {string} name
 * @property {string} title
 * @property {() => Promise<{render: Render}>} load
 * @property {string} [icon] With one, the view is listed in the menu.
 */

/** @type {Map<string, View>} */
const views = new Map();
/** @type {AbortController | null} */
let openView = null;

/** @param {View} view */
export function addView(view) {
  views.set(view.name, view);
  lazy(view.load);
  if (!view.icon) return;
  byId("menu").append(el("a", { href: `#${view.name}` }, icon(view.icon), view.title));
}

export const isViewOpen = () => openView !== null;

/** @param {string} fragment */
const address = (fragment) => (fragment === `daily/${today()}` ? "#daily" : `#${fragment}`);

/** Makes the address name the game on the table, unless a view is open. */
export function syncAddress() {
  if (!openView) history.replaceState(null, "", address(current().fragment));
}

/** Leaves any view for the game on the table. */
export function showGame() {
  if (openView) location.replace(address(current().fragment || startingBoard()));
}

/** The last board if its game is unfinished, and else a new one of its sort. */
function startingBoard() {
  const board = recent.get("board") ?? "";
  const date = board.startsWith("daily/") ? board.slice("daily/".length) : null;
  if (board === unfinishedFreeGame()?.fragment) return board;
  if (!date) return modeName(lastMode());
  return saves.get(date) && !dailies.get(date) ? board : "daily";
}

/** @param {View | undefined} view */
function switchTo(view) {
  const wasOpen = isViewOpen();
  openView?.abort();
  openView = view ? new AbortController() : null;
  byId("game").hidden = isViewOpen();
  byId("view").hidden = !isViewOpen();
  fill(byId("view-body"));
  document.title = view ? `${view.title} · Sapper` : "Sapper";
  if (wasOpen && !view) byId("game").focus({ preventScroll: true });
  return openView?.signal;
}

const updateSight = () => setInSight(!document.hidden && !openView);

/** @type {(view: View, argument: string) => Promise<void>} */
async function showView(view, argument) {
  const signal = /** @type {AbortSignal} */ (switchTo(view));
  updateSight();
  const root = el("div", { class: `view-${view.name}` });
  byId("view-title").textContent = view.title;
  byId("view-title").focus();
  byId("view-body").append(root);
  const module = await view.load().catch(() => null);
  if (signal.aborted) return;
  if (module) await module.render(root, argument, signal);
  else root.append(el("p", {}, "This page could not be loaded. Check the connection and reload."));
}

async function route() {
  const fragment = location.hash.slice(1) || current().fragment || startingBoard();
  const [name, ...rest] = fragment.split("/");
  const view = views.get(name);
  if (view) return showView(view, rest.join("/"));
  switchTo(undefined);
  try {
    await open(fragment);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    notify(error.message);
    if (!current().fragment) await open(modeName(lastMode()));
  }
  syncAddress();
  updateSight();
}

export function startRouter() {
  on("seat", ({ fragment, game, mode }) => {
    if (game.layout || mode) recent.set("board", fragment);
    syncAddress();
  });
  byId("view-back").addEventListener("click", showGame);
  addEventListener("hashchange", route);
  document.addEventListener("visibilitychange", updateSight);
  addEventListener("pagehide", () => setInSight(false));
  addEventListener("pageshow", updateSight);
  updateSight();
  return route();
}
