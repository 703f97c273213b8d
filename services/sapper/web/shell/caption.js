/**
 * @import { Session } from "../play/session.js"
 * @import { Table } from "../play/table.js"
 */
import { setText } from "../lib/dom.js";

/** Moves after which a player no longer needs telling how to flag. */
const TIP_MOVES = 4;

/** @param {Session} session */
function guidance({ game, mode, grade, isDailyRun }) {
  if (game.status === "playing") {
    if (game.moves.length > TIP_MOVES || game.placedFlag) return "";
    const isTouch = matchMedia("(pointer: coarse)").matches;
    return isTouch ? "Hold a tile to flag a mine" : "Right-click to flag a mine";
  }
  if (game.status !== "ready") return "";
  if (!game.layout) return mode?.kind === "classic" ? "Dig anywhere: the first dig is safe" : "";
  if (!game.layout.start) return "No start tile: the first dig may hit a mine";
  if (grade === "guess") return "This board needs a guess. Start at the ring";
  if (grade === "unknown") return "This board may need a guess. Start at the ring";
  if (isDailyRun) return "Start at the ring. One run, three strikes";
  return mode || grade ? "Start at the ring. No guess is ever needed" : "Start at the ring";
}

/** The line under the board. Nothing else writes to it. */
export class Caption {
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    table.on("change", () => this.reset());
  }

  /** @param {string} text Stands in for the usual guidance until the game changes. */
  show(text) {
    setText("caption", text);
  }

  reset() {
    this.show(guidance(this.#table.session));
  }
}
