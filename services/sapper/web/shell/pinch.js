/**
 * A pinch zooms the page's board. The gauges, and so the board's top edge, are held where they
 * were, and the board grows down and sideways until it scrolls.
 * @import { App } from "./app.js"
 */
import { byId } from "../lib/dom.js";

/** @param {TouchList} touches Two or more. */
function spanOf({ 0: one, 1: other }) {
  return {
    x: (one.clientX + other.clientX) / 2,
    y: (one.clientY + other.clientY) / 2,
    length: Math.max(Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY), 1),
  };
}

function holdGauges() {
  const [stage, hud] = [byId("stage"), byId("hud")].map((it) => it.getBoundingClientRect());
  byId("stage").style.setProperty("--above", `${hud.top - stage.top}px`);
  byId("stage").style.setProperty("--hud-width", `${hud.width}px`);
}

/** @param {App} app */
export function startPinch({ board }) {
  const { frame, view } = board;
  /** @type {{pxPerLength: number, col: number, row: number} | null} With the spot between the fingers. */
  let pinch = null;

  /** @param {TouchEvent} event */
  function follow(event) {
    if (event.type !== "touchmove") pinch = null;
    if (event.touches.length < 2) return;
    if (event.cancelable) event.preventDefault(); // or the browser scrolls as well
    const { x, y, length } = spanOf(event.touches);
    if (!pinch) {
      if (!frame.classList.contains("zoomed")) holdGauges();
      const { left, top } = view.grid.getBoundingClientRect();
      const { side } = view;
      pinch = { pxPerLength: side / length, col: (x - left) / side, row: (y - top) / side };
      return;
    }
    board.zoomTo(pinch.pxPerLength * length);
    const { left, top } = view.grid.getBoundingClientRect();
    frame.scrollBy(left + pinch.col * view.side - x, top + pinch.row * view.side - y);
  }

  for (const type of /** @type {const} */ ([
    "touchstart",
    "touchmove",
    "touchend",
    "touchcancel",
  ])) {
    frame.addEventListener(type, follow, { passive: false });
  }
}
