/**
 * What the server makes of a position, drawn on its board: the chances, or a proof.
 * @import { BoardView } from "../../board/view.js"
 * @import { Api } from "../../net/api.js"
 * @import { Hint, Position } from "../../net/schemas.js"
 * @import { Tile } from "../../rules/grid.js"
 * @typedef {{api: Api, view: BoardView, position: Position, signal: AbortSignal}} Question
 */
import { showChances } from "../../board/chances.js";
import { el } from "../../lib/dom.js";
import { counted, percent } from "../../lib/words.js";
import { showProof } from "../../proof/stepper.js";

const TANGLED = "This position is too tangled to work out in time.";
const CLEARED = "No safe tile is left to dig.";

/** @type {(view: BoardView, hint: Hint) => string} Marks the guess, and says why it is the one. */
function bestGuess(view, { complete, guess, best }) {
  const dig = best?.candidates[0] ?? guess;
  if (!dig) return complete ? CLEARED : TANGLED;
  const [text, kind] = [String(percent(dig.probability)), best ? "best" : "safest"];
  view.mark("best", [{ ...dig.tile, text, says: `${kind} guess, ${text}% chance of a mine` }]);
  const place = view.placeName(dig.tile).toLowerCase();
  return `The ${kind} guess is outlined: ${place}, at ${text}%. ${best?.text ?? ""}`;
}

/**
 * @param {Question} question
 * @param {(text: string) => void} say
 */
export async function findChances({ api, view, position, signal }, say) {
  const answer = await api.request("POST analysis", { json: position });
  if (signal.aborted) return;
  if (!answer.complete) return say(TANGLED);
  showChances(view, answer);
  const { safe, mined } = answer;
  const found =
    safe.length > 0
      ? `${counted(safe.length, "tile")} certainly safe, ${counted(mined.length, "certain mine")}.`
      : "No tile is certainly safe.";
  const counts = `${found} A figure is a tile's chance of a mine, in percent.`;
  say(counts);
  if (safe.length > 0) return;
  const hint = await api.request("POST hint", { json: position });
  if (!signal.aborted) say(`${counts} ${bestGuess(view, hint)}`);
}

/**
 * @param {Question} question
 * @param {Tile | undefined} tile The one to explain, or else any that is safe.
 * @returns {Promise<HTMLElement | undefined>} The proof's words, or why there is none.
 */
export async function findProof({ api, view, position, signal }, tile) {
  const hint = await api.request("POST hint", { json: { ...position, tile } });
  if (signal.aborted) return;
  if (hint.steps.length > 0) return showProof(view, hint.steps, { signal });
  /** @param {string} text */
  const words = (text) => el("p", { role: "status" }, text);
  if (!hint.guess) return words(hint.complete ? CLEARED : TANGLED);
  if (!tile) return words(`No tile can be proved safe. ${bestGuess(view, hint)}`);
  const text = String(percent(hint.guess.probability));
  view.mark("best", [{ ...tile, text, says: `${text}% chance of a mine` }]);
  return words(`Nothing proves what that tile is. Its chance of a mine is ${text}%.`);
}
