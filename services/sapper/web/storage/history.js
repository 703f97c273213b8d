/**
 * The last games that were finished on this device, whole.
 * @import { Action, Move } from "../rules/game.js"
 * @import { Layout } from "../rules/layout.js"
 * @import { Save } from "./saves.js"
 * @import { Definition } from "./section.js"
 * @import { Store } from "./store.js"
 *
 * @typedef {object} PastGame
 * @property {number} at When it ended.
 * @property {string | null} mode
 * @property {string | null} date
 * @property {boolean} practice
 * @property {boolean} won
 * @property {number} ms Penalties included.
 * @property {string | null} [ticket] Of a win that the leaderboard could take.
 * @property {Layout} layout
 * @property {[ms: number, action: Action, row: number, col: number][]} moves Half the size of Moves.
 */
import { isCount, isGame, isId } from "./checks.js";

export const GAMES_KEPT = 50;

/** @type {(game: PastGame) => Move[]} */
export const movesOf = ({ moves }) =>
  moves.map(([ms, action, row, col]) => ({ ms, action, row, col }));

/** @type {(save: Save, result: {won: boolean, ms: number, at: number}) => PastGame} */
export const pastGame = ({ mode, date, practice, ticket, layout, moves }, { won, ms, at }) => ({
  ...{ at, mode, date, practice, won, ms, layout },
  ticket: won && !practice ? ticket : null,
  moves: moves.map((move) => [move.ms, move.action, move.row, move.col]),
});

/** @type {Definition<PastGame>} By the game's id, which tells nothing of the board. */
export const GAMES = {
  name: "games",
  exported: true,
  isValid: (game, id) =>
    isId(id) &&
    [game.at, game.ms].every(isCount) &&
    typeof game.won === "boolean" &&
    isGame({ ticket: null, ...game, moves: movesOf(game) }),
};

/** @type {(store: Store) => [string, PastGame][]} With their ids, newest first. */
export const latestGames = ({ games }) => [...games.all()].sort(([, a], [, b]) => b.at - a.at);

/** @type {(store: Store, id: string, game: PastGame) => void} */
export function keepGame(store, id, game) {
  if (store.games.get(id)) return;
  // Room is made first, so that the newcomer stays even if the device's clock was set back.
  for (const [oldest] of latestGames(store).slice(GAMES_KEPT - 1)) store.games.delete(oldest);
  store.games.set(id, game);
}
