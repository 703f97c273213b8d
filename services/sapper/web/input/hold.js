/**
 * What a finger hides, shown beside it: the ring that fills, and the magnifier.
 * @import { Tile } from "../rules/grid.js"
 */
import { board } from "../board/stage.js";
import { paint } from "../board/view.js";
import { contains } from "../rules/grid.js";
import { byId, el, fill } from "../ui/dom.js";

/** From the middle of the finger to the magnifier's edge. */
const CLEARANCE_PX = 52;
const MARGIN_PX = 4;

const ring = byId("hold-ring");
const magnifier = byId("magnifier");

/** @type {(x: number, y: number, ms: number) => void} */
export function showRing(x, y, ms) {
  ring.style.translate = `${x}px ${y}px`;
  ring.style.setProperty("--hold", `${ms}ms`);
  ring.hidden = false;
}

/** @type {(tile: Tile, x: number, y: number) => void} */
export function showMagnifier(tile, x, y) {
  const centre = board.toDrawn(tile);
  /** @type {(down: number, across: number) => HTMLElement} */
  const copy = (down, across) => {
    const drawn = { row: centre.row + down, col: centre.col + across };
    const cell = el("div", { class: down || across ? "tile" : "tile target" });
    const source = contains(board.drawn, drawn) ? board.cell(board.fromDrawn(drawn)) : null;
    paint(cell, source?.dataset.look ?? "outside");
    return cell;
  };
  const steps = [-1, 0, 1];
  fill(
    magnifier,
    ...steps.map((down) =>
      el("div", { class: "row" }, ...steps.map((across) => copy(down, across))),
    ),
  );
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
