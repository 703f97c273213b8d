/**
 * @import { Sides, Tile } from "../rules/grid.js"
 * @import { Look } from "../rules/looks.js"
 * @typedef {Tile & {text?: string, says?: string, level?: number}} Mark A marked tile, with short
 *   text to show on it, words for a screen reader, and a `--level` for its style.
 */
import { indexOf, tileAt } from "../rules/grid.js";
import { spokenLook } from "../rules/looks.js";
import { el } from "../ui/dom.js";
import { drawnSides, fromDrawn, shouldTurn, tileSide, toDrawn } from "./geometry.js";

/** @type {(cell: HTMLElement, look: Look) => void} */
export function paint(cell, look) {
  cell.setAttribute("data-look", look);
  const digit = look.length === 1 && look !== "0" ? look : "";
  if (digit || cell.firstChild) cell.textContent = digit;
}

/** Draws tiles as an ARIA grid with one tab stop. It knows no rules and takes no input. */
export class BoardView {
  /** @type {Sides} */
  sides = { width: 0, height: 0 };
  turned = false;
  /** The side of a tile, in pixels. */
  side = 0;
  /** The tile that Tab lands on. */
  cursor = { row: 0, col: 0 };
  /** @type {HTMLElement[]} In the board's own order, however it is turned. */
  cells = [];
  /** @type {Look[]} */
  #looks = [];
  /** @type {Map<string, Mark[]>} */
  #marks = new Map();

  /** @param {string} label */
  constructor(label) {
    this.grid = el("div", { class: "grid", role: "grid", "aria-label": label });
    this.grid.addEventListener("focusin", ({ target }) => {
      const tile = this.tileOf(target);
      if (tile) this.setCursor(tile);
    });
  }

  get drawn() {
    return drawnSides(this.sides, this.turned);
  }

  /**
   * Shows the looks, touching only the tiles that differ from what is there.
   * @param {Sides} sides
   * @param {Look[]} looks
   */
  draw({ width, height }, looks) {
    if (width !== this.sides.width || height !== this.sides.height) {
      this.sides = { width, height };
      this.cursor = { row: 0, col: 0 };
      this.#marks.clear();
      this.#looks = looks;
      this.#build();
    }
    looks.forEach((look, index) => {
      if (look !== this.#looks[index]) this.#show(index, look);
    });
    this.#looks = looks;
  }

  /**
   * Turns and scales the drawn board to suit a room of so many pixels.
   * @param {Sides} room
   */
  fit(room, large = false) {
    const turned = shouldTurn(this.sides, innerHeight > innerWidth);
    if (turned !== this.turned) {
      this.turned = turned;
      this.#build();
    }
    this.side = tileSide(this.drawn, room, large, devicePixelRatio);
    this.grid.style.setProperty("--tile", `${this.side}px`);
    this.grid.style.setProperty("--gap", this.side < 30 ? "1px" : this.side < 46 ? "2px" : "3px");
  }

  #build() {
    const hadFocus = this.grid.contains(document.activeElement);
    const { width, height } = this.drawn;
    this.cells = this.#looks.map(() =>
      el("div", { class: "tile", role: "gridcell", tabindex: -1 }),
    );
    const rows = Array.from({ length: height }, (_, row) => {
      const cells = Array.from({ length: width }, (_, col) =>
        this.cell(this.fromDrawn({ row, col })),
      );
      const line = el("div", { class: "row", role: "row" }, ...cells);
      line.style.setProperty("--depth", `${Math.round((100 * row) / (height - 1))}%`);
      return line;
    });
    for (const [index, look] of this.#looks.entries()) this.#show(index, look);
    this.grid.replaceChildren(...rows);
    this.#applyMarks();
    this.setCursor(this.cursor, hadFocus);
  }

  /** @type {(index: number, look: Look) => void} */
  #show(index, look) {
    const place = this.placeName(tileAt(this.sides, index));
    paint(this.cells[index], look);
    this.cells[index].setAttribute("aria-label", `${place}, ${spokenLook(look)}`);
  }

  /** @param {Tile} tile */
  cell(tile) {
    return this.cells[indexOf(this.sides, tile)];
  }

  /** @param {EventTarget | null} target */
  tileOf(target) {
    const index = this.cells.indexOf(/** @type {HTMLElement} */ (target));
    return index < 0 ? null : tileAt(this.sides, index);
  }

  /** @param {Tile} tile */
  toDrawn(tile) {
    return toDrawn(this.sides, this.turned, tile);
  }

  /** @param {Tile} drawn */
  fromDrawn(drawn) {
    return fromDrawn(this.sides, this.turned, drawn);
  }

  /**
   * "Row 3, column 5", as the tile is drawn.
   * @param {Tile} tile
   */
  placeName(tile) {
    const { row, col } = this.toDrawn(tile);
    return `Row ${row + 1}, column ${col + 1}`;
  }

  /** @param {Tile} tile */
  setCursor(tile, focus = false) {
    this.cell(this.cursor).tabIndex = -1;
    this.cursor = tile;
    this.cell(tile).tabIndex = 0;
    if (focus) this.cell(tile).focus({ preventScroll: true });
  }

  /**
   * Gives these tiles, and no others, the class `mark-NAME`.
   * @param {string} name
   * @param {Mark[]} marks
   */
  mark(name, marks) {
    for (const old of this.#marks.get(name) ?? []) {
      const cell = this.cell(old);
      cell.classList.remove(`mark-${name}`);
      cell.removeAttribute("data-text");
      cell.removeAttribute("aria-description");
    }
    this.#marks.set(name, marks);
    this.#applyMarks();
  }

  clearMarks() {
    for (const name of this.#marks.keys()) this.mark(name, []);
  }

  #applyMarks() {
    for (const [name, marks] of this.#marks) {
      for (const mark of marks) {
        const cell = this.cell(mark);
        cell.classList.add(`mark-${name}`);
        if (mark.text) cell.setAttribute("data-text", mark.text);
        if (mark.says) cell.setAttribute("aria-description", mark.says);
        if (mark.level !== undefined) cell.style.setProperty("--level", String(mark.level));
      }
    }
  }
}
