/**
 * @import { Tile } from "../rules/grid.js"
 * @import { BoardView } from "./view.js"
 */
import { el, svg } from "../lib/dom.js";
import { loadStyles } from "../lib/styles.js";
import { TileCanvas } from "./canvas.js";

/** From the middle of the finger to the magnifier's edge. */
const CLEARANCE_PX = 52;
const MARGIN_PX = 4;
const MAGNIFIED_PX = 38;
const CIRCLE = { cx: 48, cy: 48, r: 42, pathLength: 1 };

export const loadHoldStyles = () => loadStyles(import.meta.url, "./hold.css");

/** What a finger hides, shown beside it: the ring that fills, and the magnifier. */
export class HoldDisplay {
  #view;
  #centre = { row: 0, col: 0 };
  #lens = new TileCanvas(({ row, col }) =>
    this.#view.lookAt({ row: this.#centre.row + row - 1, col: this.#centre.col + col - 1 }),
  );
  #ring = el(
    "div",
    { class: "hold-ring", "aria-hidden": "true", hidden: true },
    svg("svg", { viewBox: "0 0 96 96" }, svg("circle", CIRCLE), svg("circle", CIRCLE)),
  );
  #magnifier = el(
    "div",
    { class: "magnifier", "aria-hidden": "true", hidden: true },
    el("div", { class: "grid" }, el("div", { class: "tile target" }), this.#lens.element),
  );

  /**
   * @param {BoardView} view
   * @param {AbortSignal} signal
   */
  constructor(view, signal) {
    this.#view = view;
    this.#magnifier.style.setProperty("--tile", `${MAGNIFIED_PX}px`);
    document.body.append(this.#ring, this.#magnifier);
    signal.addEventListener("abort", () => {
      this.#ring.remove();
      this.#magnifier.remove();
    });
  }

  /** @type {(x: number, y: number, ms: number) => void} */
  showRing(x, y, ms) {
    this.#ring.style.translate = `${x}px ${y}px`;
    this.#ring.style.setProperty("--hold", `${ms}ms`);
    this.#ring.hidden = false;
  }

  /** @type {(tile: Tile, x: number, y: number) => void} */
  showMagnifier(tile, x, y) {
    this.#centre = this.#view.toDrawn(tile);
    this.#lens.resize({ width: 3, height: 3 }, MAGNIFIED_PX);
    this.#lens.paintAll();
    this.#magnifier.hidden = false;

    const side = this.#magnifier.offsetWidth;
    const above = y - CLEARANCE_PX - side;
    const beside = x > innerWidth / 2 ? x - CLEARANCE_PX - side : x + CLEARANCE_PX;
    const centred = Math.min(Math.max(x - side / 2, MARGIN_PX), innerWidth - side - MARGIN_PX);
    this.#magnifier.style.translate =
      above >= MARGIN_PX ? `${centred}px ${above}px` : `${beside}px ${MARGIN_PX}px`;
  }

  hide() {
    this.#ring.hidden = true;
    this.#magnifier.hidden = true;
  }
}
