/**
 * The last games that were finished on this device, whole, for review.
 * @import { Context } from "../../play/context.js"
 * @import { Session } from "../../play/session.js"
 * @import { Action, Move } from "../../rules/game.js"
 * @import { Layout } from "../../rules/layout.js"
 * @import { Definition } from "../../storage/section.js"
 * @import { Store } from "../../storage/store.js"
 *
 * @typedef {object} PastGame
 * @property {number} at When it ended.
 * @property {string | null} mode
 * @property {string | null} date
 * @property {boolean} practice
 * @property {boolean} won
 * @property {number} ms Penalties included.
 * @property {Layout} layout
 * @property {[ms: number, action: Action, row: number, col: number][]} moves Half the size of Moves.
 */
import { isDate } from "../../rules/dates.js";
import { modeName, parseMode } from "../../rules/mode.js";
import { areMoves, isCount, isLayout } from "../../storage/checks.js";

export const GAMES_KEPT = 50;

/** @type {(game: PastGame) => Move[]} */
export const movesOf = ({ moves }) =>
  moves.map(([ms, action, row, col]) => ({ ms, action, row, col }));

/** @type {Definition<PastGame>} By the session's id, which tells nothing of the board. */
export const GAMES = {
  name: "games",
  exported: true,
  isValid: (game, id) =>
    /^[\w-]+$/.test(id) &&
    [game.at, game.ms].every(isCount) &&
    [game.practice, game.won].every((flag) => typeof flag === "boolean") &&
    (game.mode === null || Boolean(parseMode(game.mode))) &&
    (game.date === null || isDate(game.date)) &&
    isLayout(game.layout) &&
    areMoves(game.layout, movesOf(game)),
  // Two devices' runs of a Daily share an id. The records count the one that ended first.
  replaces: (theirs, ours) => theirs.at < ours.at,
};

/**
 * Drops all but the latest games, and returns those with their ids, newest first.
 * @param {Store} store
 */
export function latestGames(store) {
  const games = store.section(GAMES);
  const newestFirst = [...games.all()].sort(([, a], [, b]) => b.at - a.at);
  for (const [id] of newestFirst.splice(GAMES_KEPT)) games.delete(id);
  return newestFirst;
}

/**
 * @param {Context} context
 * @param {Session} session A finished one.
 */
export function keepGame({ store, time }, { id, mode, date, practice, ms, game }) {
  const { layout, moves, status } = game;
  const games = store.section(GAMES);
  if (!layout || games.get(id)) return;
  // Room is made first, so that the newcomer stays even if the device's clock was set back.
  const oldest = latestGames(store)[GAMES_KEPT - 1];
  if (oldest) games.delete(oldest[0]);
  games.set(id, {
    at: time.now(),
    mode: mode && modeName(mode),
    date,
    practice,
    won: status === "won",
    ms,
    layout,
    moves: moves.map((move) => [move.ms, move.action, move.row, move.col]),
  });
}
