/**
 * @import { Session } from "../play/session.js"
 * @import { Table } from "../play/table.js"
 */
import { setText } from "../lib/dom.js";

/** Moves after which a player no longer needs telling how to flag. */
const TIP_MOVES = 4;

const NO_FLAG_YET = "No flags before the first dig";

/** @param {Session["tool"]} tool */
function howToFlag(tool) {
  const isTouch = matchMedia("(pointer: coarse)").matches;
  if (tool === "flag") return isTouch ? "Tap to flag a mine. Hold to dig" : "Click to flag a mine";
  return isTouch ? "Hold a tile to flag a mine" : "Right-click to flag a mine";
}

/** @param {Session} session */
function guidance({ game, mode, grade, isDailyRun, tool }) {
  if (game.status === "playing") {
    return game.moves.length > TIP_MOVES || game.placedFlag ? "" : howToFlag(tool);
  }
  if (game.status !== "ready") return "";
  if (tool === "flag") return `${NO_FLAG_YET}. Switch to Dig`;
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
  #isGuiding = true;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    table.on("change", () => this.reset());
    table.on("tool", () => this.#isGuiding && this.reset());
    table.on("ignore", ({ game, tool }, action) => {
      this.reset();
      if (action !== "flag" || tool === "flag") return;
      setText("caption", NO_FLAG_YET + (game.layout?.start ? ". Dig the ring" : ""));
    });
  }

  /** @param {string} text Stands in for the usual guidance until the game changes. */
  show(text) {
    this.#isGuiding = false;
    setText("caption", text);
  }

  reset() {
    this.#isGuiding = true;
    setText("caption", guidance(this.#table.session));
  }
}
