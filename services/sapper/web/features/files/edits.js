/**
 * Changes to a position. Each gives a new one.
 * @import { Position } from "../../net/schemas.js"
 * @import { Sides, Tile } from "../../rules/grid.js"
 */
import { MAX_HEIGHT, MAX_WIDTH } from "../../rules/mode.js";

export const MOST_MINES = MAX_WIDTH * MAX_HEIGHT;
export const TOTAL_RULE = `The mine total is a whole number from 0 to ${MOST_MINES}.`;

/** @param {number} mines */
export const isTotal = (mines) => Number.isInteger(mines) && mines >= 0 && mines <= MOST_MINES;

/** @type {(position: Position, tile: Tile, symbol: string) => Position} */
export const withTile = ({ rows, mines }, { row, col }, symbol) => ({
  rows: rows.with(row, rows[row].slice(0, col) + symbol + rows[row].slice(col + 1)),
  mines,
});

/** @type {(position: Position, sides: Sides) => Position} The top left stays, and the new is covered. */
export const withSides = ({ rows, mines }, { width, height }) => ({
  rows: Array.from({ length: height }, (_, row) =>
    (rows[row] ?? "").slice(0, width).padEnd(width, "?"),
  ),
  mines,
});

export const blankPosition = () => withSides({ rows: [], mines: 10 }, { width: 9, height: 9 });
