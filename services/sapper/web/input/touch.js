/**
 * Taps and holds, by finger or pen. Scrolling is left to the browser.
 * @import { Tile } from "../rules/grid.js"
 */
import { board, frame } from "../board/stage.js";
import { current, on, press } from "../play/table.js";
import { isOver } from "../rules/game.js";
import { setting } from "../storage/settings.js";
import { holdAction, pulse, showPressed, tapAction } from "./hand.js";
import { hideHold, showMagnifier, showRing } from "./hold.js";

const TRAVEL_PX = 10;
const MAGNIFY_AFTER_MS = 120;
const MAGNIFY_BELOW_PX = 28;
const COASTING_MS = 100;

/** @type {{tile: Tile, x: number, y: number, held: boolean, timers: number[]} | null} */
let touch = null;
/** When the board last moved from a swipe. A finger that stops it coasting is no tap. */
let sweptAt = -Infinity;

function cancel() {
  if (!touch) return;
  for (const timer of touch.timers) clearTimeout(timer);
  touch = null;
  showPressed(null);
  hideHold();
}

/** @param {PointerEvent} event */
function down(event) {
  if (event.pointerType === "mouse") return;
  const { clientX: x, clientY: y } = event;
  // Not the event's target, which the browser may have moved to a neighbour that it likes better.
  const tile = board.tileOf(document.elementFromPoint(x, y));
  if (tile || board.tileOf(event.target)) event.preventDefault(); // no mouse events to follow
  cancel();
  const isCoasting = event.timeStamp - sweptAt < COASTING_MS;
  if (!tile || !event.isPrimary || isCoasting || isOver(current().game)) return;

  const magnify = () => board.side < MAGNIFY_BELOW_PX && showMagnifier(tile, x, y);
  const hold = () => {
    if (touch) touch.held = true;
    showPressed(null);
    pulse(20);
    press(holdAction(tile), tile);
    if (touch) magnify();
  };
  const holdMs = setting("holdMs");
  const timers = [setTimeout(magnify, MAGNIFY_AFTER_MS), setTimeout(hold, holdMs)];
  touch = { tile, x, y, held: false, timers };
  showPressed(tile, tapAction(tile));
  showRing(x, y, holdMs);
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
  if (!held) press(tapAction(tile), tile);
}

export function startTouch() {
  let swiping = false;
  addEventListener("pointerdown", (event) => {
    down(event);
    swiping = false;
  });
  // The oldest way to say "no mouse events", and the one that also stops a double tap zooming.
  board.grid.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  addEventListener("pointermove", move);
  addEventListener("pointerup", up);
  addEventListener("pointercancel", () => {
    swiping = true;
    cancel();
  });
  frame.addEventListener("scroll", ({ timeStamp }) => {
    if (swiping) sweptAt = timeStamp;
  });
  frame.addEventListener("scrollend", () => {
    swiping = false;
  });
  addEventListener("blur", cancel);
  on("seat", cancel);
  on("end", cancel);
}
