/**
 * Checks on what comes out of storage or a file. Like any section's check, they may throw.
 * @import { Layout } from "../rules/layout.js"
 */
import { isDate } from "../rules/dates.js";
import { contains } from "../rules/grid.js";
import { sizeOf } from "../rules/layout.js";
import { arePlayable, parseMode } from "../rules/mode.js";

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

/** @param {any} id Of a game: it is put in addresses. */
export const isId = (id) => typeof id === "string" && /^[\w-]+$/.test(id);

/** @param {any} game What a saved and a finished game have in common. */
export const isGame = ({ mode, date, practice, ticket, layout, moves }) =>
  typeof practice === "boolean" &&
  (mode === null || Boolean(parseMode(mode))) &&
  (date === null || isDate(date)) &&
  (ticket === null || typeof ticket === "string") &&
  isLayout(layout) &&
  moves.every(
    (/** @type {any} */ move) =>
      isCount(move.ms) && ["dig", "flag", "chord"].includes(move.action) && isTileOf(layout, move),
  );
