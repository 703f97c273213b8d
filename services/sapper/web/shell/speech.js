/**
 * Tells a screen reader what each move did. The result card speaks for the game's end.
 * @import { BoardView } from "../board/view.js"
 * @import { Table } from "../play/table.js"
 * @import { Game } from "../rules/game.js"
 */

import { announce } from "../lib/notices.js";
import { counted } from "../lib/words.js";
import { isOver, minesLeft, STRIKE_PENALTY_MS } from "../rules/game.js";
import { indexOf } from "../rules/grid.js";
import { spokenLook } from "../rules/looks.js";

/** @type {(game: Game, before: Game) => string} */
function outcome(game, before) {
  const index = indexOf(game, game.moves[game.moves.length - 1]);
  if (game.strikes > before.strikes) {
    const penalty = `${STRIKE_PENALTY_MS / 1000} seconds added`;
    return `Mine defused. Strike ${game.strikes} of ${game.strikeLimit}, ${penalty}.`;
  }
  if (game.opened.length === 1)
    return `Opened: ${spokenLook(String(game.counts[game.opened[0]]))}.`;
  if (game.opened.length > 1) return `Opened ${game.opened.length} tiles.`;
  if (game.tiles[index] === before.tiles[index]) return "No effect.";
  const change = game.tiles[index] === "flagged" ? "Flagged" : "Flag removed";
  return `${change}. ${counted(minesLeft(game), "mine")} left.`;
}

/** @type {(table: Table, view: BoardView, signal: AbortSignal) => void} */
export function speakMoves(table, view, signal) {
  /** @param {Game} game */
  const howToStart = ({ layout }) =>
    layout?.start
      ? `Start at ${view.placeName(layout.start).toLowerCase()}.`
      : "Dig any tile to start.";
  /** @param {Table["session"]} session */
  const introduce = ({ game, mode }) => {
    if (game.status !== "ready" || !(game.layout || mode?.kind === "classic")) return;
    announce(`New board, ${counted(game.mines, "mine")}. ${howToStart(game)}`);
  };
  table.on("move", ({ game }, before) => isOver(game) || announce(outcome(game, before)), signal);
  table.on(
    "ignore",
    ({ game }, action) => announce((action === "flag" ? "No flags yet. " : "") + howToStart(game)),
    signal,
  );
  table.on("load", introduce, signal);
}
