/**
 * @import { Session } from "../play/session.js"
 * @import { App } from "./app.js"
 *
 * @typedef {object} Card
 * @property {HTMLElement} actions The row of buttons.
 * @property {HTMLElement} notes For lines of text, under the title. Screen readers hear additions.
 * @property {AbortSignal} signal Aborts when the card goes: check it after every wait.
 * @property {(folded: boolean) => void} fold Shrinks the card to its title and notes.
 */

import { byId, fill } from "../lib/dom.js";
import { notify } from "../lib/notices.js";
import { isOver } from "../rules/game.js";

/** Resolves once the browser has painted, which an empty animation waits for. */
async function afterNextFrame() {
  await document.body.animate(null, 1).finished;
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  await new Promise((done) => {
    port1.onmessage = done;
  });
  port1.close();
}

/** The card that follows a game. */
export class ResultCard {
  #panel = byId("result");
  /** @type {((session: Session, card: Card) => unknown)[]} */
  #parts = [];
  /** @type {AbortController | null} */
  #shown = null;

  /** @param {App} app */
  constructor(app) {
    const content = app.lazy(() => import("./result-content.js"));
    app.table.on("load", () => this.#hide());
    app.table.on("change", async (session) => {
      if (!isOver(session.game) || this.#shown) return;
      this.#shown = new AbortController();
      const { signal } = this.#shown;
      // The last move gets its frame to itself: the card fades in from nothing in any case.
      const [draw] = await Promise.all([content().catch(() => null), afterNextFrame()]);
      if (signal.aborted) return;
      if (!draw) return notify("The result could not be shown. Check the connection and reload.");
      draw(app, this.#panel, session, (card) => {
        for (const part of this.#parts) part(session, { ...card, signal });
      });
    });
  }

  /** @param {(session: Session, card: Card) => unknown} part Called for each card that is shown. */
  addPart(part) {
    this.#parts.push(part);
  }

  #hide() {
    if (this.#panel.contains(document.activeElement)) byId("game").focus({ preventScroll: true });
    this.#shown?.abort();
    this.#shown = null;
    this.#panel.hidden = true;
    fill(this.#panel);
  }
}
