/** @import { BoardView } from "../board/view.js" */
import { board } from "../board/stage.js";
import { startNew } from "../play/dealer.js";
import { press } from "../play/table.js";
import { changeSetting } from "../storage/settings.js";
import { isViewOpen, showGame } from "../ui/router.js";
import { isOpen } from "./hand.js";

const LEAP = 5;

/** @type {Record<string, [down: number, across: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * Moves a board's cursor as it is drawn, if the key is an arrow.
 * @param {BoardView} view
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether it was.
 */
export function steer(view, event) {
  if (!(event.key in ARROWS)) return false;
  const [down, across] = ARROWS[event.key].map((step) => step * (event.shiftKey ? LEAP : 1));
  const { row, col } = view.toDrawn(view.cursor);
  const tile = view.fromDrawn({
    row: Math.min(Math.max(row + down, 0), view.drawn.height - 1),
    col: Math.min(Math.max(col + across, 0), view.drawn.width - 1),
  });
  view.setCursor(tile, true);
  view.cell(tile).scrollIntoView({ block: "nearest", inline: "nearest" });
  event.preventDefault();
  return true;
}

/** @type {(onCovered: "dig" | "flag", chords: boolean) => () => void} */
const atCursor = (onCovered, chords) => () => {
  board.setCursor(board.cursor, true);
  press(chords && isOpen(board.cursor) ? "chord" : onCovered, board.cursor);
};

/** @type {Map<string, () => unknown>} */
const shortcuts = new Map([
  ["enter", atCursor("dig", true)],
  ["d", atCursor("dig", true)],
  ["f", atCursor("flag", false)],
  [" ", atCursor("flag", true)],
  ["n", startNew],
  ["f2", startNew],
  ["+", () => changeSetting("tileSize", "large")],
  ["-", () => changeSetting("tileSize", "fit")],
  ["0", () => changeSetting("tileSize", "fit")],
]);

/**
 * @param {string} key In lower case.
 * @param {() => unknown} run Called while the game is in front.
 */
export function addShortcut(key, run) {
  shortcuts.set(key, run);
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.key === "Escape" && !document.querySelector("dialog[open], :popover-open")) showGame();
  const isBrowsers = event.ctrlKey || event.metaKey || event.altKey;
  const isElsewhere =
    isViewOpen() ||
    document.querySelector("dialog[open]") ||
    target.closest("input, textarea, select");
  if (isBrowsers || isElsewhere || event.defaultPrevented || steer(board, event)) return;
  const key = event.key.toLowerCase();
  const activatesControl = (key === "enter" || key === " ") && target.closest("a, button, summary");
  const run = shortcuts.get(key);
  if (!run || activatesControl) return;
  event.preventDefault();
  if (!event.repeat) run();
}

export function startKeyboard() {
  addEventListener("keydown", keyDown);
}
