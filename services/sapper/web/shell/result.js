/**
 * @import { Session } from "../play/session.js"
 * @import { Tile } from "../rules/grid.js"
 * @import { App } from "./app.js"
 *
 * @typedef {object} Card
 * @property {HTMLElement} actions The row of buttons.
 * @property {HTMLElement} notes For lines of text, under the title. Screen readers hear additions.
 * @property {AbortSignal} signal Aborts when the card goes: check it after every wait.
 * @property {(folded: boolean) => void} fold Shrinks the card to its title and notes.
 */

import { button, byId, el, figureList, fill, iconButton } from "../lib/dom.js";
import { announce } from "../lib/notices.js";
import { exactTime } from "../lib/words.js";
import { figuresOf } from "../rules/figures.js";
import { isOver } from "../rules/game.js";
import { hasBest, recordName, streak, tally } from "../rules/records.js";

/** @type {(app: App, session: Session) => boolean} */
function isBest({ store }, { practice, date, mode, ms }) {
  if (practice || !(date || (mode && hasBest(recordName(mode))))) return false;
  const rivals = mode
    ? [...store.results.all().values()].filter((result) => result.mode === recordName(mode))
    : [...store.dailies.all().values()];
  return ms === tally(rivals).best;
}

/**
 * @param {App} app
 * @param {Session} session
 */
function summarise(app, session) {
  const { ms, bbbv, done, percentCleared, perSecond, efficiency, flagless } = figuresOf(
    session.game,
  );
  const won = session.game.status === "won";
  const days = won && session.isDailyRun ? streak(app.store.dailies.all(), app.time.today()) : 0;
  const badges = [
    won && isBest(app, session) && "New best",
    won && flagless && "No flags",
    days > 1 && `${days}-day streak`,
    !won && `${percentCleared}% cleared`,
    session.practice && "Practice",
  ].filter((badge) => typeof badge === "string");
  /** @type {[string, string][]} */
  const figures = [
    ["Time", exactTime(ms)],
    ["3BV", won ? String(bbbv) : `${done}/${bbbv}`],
    ["3BV/s", perSecond?.toFixed(2) ?? "–"],
    ["Efficiency", `${efficiency}%`],
  ];
  return { title: won ? "You won" : "You lost", badges, figures };
}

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
  #app;
  #panel = byId("result");
  /** @type {((session: Session, card: Card) => unknown)[]} */
  #parts = [];
  /** @type {AbortController | null} */
  #shown = null;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.table.on("load", () => this.#hide());
    app.table.on("change", async (session) => {
      if (!isOver(session.game) || this.#shown) return;
      this.#shown = new AbortController();
      const { signal } = this.#shown;
      // The last move gets its frame to itself: the card fades in from nothing in any case.
      await afterNextFrame();
      if (!signal.aborted) this.#show(session, signal);
    });
  }

  /** @param {(session: Session, card: Card) => unknown} part Called for each card that is shown. */
  addPart(part) {
    this.#parts.push(part);
  }

  /** @param {Session} session */
  #standardActions({ game: { layout }, date }) {
    const { launcher } = this.#app;
    const retry = date ? "Replay as practice" : "Retry";
    return [
      button(date ? "Free play" : "Next board", () => launcher.startNew(), "primary"),
      layout && button(retry, () => launcher.startPractice({ layout, date })),
    ];
  }

  /** @type {(session: Session, signal: AbortSignal) => void} */
  #show(session, signal) {
    const panel = this.#panel;
    const { status, moves } = session.game;
    const { title, badges, figures } = summarise(this.#app, session);
    /** @param {boolean} folded */
    const fold = (folded) => {
      panel.classList.toggle("folded", folded);
      folder.ariaExpanded = String(!folded);
    };
    const folder = iconButton("chevron", "Result details", () =>
      fold(folder.ariaExpanded === "true"),
    );
    const notes = el("div", { class: "notes", "aria-live": "polite" });
    const actions = el("div", { class: "actions" }, ...this.#standardActions(session));
    const badgeList = badges.map((badge) => el("span", { class: "badge" }, badge));
    const heading = el(
      "div",
      { class: "heading" },
      el("h2", {}, title),
      el("p", { class: "badges" }, ...badgeList),
      folder,
    );
    fill(panel, heading, notes, figureList(figures), actions);
    panel.className = `card ${status}`;
    panel.hidden = false;
    fold(false);
    announce([title, ...badges, ...figures.map((figure) => figure.join(" "))].join(". "));
    for (const part of this.#parts) part(session, { actions, notes, signal, fold });
    if (status === "lost") this.#keepClearOf(moves[moves.length - 1]);
  }

  /**
   * Sends the card to the other end of the screen if it would hide this tile or its neighbours.
   * @param {Tile} tile
   */
  #keepClearOf(tile) {
    const { view, frame } = this.#app.board;
    const { right, bottom } = view.cell(tile).getBoundingClientRect();
    // Offsets, because the card is still sliding in.
    const { offsetTop, offsetLeft } = this.#panel;
    const origin = byId("game").getBoundingClientRect();
    const lowest = Math.min(bottom + view.side, frame.getBoundingClientRect().bottom);
    const hides = lowest > origin.top + offsetTop && right + view.side > origin.left + offsetLeft;
    this.#panel.classList.toggle("aside", hides);
  }

  #hide() {
    if (this.#panel.contains(document.activeElement)) byId("game").focus({ preventScroll: true });
    this.#shown?.abort();
    this.#shown = null;
    this.#panel.hidden = true;
    fill(this.#panel);
  }
}
