/**
 * The review's board: the game at one moment, with a ring on the move about to be made.
 * @import { Chances } from "../../board/chances.js"
 * @import { Story } from "./story.js"
 */
import { showChances } from "../../board/chances.js";
import { BoardView } from "../../board/view.js";
import { steer } from "../../input/keyboard.js";
import { indexOf } from "../../rules/grid.js";
import { looksOf } from "../../rules/looks.js";
import { setting } from "../../storage/settings.js";
import { el } from "../../ui/dom.js";
import { momentOfTile } from "./story.js";

/** Below this a chance cannot be read, so the board scrolls rather than shrink further. */
const LEGIBLE_PX = 16;
/** The frame's padding on both sides together. */
const FRAME_PX = 8;

/** @type {Chances} */
export const NO_CHANCES = { safe: [], mined: [], probabilities: [] };

/**
 * @param {Story} story
 * @param {(at: number) => void} seek Called with the move that a pressed tile belongs to.
 * @param {AbortSignal} signal
 */
export function createScreen(story, seek, signal) {
  const view = new BoardView("Board under review");
  const frame = el("div", { class: "frame" }, view.grid);
  const element = el("div", { class: "screen" }, frame);

  /** @param {Event} event */
  function seekTile({ target }) {
    const tile = view.tileOf(target);
    const at = tile ? momentOfTile(story, indexOf(view.sides, tile)) : -1;
    if (at >= 0) seek(at);
  }
  view.grid.addEventListener("click", seekTile);
  view.grid.addEventListener("keydown", (event) => {
    if (event.key === "Enter") seekTile(event);
    else if (!event.altKey) steer(view, event);
  });

  /** Scrolls the frame, and never the page, until the cursor is in it. */
  function followCursor() {
    const [tile, box] = [view.cell(view.cursor), frame].map((it) => it.getBoundingClientRect());
    const margin = 2 * view.side;
    /** @type {(before: number, after: number) => number} */
    const shift = (before, after) => Math.min(before - margin, 0) + Math.max(after + margin, 0);
    frame.scrollLeft += shift(tile.left - box.left, tile.right - box.right);
    frame.scrollTop += shift(tile.top - box.top, tile.bottom - box.bottom);
  }

  function fit() {
    const height = Number.parseFloat(getComputedStyle(frame).maxHeight) - FRAME_PX;
    view.fit({ width: element.clientWidth - FRAME_PX, height }, setting("tileSize") === "large");
    if (view.side < LEGIBLE_PX) {
      view.fit({ width: view.drawn.width * LEGIBLE_PX, height: view.drawn.height * LEGIBLE_PX });
    }
    followCursor();
  }
  addEventListener("resize", fit, { signal });

  /** @type {(at: number, chances: Chances) => void} */
  function draw(at, chances) {
    const game = story.states[at];
    const move = story.moves.at(at);
    view.draw(game, looksOf(game));

    showChances(view, chances);
    const hasChance = move && chances.probabilities.length > 0 && move.action !== "chord";
    view.mark("move", move ? [{ ...move, says: hasChance ? undefined : "this move" }] : []);
    if (!move || view.grid.contains(document.activeElement)) return;
    view.setCursor({ row: move.row, col: move.col });
    followCursor();
  }

  return { element, view, draw, fit };
}
