/**
 * "Was it a guess?": one line under a lost Free play game, and the tiles that bear it out.
 * @import { Session } from "../play/session.js"
 * @import { Tile } from "../rules/grid.js"
 * @import { Card } from "../ui/result.js"
 *
 * @typedef {object} Verdict
 * @property {"wrong_flag" | "certain_mine" | "safe_elsewhere" | "forced_guess"} verdict
 * @property {HTMLElement} line
 * @property {Tile} dig
 * @property {() => void} mark Puts its marks on the board again.
 */
import { board } from "../board/stage.js";
import { ApiError, api } from "../net/api.js";
import { positionOf } from "../rules/game.js";
import { byId, el } from "../ui/dom.js";
import { addToResult } from "../ui/result.js";

const LINES = {
  wrong_flag: "A flag was wrong.",
  certain_mine: "That tile was a certain mine",
  safe_elsewhere: "A certain safe tile existed elsewhere",
  forced_guess: "No safe move was certain — that was a forced guess",
};

/** @type {((verdict: Verdict, session: Session, card: Card) => unknown)[]} */
const listeners = [];

/** @param {(verdict: Verdict, session: Session, card: Card) => unknown} listener */
export function onVerdict(listener) {
  listeners.push(listener);
}

/**
 * @param {{rows: string[], mines: number}} position
 * @param {Tile} dig
 * @returns {Promise<{verdict: Verdict["verdict"], safe: Tile[]} | null>} Null if none was proved.
 */
async function analyse(position, dig) {
  try {
    const answer = await api("analysis", { json: { ...position, dig } });
    return answer.complete && answer.verdict in LINES ? answer : null;
  } catch (error) {
    if (error instanceof ApiError) return null;
    throw error;
  }
}

/** @type {(session: Session, card: Card) => Promise<void>} */
async function judge(session, card) {
  const { status, moves } = session.game;
  if (status !== "lost" || session.date) return;
  const { action, row, col } = moves[moves.length - 1];
  const dig = { row, col };
  // A fatal dig opens nothing, so this is still what the player saw before it.
  const position = positionOf(session.game);
  // The line has its place from the start, so that the buttons stay put when it comes.
  const line = el("p", { class: "verdict" });
  card.notes.append(line);

  const wrongFlag = { verdict: /** @type {const} */ ("wrong_flag"), safe: [] };
  const answer = action === "chord" ? wrongFlag : await analyse(position, dig);
  if (!answer || card.signal.aborted) return;
  const { verdict, safe } = answer;
  line.append(el("span", {}, LINES[verdict]));
  line.dataset.verdict = verdict;
  const mark = () => {
    board.mark(
      "safe",
      safe.map((tile) => ({ ...tile, says: "certainly safe" })),
    );
    if (safe.length > 0) byId("caption").textContent = "Ticked tiles were certainly safe";
    if (verdict === "certain_mine") board.mark("mine", [{ ...dig, says: "certain mine" }]);
  };
  mark();
  for (const listener of listeners) listener({ verdict, line, dig, mark }, session, card);
}

addToResult(judge);
