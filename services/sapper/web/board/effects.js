/**
 * Ripples, blasts and confetti, on a canvas over the board. The tiles beneath are already in
 * their final state, so no effect delays play.
 * @import { Tile } from "../rules/grid.js"
 * @import { BoardView } from "./view.js"
 * @typedef {(pen: CanvasRenderingContext2D, ms: number) => void} Draw In units of one tile.
 */
import { el, prefersStillness } from "../lib/dom.js";
import { tileAt } from "../rules/grid.js";

/** A cover's side, in tiles. */
const COVER = 0.9;
const COVER_FADE_MS = 130;
const RIPPLE_MS = 200;
const CONFETTI = ["#ffc53d", "#ff7a59", "#35c2ad", "#4c9bff", "#fff3d1"];

/** @param {number} value */
const clamp = (value) => Math.min(Math.max(value, 0), 1);

/** @type {(a: Tile, b: Tile) => number} */
const distance = (a, b) => Math.sqrt((a.row - b.row) ** 2 + (a.col - b.col) ** 2);

/**
 * One row of a ripple. A run of covers that the wave has not reached is a single dashed line.
 * @param {CanvasRenderingContext2D} pen
 * @param {number} row
 * @param {Float32Array} distances
 * @param {number} front How far the wave has come.
 * @param {number} depth How far behind its front a cover is gone.
 */
function drawCovers(pen, row, distances, front, depth) {
  for (let col = 0, end = 1; col < distances.length; col = end++) {
    const left = 1 - clamp((front - distances[col]) / depth);
    if (distances[col] < 0 || left === 0) continue;
    pen.globalAlpha = left;
    const side = COVER * (0.4 + 0.6 * left);
    if (left < 1) {
      pen.fillRect(col + (1 - side) / 2, row + (1 - side) / 2, side, side);
      continue;
    }
    while (end < distances.length && distances[end] >= front) end++;
    pen.beginPath();
    pen.moveTo(col + (1 - COVER) / 2, row + 0.5);
    pen.lineTo(end, row + 0.5);
    pen.stroke();
  }
}

export class Effects {
  canvas = el("canvas", { class: "effects", "aria-hidden": "true", hidden: true });
  #pen = this.canvas.getContext("2d");
  /** @type {{began: number, lasts: number, draw: Draw}[]} */
  #running = [];
  #frame = 0;

  /** @param {BoardView} board */
  constructor(board) {
    this.board = board;
    // A canvas gets its memory and its layer as it is first drawn on, which no move should wait for.
    this.wave({ row: 0, col: 0 }, "transparent", 1, 100);
  }

  stop() {
    cancelAnimationFrame(this.#frame);
    this.#running = [];
    this.canvas.hidden = true;
  }

  /** @type {(lasts: number, draw: Draw) => void} */
  #run(lasts, draw) {
    if (prefersStillness()) return;
    if (this.#running.length === 0) this.#frame = requestAnimationFrame(() => this.#drawFrame());
    this.#running.push({ began: performance.now(), lasts, draw });
  }

  #drawFrame() {
    const now = performance.now();
    this.#running = this.#running.filter(({ began, lasts }) => now - began < lasts);
    this.canvas.hidden = this.#running.length === 0;
    const pen = this.#pen;
    if (!pen || this.canvas.hidden) return;
    const { drawn, side } = this.board;
    const scale = Math.round(side * Math.min(devicePixelRatio, 2));
    if (this.canvas.width !== drawn.width * scale) this.canvas.width = drawn.width * scale;
    if (this.canvas.height !== drawn.height * scale) this.canvas.height = drawn.height * scale;
    pen.setTransform(scale, 0, 0, scale, 0, 0);
    pen.clearRect(0, 0, drawn.width, drawn.height);
    for (const { began, draw } of this.#running) {
      pen.save();
      draw(pen, now - began);
      pen.restore();
    }
    this.#frame = requestAnimationFrame(() => this.#drawFrame());
  }

  /**
   * The covers of opened tiles shrink away, in a wave from the dig.
   * @param {Tile} origin
   * @param {readonly number[]} opened
   */
  ripple(origin, opened) {
    const { board } = this;
    const { width, height } = board.drawn;
    const from = board.toDrawn(origin);
    /** Each tile's distance from the dig, as it is drawn; -1 if it has no cover to lose. */
    const rows = Array.from({ length: height }, () => new Float32Array(width).fill(-1));
    let reach = 0;
    for (const index of opened) {
      const tile = board.toDrawn(tileAt(board.sides, index));
      rows[tile.row][tile.col] = distance(tile, from);
      reach = Math.max(reach, rows[tile.row][tile.col]);
    }
    const msPerTile = Math.min(RIPPLE_MS / reach, 24);

    this.#run(reach * msPerTile + COVER_FADE_MS, (pen, ms) => {
      // A head start, so that the dug tile and its neighbours can be read at once.
      const front = (ms + 0.4 * COVER_FADE_MS) / msPerTile;
      pen.lineWidth = COVER;
      pen.setLineDash([COVER, 1 - COVER]);
      rows.forEach((distances, row) => {
        pen.fillStyle = board.faces.coverColour(row);
        pen.strokeStyle = pen.fillStyle;
        drawCovers(pen, row, distances, front, COVER_FADE_MS / msPerTile);
      });
    });
  }

  /** @type {(tile: Tile, colour: string, radius: number, lasts: number) => void} */
  wave(tile, colour, radius, lasts) {
    const { row, col } = this.board.toDrawn(tile);
    this.#run(lasts, (pen, ms) => {
      const left = 1 - ms / lasts;
      pen.globalAlpha = 0.6 * left;
      pen.strokeStyle = colour;
      pen.lineWidth = 0.1 + (radius / 5) * left;
      pen.beginPath();
      pen.arc(col + 0.5, row + 0.5, 0.5 + radius * (1 - left ** 2), 0, 2 * Math.PI);
      pen.stroke();
    });
  }

  /**
   * Each mine throws up confetti as a wave reaches it.
   * @param {Tile} origin
   * @param {number[]} mines
   */
  celebrate(origin, mines) {
    const span = Math.hypot(this.board.sides.width, this.board.sides.height);
    const scale = span / 14;
    const pieces = Array.from({ length: 140 }, (_, n) => {
      const mine = tileAt(this.board.sides, mines[Math.floor(Math.random() * mines.length)]);
      return {
        ...this.board.toDrawn(mine),
        delay: (500 * distance(mine, origin)) / span,
        across: (Math.random() - 0.5) * 5 * scale,
        up: (3 + Math.random() * 4) * scale,
        spin: (Math.random() - 0.5) * 18,
        colour: CONFETTI[n % CONFETTI.length],
      };
    });
    this.wave(origin, CONFETTI[0], span, 900);
    this.#run(1800, (pen, ms) => {
      for (const { row, col, delay, across, up, spin, colour } of pieces) {
        const t = (ms - delay) / 1000;
        if (t < 0) continue;
        pen.save();
        pen.globalAlpha = clamp((1.3 - t) * 3);
        pen.fillStyle = colour;
        pen.translate(col + 0.5 + across * t, row + 0.5 - up * t + 6 * scale * t * t);
        pen.rotate(spin * t);
        pen.fillRect(-0.1 * scale, 0, 0.2 * scale, 0.13 * scale * Math.cos(spin * t));
        pen.restore();
      }
    });
  }
}
