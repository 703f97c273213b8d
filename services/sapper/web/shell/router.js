/**
 * @import { App } from "./app.js"
 *
 * @typedef {(root: HTMLElement, argument: string, signal: AbortSignal) => unknown} Render Draws a
 *   view into `root`. The signal aborts when the player leaves.
 *
 * @typedef {object} View A page of its own, at `#name` or `#name/argument`.
 * @property {string} name
 * @property {string} title
 * @property {() => Promise<Render>} load
 * @property {string} [icon] With one, the view is listed in the menu.
 */
import { byId, el, fill, icon } from "../lib/dom.js";
import { notify } from "../lib/notices.js";
import { modeName } from "../rules/mode.js";

/** The address's fragment picks a view, or else a board. */
export class Router {
  #app;
  /** @type {Map<string, View>} */
  #views = new Map();
  /** @type {AbortController | null} */
  #openView = null;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  get isViewOpen() {
    return this.#openView !== null;
  }

  /**
   * @param {View} view
   * @returns {HTMLElement | null} Its link in the menu.
   */
  addView(view) {
    this.#views.set(view.name, view);
    if (!view.icon) return null;
    const link = el("a", { href: `#${view.name}` }, icon(view.icon), view.title);
    return byId("menu").appendChild(link);
  }

  start() {
    const { table } = this.#app;
    table.on("load", () => this.syncAddress());
    byId("view-back").addEventListener("click", () => this.showGame());
    addEventListener("hashchange", () => this.#route());
    document.addEventListener("visibilitychange", () => this.#updateVisible());
    addEventListener("pagehide", () => table.setVisible(false));
    addEventListener("pageshow", () => this.#updateVisible());
    this.#updateVisible();
    return this.#route();
  }

  /** Makes the address name the game on the table, unless a view is open. */
  syncAddress() {
    const { fragment } = this.#app.table.session;
    if (!this.isViewOpen) history.replaceState(null, "", this.#address(fragment));
  }

  /** Leaves any view for the game on the table. */
  showGame() {
    if (this.isViewOpen) location.replace(this.#address(this.#gameFragment()));
  }

  #gameFragment() {
    return this.#app.table.session.fragment || this.#app.launcher.firstFragment();
  }

  /** @param {string} fragment */
  #address(fragment) {
    return fragment === `daily/${this.#app.time.today()}` ? "#daily" : `#${fragment}`;
  }

  #updateVisible() {
    this.#app.table.setVisible(!document.hidden && !this.isViewOpen);
  }

  /** @param {View | undefined} view */
  #switchTo(view) {
    const wasOpen = this.isViewOpen;
    this.#openView?.abort();
    this.#openView = view ? new AbortController() : null;
    byId("game").hidden = this.isViewOpen;
    byId("view").hidden = !this.isViewOpen;
    fill(byId("view-body"));
    document.title = view ? `${view.title} · Sapper` : "Sapper";
    if (wasOpen && !view) byId("game").focus({ preventScroll: true });
    return this.#openView?.signal;
  }

  /** @type {(view: View, argument: string) => Promise<void>} */
  async #showView(view, argument) {
    const signal = /** @type {AbortSignal} */ (this.#switchTo(view));
    this.#updateVisible();
    const root = el("div", { class: `view-${view.name}` });
    byId("view-title").textContent = view.title;
    byId("view-title").focus();
    byId("view-body").append(root);
    const render = await view.load().catch(() => null);
    if (signal.aborted) return;
    const failure = "This page could not be loaded. Check the connection and reload.";
    if (render) await render(root, argument, signal);
    else root.append(el("p", {}, failure));
  }

  async #route() {
    const { table, launcher } = this.#app;
    const fragment = location.hash.slice(1) || this.#gameFragment();
    const [name, ...rest] = fragment.split("/");
    const view = this.#views.get(name);
    if (view) return this.#showView(view, rest.join("/"));
    this.#switchTo(undefined);
    try {
      await launcher.open(fragment);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      notify(error.message);
      if (!table.session.fragment) await launcher.open(modeName(launcher.lastMode));
    }
    this.syncAddress();
    this.#updateVisible();
  }
}
