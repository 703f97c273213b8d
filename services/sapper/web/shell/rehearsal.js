/** @import { Sides } from "../rules/grid.js" */
import { BoardView } from "../board/view.js";
import { el } from "../lib/dom.js";
import { figuresToKeep } from "../rules/figures.js";
import { newGame, play } from "../rules/game.js";
import { layClassic } from "../rules/layout.js";
import { looksOf } from "../rules/looks.js";

const ROUNDS = 3;

/**
 * Plays a few openings off the page. A browser compiles code as it first runs, which would make the
 * player's own first dig the slowest move of the visit.
 * @param {Sides} sides
 */
export function rehearse({ width, height }) {
  const view = new BoardView(el("div"), "", new AbortController().signal);
  const start = { row: 0, col: 0 };
  for (let round = 0; round < ROUNDS; round++) {
    const board = newGame(layClassic({ width, height, mines: 1 + round }, start));
    const game = play(board, { ms: 0, action: "dig", ...start });
    for (const state of [board, game]) view.draw(state, looksOf(state));
    figuresToKeep(game);
  }
}
