/**
 * What a finger hides, shown beside it: the ring that fills, and the magnifier.
 * @import { Tile } from "../rules/grid.js"
 */

import { TileCanvas } from "../board/canvas.js";
import { board } from "../board/stage.js";
import { byId, el } from "../ui/dom.js";

/** From the middle of the finger to the magnifier's edge. */
const CLEARANCE_PX = 52;
const MARGIN_PX = 4;
const MAGNIFIED_PX = 38;

const ring = byId("hold-ring");
const magnifier = byId("magnifier");
let centre = { row: 0, col: 0 };
const lens = new TileCanvas(({ row, col }) =>
  board.lookAt({ row: centre.row + row - 1, col: centre.col + col - 1 }),
);
magnifier.style.setProperty("--tile", `${MAGNIFIED_PX}px`);
magnifier.append(el("div", { class: "grid" }, el("div", { class: "tile target" }), lens.element));

/** @type {(x: number, y: number, ms: number) => void} */
export function showRing(x, y, ms) {
  ring.style.translate = `${x}px ${y}px`;
  ring.style.setProperty("--hold", `${ms}ms`);
  ring.hidden = false;
}

/** @type {(tile: Tile, x: number, y: number) => void} */
export function showMagnifier(tile, x, y) {
  centre = board.toDrawn(tile);
  lens.resize({ width: 3, height: 3 }, MAGNIFIED_PX);
  lens.paintAll();
  magnifier.hidden = false;

  const side = magnifier.offsetWidth;
  const above = y - CLEARANCE_PX - side;
  const beside = x > innerWidth / 2 ? x - CLEARANCE_PX - side : x + CLEARANCE_PX;
  const centred = Math.min(Math.max(x - side / 2, MARGIN_PX), innerWidth - side - MARGIN_PX);
  magnifier.style.translate =
    above >= MARGIN_PX ? `${centred}px ${above}px` : `${beside}px ${MARGIN_PX}px`;
}

export function hideHold() {
  ring.hidden = true;
  magnifier.hidden = true;
}
