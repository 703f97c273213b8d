/**
 * Progress's work behind the game: the log of results, 1.0.0's missing figures, the games behind
 * the bests, packing old results, and the room that is left.
 * @import { Session } from "../../play/session.js"
 * @import { App, GameAction } from "../../shell/app.js"
 * @import { Card } from "../../shell/result.js"
 * @typedef {Awaited<ReturnType<typeof load>>} Keeper
 */
import { loadStyles } from "../../lib/styles.js";
import { fillInFigures } from "../../storage/details.js";
import { booksOf } from "../../storage/draft.js";
import { KEPT, keepBests, keptId, STARS } from "../../storage/kept.js";
import { addToCard } from "./card.js";
import { ResultLog } from "./log.js";
import { packOldResults } from "./packing.js";
import { watchRoom } from "./room.js";
import { starButton } from "./star.js";

/** About two milliseconds' work. */
const READ_AT_ONCE = 500;

/** @param {App} app */
export async function load(app) {
  await loadStyles(import.meta.url, "./card.css");
  const { store, time } = app;
  store.section(STARS);
  store.section(KEPT);
  const books = booksOf(store);
  const log = new ResultLog(store);
  /** @type {unknown} The results whose bests were last kept. */
  let keptFor;

  /** Brings all up to date at once, and gives every result by its id, oldest first. */
  function results() {
    for (const id of store.games.ids()) fillInFigures(books, id);
    const all = log.all();
    if (all !== keptFor) keepBests(books, all);
    keptFor = all;
    return all;
  }

  /** The same in small steps, between which the game goes on. */
  async function readAhead() {
    const pause = () => new Promise((go) => time.after(0, () => go(null)));
    do await pause();
    while (log.readSome(READ_AT_ONCE));
    for (const id of store.games.ids()) if (fillInFigures(books, id)) await pause();
    results();
    watchRoom(app);
    await packOldResults(app, log, pause);
  }

  readAhead();
  // A page that the browser has kept for Back heard nothing of other tabs meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && store.local.emit("outside", null));
  return {
    results,
    /** @type {(session: Session, card: Card) => void} */
    addToCard: (session, card) => addToCard(app, results, session, card),
    /** @type {GameAction} */
    gameAction: (id, game, signal) => starButton(app, keptId(id, game.ms), game, signal),
  };
}
