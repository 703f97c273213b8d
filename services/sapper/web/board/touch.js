/**
 * Taps and holds, by finger or pen. Scrolling is left to the browser.
 * @import { Tile } from "../rules/grid.js"
 * @import { BoardInput } from "./input.js"
 */
import { HoldDisplay } from "./hold.js";

const TRAVEL_PX = 10;
const MAGNIFY_AFTER_MS = 120;
const MAGNIFY_BELOW_PX = 28;
const COASTING_MS = 100;

/** @type {(input: BoardInput, signal: AbortSignal) => () => void} Returns what cancels a press. */
export function listenToTouch(input, signal) {
  const { view, frame } = input;
  const display = new HoldDisplay(view, signal);
  /** @type {{tile: Tile, x: number, y: number, held: boolean, timers: number[]} | null} */
  let touch = null;
  let swiping = false;
  /** When the board last moved from a swipe. A finger that stops it coasting is no tap. */
  let sweptAt = -Infinity;

  function cancel() {
    if (!touch) return;
    for (const timer of touch.timers) clearTimeout(timer);
    touch = null;
    input.showPressed(null);
    display.hide();
  }

  /** @param {PointerEvent} event */
  function down(event) {
    swiping = false;
    if (event.pointerType === "mouse") return;
    const { clientX: x, clientY: y } = event;
    // Not the event's target, which the browser may have moved to a neighbour that it likes better.
    const tile = view.tileOf(document.elementFromPoint(x, y));
    if (tile || view.tileOf(event.target)) event.preventDefault(); // no mouse events to follow
    cancel();
    const isCoasting = event.timeStamp - sweptAt < COASTING_MS;
    if (!tile || !event.isPrimary || isCoasting || input.isOver()) return;

    const magnify = () => view.side < MAGNIFY_BELOW_PX && display.showMagnifier(tile, x, y);
    const hold = () => {
      if (touch) touch.held = true;
      input.showPressed(null);
      input.vibrate(20);
      input.press(input.holdAction(tile), tile);
      if (touch) magnify();
    };
    const holdMs = input.settings.get("holdMs");
    const timers = [setTimeout(magnify, MAGNIFY_AFTER_MS), setTimeout(hold, holdMs)];
    touch = { tile, x, y, held: false, timers };
    input.showPressed(tile, input.tapAction(tile));
    display.showRing(x, y, holdMs);
  }

  /** @param {PointerEvent} event */
  function move({ pointerType, clientX, clientY }) {
    if (!touch || pointerType === "mouse") return;
    if (Math.hypot(clientX - touch.x, clientY - touch.y) >= TRAVEL_PX) cancel();
  }

  /** @param {PointerEvent} event */
  function up(event) {
    move(event);
    if (!touch || event.pointerType === "mouse") return;
    const { tile, held } = touch;
    cancel();
    if (!held) input.press(input.tapAction(tile), tile);
  }

  function startSwipe() {
    swiping = true;
    cancel();
  }

  /** @param {Event} event */
  function scrolled({ type, timeStamp }) {
    if (type === "scrollend") swiping = false;
    if (swiping) sweptAt = timeStamp;
  }

  const options = { signal };
  addEventListener("pointerdown", down, options);
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", up, options);
  addEventListener("pointercancel", startSwipe, options);
  frame.addEventListener("scroll", scrolled, options);
  frame.addEventListener("scrollend", scrolled, options);
  // The oldest way to say "no mouse events", and the one that also stops a double tap zooming.
  view.grid.addEventListener("touchend", (end) => end.cancelable && end.preventDefault(), options);
  return cancel;
}
