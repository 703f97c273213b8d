/**
 * The card that follows a game. Features add to it with `addToResult`.
 * @import { Session } from "../play/session.js"
 * @import { Tile } from "../rules/grid.js"
 *
 * @typedef {object} Card
 * @property {HTMLElement} actions The row of buttons.
 * @property {HTMLElement} notes For lines of text, under the title. Screen readers hear additions.
 * @property {AbortSignal} signal Aborts when the card goes: check it after every wait.
 * @property {(folded: boolean) => void} fold Shrinks the card to its title and notes.
 */
import { board, frame } from "../board/stage.js";
import { startNew, startPractice } from "../play/dealer.js";
import { on } from "../play/table.js";
import { today } from "../rules/dates.js";
import { figuresOf } from "../rules/figures.js";
import { isOver } from "../rules/game.js";
import { hasBest, recordName, streak, tally } from "../rules/records.js";
import { dailies, resultsOf } from "../storage/results.js";
import { button, byId, el, figureList, fill, iconButton } from "./dom.js";
import { announce } from "./notices.js";
import { exactTime } from "./words.js";

const panel = byId("result");
/** @type {((session: Session, card: Card) => unknown)[]} */
const parts = [];
/** @type {AbortController | null} */
let shown = null;

/** @param {(session: Session, card: Card) => unknown} part Called for each card that is shown. */
export function addToResult(part) {
  parts.push(part);
}

/** @param {Session} session */
function isBest({ practice, date, mode, ms }) {
  if (practice || !(date || (mode && hasBest(recordName(mode))))) return false;
  return ms === tally(mode ? resultsOf(recordName(mode)) : [...dailies.all().values()]).best;
}

/** @param {Session} session */
function summarise(session) {
  const { ms, bbbv, done, percentCleared, perSecond, efficiency, flagless } = figuresOf(
    session.game,
  );
  const won = session.game.status === "won";
  const days = won && session.isDailyRun ? streak(dailies.all(), today()) : 0;
  const badges = [
    won && isBest(session) && "New best",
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

/** @param {Session} session */
function standardActions({ game: { layout }, date }) {
  return [
    button(date ? "Free play" : "Next board", startNew, "primary"),
    layout && button(date ? "Replay as practice" : "Retry", () => startPractice({ layout, date })),
  ];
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

/** @type {(session: Session, signal: AbortSignal) => void} */
function show(session, signal) {
  const { title, badges, figures } = summarise(session);
  /** @param {boolean} folded */
  const fold = (folded) => {
    panel.classList.toggle("folded", folded);
    folder.ariaExpanded = String(!folded);
  };
  const folder = iconButton("chevron", "Result details", () =>
    fold(folder.ariaExpanded === "true"),
  );
  const notes = el("div", { class: "notes", "aria-live": "polite" });
  const actions = el("div", { class: "actions" }, ...standardActions(session));
  const badgeList = badges.map((badge) => el("span", { class: "badge" }, badge));
  const heading = el(
    "div",
    { class: "heading" },
    el("h2", {}, title),
    el("p", { class: "badges" }, ...badgeList),
    folder,
  );
  fill(panel, heading, notes, figureList(figures), actions);
  panel.className = `card ${session.game.status}`;
  panel.hidden = false;
  fold(false);
  announce([title, ...badges, ...figures.map((figure) => figure.join(" "))].join(". "));
  for (const part of parts) part(session, { actions, notes, signal, fold });

  if (session.game.status === "lost")
    keepClearOf(session.game.moves[session.game.moves.length - 1]);
}

/**
 * Sends the card to the other end of the screen if it would hide this tile or its neighbours.
 * @param {Tile} tile
 */
function keepClearOf(tile) {
  const { right, bottom } = board.cell(tile).getBoundingClientRect();
  // Offsets, because the card is still sliding in.
  const origin = byId("game").getBoundingClientRect();
  const lowest = Math.min(bottom + board.side, frame.getBoundingClientRect().bottom);
  const isBelowTop = lowest > origin.top + panel.offsetTop;
  panel.classList.toggle(
    "aside",
    isBelowTop && right + board.side > origin.left + panel.offsetLeft,
  );
}

function hide() {
  if (panel.contains(document.activeElement)) byId("game").focus({ preventScroll: true });
  shown?.abort();
  shown = null;
  panel.hidden = true;
  fill(panel);
}

export function startResults() {
  on("seat", hide);
  on("change", async (session) => {
    if (!isOver(session.game) || shown) return;
    const card = new AbortController();
    shown = card;
    // The last move gets its frame to itself: the card fades in from nothing in any case.
    await afterNextFrame();
    if (!card.signal.aborted) show(session, card.signal);
  });
}
