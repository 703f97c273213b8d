/**
 * Mouse events rather than pointer events: only they report each button's press and release.
 * @import { Action } from "../rules/game.js"
 * @import { Tile } from "../rules/grid.js"
 * @import { BoardInput } from "./input.js"
 */

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
const LEFT_AND_RIGHT = 0b11;

/** @type {(input: BoardInput, signal: AbortSignal) => () => void} Returns what cancels a press. */
export function listenToMouse(input, signal) {
  const { view, pickOnly } = input;
  /**
   * What letting go will do. The first release takes it, so two buttons make one chord.
   * @type {((tile: Tile) => Action) | null}
   */
  let onRelease = null;
  /** @type {EventTarget | null} Where the left button came up: the click that follows is no news. */
  let releasedOn = null;
  /** @type {Tile | null} */
  let idleFlag = null;

  /** @param {MouseEvent} event */
  function preview({ target }) {
    const tile = view.tileOf(target);
    const action = tile && onRelease?.(tile);
    input.showPressed(action ? tile : null, action ?? undefined);
  }

  function cancel() {
    onRelease = null;
    idleFlag = null;
    input.showPressed(null);
  }

  /** @param {MouseEvent} event */
  function down(event) {
    const tile = view.tileOf(event.target);
    if (!tile || (pickOnly && event.button !== LEFT)) return;
    if (event.button === MIDDLE) event.preventDefault(); // no autoscroll
    idleFlag = null;
    if (event.button === MIDDLE || (event.buttons & LEFT_AND_RIGHT) === LEFT_AND_RIGHT) {
      onRelease = () => "chord";
    } else if (event.button === RIGHT || (event.button === LEFT && event.ctrlKey)) {
      // A flag goes down with the button. A press that changes nothing may be half of a chord,
      // and is counted only once it has proved not to be.
      onRelease = null;
      if (input.isOpen(tile) || view.ownLook(tile) === "defused") idleFlag = tile;
      else input.press("flag", tile);
    } else if (event.button === LEFT) {
      onRelease = (under) => input.clickAction(under);
    }
    preview(event);
  }

  /** @param {MouseEvent} event */
  function up(event) {
    const tile = view.tileOf(event.target);
    const action = tile && onRelease?.(tile);
    releasedOn = event.button === LEFT ? event.target : null;
    if (idleFlag) input.press("flag", idleFlag);
    cancel();
    if (tile && action) input.press(action, tile);
  }

  /**
   * Assistive technology may send a click with no button behind it.
   * @param {MouseEvent} event
   */
  function bareClick(event) {
    const tile = view.tileOf(event.target);
    const followsRelease = event.detail > 0 || event.target === releasedOn;
    releasedOn = null;
    if (tile && !followsRelease) input.press(input.clickAction(tile), tile);
  }

  view.grid.addEventListener("mousedown", down, { signal });
  addEventListener("click", bareClick, { signal });
  addEventListener("mouseover", (event) => onRelease && preview(event), { signal });
  addEventListener("mouseup", up, { signal });
  if (!pickOnly) {
    // On Linux, letting go of the middle button pastes: at mouseup in Chromium, auxclick in Firefox.
    /** @param {MouseEvent} event */
    const stopPaste = (event) => event.button === MIDDLE && event.preventDefault();
    input.frame.addEventListener("mouseup", stopPaste, { signal });
    input.frame.addEventListener("auxclick", stopPaste, { signal });
    input.frame.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  }
  return cancel;
}
