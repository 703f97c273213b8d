/**
 * How a board is drawn: which way up, and how large.
 * @import { Sides, Tile } from "../rules/grid.js"
 */

const LARGEST_FIT = 56;
const SMALLEST_FIT = 8;
const LARGE = 36;
const WIDEST_UPRIGHT = 16;

/** @type {(sides: Sides, portrait: boolean) => boolean} */
export const shouldTurn = ({ width, height }, portrait) =>
  portrait && width > height && width > WIDEST_UPRIGHT;

/** @type {(sides: Sides, turned: boolean) => Sides} */
export const drawnSides = ({ width, height }, turned) =>
  turned ? { width: height, height: width } : { width, height };

/**
 * Where a tile is drawn. A turned board is a quarter turn clockwise.
 * @type {(sides: Sides, turned: boolean, tile: Tile) => Tile}
 */
export const toDrawn = ({ height }, turned, { row, col }) =>
  turned ? { row: col, col: height - 1 - row } : { row, col };

/** @type {(sides: Sides, turned: boolean, drawn: Tile) => Tile} */
export const fromDrawn = ({ height }, turned, { row, col }) =>
  turned ? { row: height - 1 - col, col: row } : { row, col };

/**
 * The side of a tile with its gap, in CSS pixels.
 * @param {Sides} drawn In tiles.
 * @param {Sides} room In pixels.
 * @param {boolean} large
 */
export function tileSide(drawn, room, large) {
  const fit = Math.min(room.width / drawn.width, room.height / drawn.height, LARGEST_FIT);
  return Math.max(fit, large ? LARGE : SMALLEST_FIT);
}
