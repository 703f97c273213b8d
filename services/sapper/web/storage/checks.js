/**
 * Checks on what comes out of storage or a file. Like any section's check, they may throw.
 * @import { Layout } from "../rules/layout.js"
 */
import { contains } from "../rules/grid.js";
import { sizeOf } from "../rules/layout.js";
import { arePlayable } from "../rules/mode.js";

/** @param {any} value */
export const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

/** @type {(layout: Layout, tile: any) => boolean} */
const isTileOf = ({ rows }, tile) =>
  isCount(tile.row) &&
  isCount(tile.col) &&
  contains({ width: rows[0].length, height: rows.length }, tile);

/** @param {any} layout */
export function isLayout(layout) {
  const size = sizeOf(layout);
  /** @param {unknown} row */
  const isRow = (row) =>
    typeof row === "string" && row.length === size.width && /^[*.]+$/.test(row);
  return (
    arePlayable(size) &&
    layout.rows.every(isRow) &&
    size.mines < size.width * size.height &&
    (layout.start === null || isTileOf(layout, layout.start))
  );
}

/** @type {(layout: Layout, moves: any[]) => boolean} */
export const areMoves = (layout, moves) =>
  moves.every(
    (move) =>
      isCount(move.ms) && ["dig", "flag", "chord"].includes(move.action) && isTileOf(layout, move),
  );
