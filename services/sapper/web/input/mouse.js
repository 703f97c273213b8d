/**
 * Mouse events rather than pointer events: only they report each button's press and release.
 * @import { Action } from "../rules/game.js"
 * @import { Tile } from "../rules/grid.js"
 */
import { board, frame } from "../board/stage.js";
import { on, press } from "../play/table.js";
import { clickAction, isOpen, showPressed } from "./hand.js";

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
const LEFT_AND_RIGHT = 0b11;

/**
 * What letting go will do. The first release takes it, so two buttons make one chord.
 * @type {((tile: Tile) => Action | null) | null}
 */
let onRelease = null;
/** @type {EventTarget | null} Where the left button came up: the click that follows is no news. */
let releasedOn = null;

/** @param {MouseEvent} event */
function preview({ target }) {
  const tile = board.tileOf(target);
  const action = tile && onRelease?.(tile);
  showPressed(action ? tile : null, action ?? undefined);
}

function letGo() {
  onRelease = null;
  showPressed(null);
}

/** @param {MouseEvent} event */
function down(event) {
  const tile = board.tileOf(event.target);
  if (!tile) return;
  if (event.button === MIDDLE) event.preventDefault(); // no autoscroll
  if (event.button === MIDDLE || (event.buttons & LEFT_AND_RIGHT) === LEFT_AND_RIGHT) {
    onRelease = () => "chord";
  } else if (event.button === RIGHT || (event.button === LEFT && event.ctrlKey)) {
    // A flag goes down with the button. On a number this may be half of a chord, so it waits.
    onRelease = isOpen(tile) ? (under) => (isOpen(under) ? "flag" : null) : null;
    if (!onRelease) press("flag", tile);
  } else if (event.button === LEFT) {
    onRelease = clickAction;
  }
  preview(event);
}

/** @param {MouseEvent} event */
function up(event) {
  const tile = board.tileOf(event.target);
  const action = tile && onRelease?.(tile);
  releasedOn = event.button === LEFT ? event.target : null;
  letGo();
  if (tile && action) press(action, tile);
}

/**
 * Assistive technology may send a click with no button behind it.
 * @param {MouseEvent} event
 */
function bareClick(event) {
  const tile = board.tileOf(event.target);
  const followsRelease = event.detail > 0 || event.target === releasedOn;
  releasedOn = null;
  if (tile && !followsRelease) press(clickAction(tile), tile);
}

export function startMouse() {
  board.grid.addEventListener("mousedown", down);
  addEventListener("click", bareClick);
  frame.addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("mouseover", (event) => onRelease && preview(event));
  addEventListener("mouseup", up);
  addEventListener("blur", letGo);
  on("seat", letGo);
}
