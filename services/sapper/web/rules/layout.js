/** @import { Size, Sides, Tile } from "./grid.js" */
import { indexOf, neighbours, toRows } from "./grid.js";

/** @typedef {{rows: string[], start: Tile | null}} Layout `*` is a mine and `.` a safe tile. */

/** Stands in a mine's place among the counts, which reach only 8. */
export const MINE = 9;

/** @type {(layout: Layout) => Size} */
export const sizeOf = ({ rows }) => ({
  width: rows[0].length,
  height: rows.length,
  mines: rows.join("").split("*").length - 1,
});

/**
 * For each tile, the number of mines around it, or MINE.
 * @param {Layout} layout
 */
export function countMines(layout) {
  const size = sizeOf(layout);
  const tiles = layout.rows.join("");
  const counts = new Uint8Array(tiles.length);
  for (let index = 0; index < tiles.length; index++) {
    if (tiles[index] !== "*") continue;
    counts[index] = MINE;
    for (const near of neighbours(size, index)) if (tiles[near] !== "*") counts[near]++;
  }
  return counts;
}

/**
 * A Classic board: any layout that spares the block around the first dig is as likely as another.
 * @param {Size} size
 * @param {Tile} start
 * @param {(bound: number) => number} below A uniform whole number from 0 to `bound - 1`.
 * @returns {Layout}
 */
export function layClassic(size, start, below = (bound) => Math.floor(Math.random() * bound)) {
  const first = indexOf(size, start);
  const spared = [first, ...neighbours(size, first)];
  /** @type {number[]} */
  const places = [];
  for (let index = 0; index < size.width * size.height; index++) {
    if (!spared.includes(index)) places.push(index);
  }
  const isMine = new Uint8Array(size.width * size.height);
  for (let laid = 0; laid < size.mines; laid++) {
    const pick = laid + below(places.length - laid);
    isMine[places[pick]] = 1;
    places[pick] = places[laid];
  }
  return { rows: toRows(size, (index) => (isMine[index] ? "*" : ".")), start };
}

/**
 * What 3BV counts: each opening, as its zeros, and each safe tile that no opening reaches.
 * @param {Sides} sides
 * @param {Uint8Array} counts
 */
export function bbbvUnits(sides, counts) {
  const reached = new Uint8Array(counts.length);
  /** @type {number[][]} */
  const units = [];
  counts.forEach((count, index) => {
    if (count !== 0 || reached[index]) return;
    const zeros = [index];
    reached[index] = 1;
    for (const zero of zeros) {
      for (const near of neighbours(sides, zero)) {
        if (!reached[near] && counts[near] === 0) zeros.push(near);
        reached[near] = 1;
      }
    }
    units.push(zeros);
  });
  counts.forEach((count, index) => {
    if (count !== MINE && !reached[index]) units.push([index]);
  });
  return units;
}
