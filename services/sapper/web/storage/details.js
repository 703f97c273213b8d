/**
 * What is added to a result after its game has ended.
 * @import { Verdict } from "../rules/records.js"
 * @import { Books } from "./draft.js"
 * @import { Store } from "./store.js"
 */
import { isDate } from "../rules/dates.js";
import { figuresToKeep } from "../rules/figures.js";
import { isOver } from "../rules/game.js";
import { figuresIn } from "../rules/measures.js";
import { movesOf } from "./history.js";
import { gameOf } from "./saves.js";

/**
 * Notes what ended a lost Free play game. Practice has no result, and gets none here.
 * @type {(store: Store, id: string, verdict: Verdict) => void}
 */
export function recordVerdict({ results }, id, verdict) {
  const result = results.get(id);
  if (result && !result.won && result.verdict !== verdict) results.set(id, { ...result, verdict });
}

/**
 * Gives a result of 1.0.0 its figures, if its game is among the recent ones.
 * @type {(books: Books, id: string) => boolean} Whether there was anything to do.
 */
export function fillInFigures(books, id) {
  const section = isDate(id) ? "dailies" : "results";
  const [result, past] = [books.get(section, id), books.get("games", id)];
  if (!result || figuresIn(result) || past?.ms !== result.ms) return false;
  const game = gameOf({ ...past, moves: movesOf(past) });
  if (!isOver(game) || (game.status === "won") !== result.won) return false;
  // Of the verdicts, only this one needs no analysis.
  const wasChord = !past.date && !result.won && game.moves.at(-1)?.action === "chord";
  const verdict = wasChord ? { verdict: "wrong_flag" } : {};
  books.set(section, id, { ...result, ...figuresToKeep(game), ...verdict });
  return true;
}
