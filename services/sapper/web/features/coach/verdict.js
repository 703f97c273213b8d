/**
 * "Was it a guess?": one line under a lost Free play game, and the tiles that bear it out.
 * @import { Api } from "../../net/api.js"
 * @import { Position } from "../../net/schemas.js"
 * @import { Game } from "../../rules/game.js"
 * @import { Tile } from "../../rules/grid.js"
 * @import { App } from "../../shell/app.js"
 *
 * @typedef {object} ShownVerdict
 * @property {keyof typeof LINES} verdict
 * @property {HTMLElement} line
 * @property {Tile} dig
 * @property {() => void} mark Puts its marks on the board again.
 */
import { el } from "../../lib/dom.js";
import { ApiError } from "../../net/api.js";
import { positionOf } from "../../rules/game.js";

const LINES = {
  wrong_flag: "A flag was wrong.",
  certain_mine: "That tile was a certain mine",
  safe_elsewhere: "A certain safe tile existed elsewhere",
  forced_guess: "No safe move was certain — that was a forced guess",
};

/**
 * Null if none was proved.
 * @param {Api} api
 * @param {Position & {dig: Tile}} json
 */
async function fetchVerdict(api, json) {
  try {
    const { complete, verdict, safe } = await api.request("POST analysis", { json });
    return complete && verdict && verdict !== "safe" ? { verdict, safe } : null;
  } catch (error) {
    if (error instanceof ApiError) return null;
    throw error;
  }
}

/** @type {(app: App, game: Game, line: HTMLElement, signal: AbortSignal) => Promise<ShownVerdict | null>} */
async function showVerdict({ api, board, caption }, game, line, signal) {
  const { action, row, col } = game.moves[game.moves.length - 1];
  const dig = { row, col };
  // A fatal dig opens nothing, so this is still what the player saw before it.
  const position = positionOf(game);

  const wrongFlag = { verdict: /** @type {const} */ ("wrong_flag"), safe: [] };
  const answer = action === "chord" ? wrongFlag : await fetchVerdict(api, { ...position, dig });
  if (!answer || signal.aborted) return null;
  const { verdict } = answer;
  const safe = answer.safe.map((tile) => ({ ...tile, says: "certainly safe" }));
  line.append(el("span", {}, LINES[verdict]));
  line.dataset.verdict = verdict;
  const mark = () => {
    board.view.mark("safe", safe);
    if (safe.length > 0) caption.show("Ticked tiles were certainly safe");
    if (verdict === "certain_mine") board.view.mark("mine", [{ ...dig, says: "certain mine" }]);
  };
  mark();
  return { verdict, line, dig, mark };
}

export const load = () => showVerdict;
