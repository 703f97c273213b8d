/**
 * Places on a board. The API and other modules name them as tiles; arrays hold them row by row.
 *
 * @typedef {{row: number, col: number}} Tile Counted from zero.
 * @typedef {{width: number, height: number}} Sides
 * @typedef {Sides & {mines: number}} Size
 */

/** @type {(sides: Sides, tile: Tile) => number} */
export const indexOf = ({ width }, { row, col }) => row * width + col;

/** @type {(sides: Sides, index: number) => Tile} */
export const tileAt = ({ width }, index) => ({
  row: Math.floor(index / width),
  col: index % width,
});

/** @type {(sides: Sides, tile: Tile) => boolean} */
export const contains = ({ width, height }, { row, col }) =>
  row >= 0 && row < height && col >= 0 && col < width;

/**
 * The indices of the up to eight tiles around one.
 * @param {Sides} sides
 * @param {number} index
 */
export function neighbours({ width, height }, index) {
  const row = Math.floor(index / width);
  const col = index % width;
  const around = [];
  for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, height - 1); r++) {
    for (let c = Math.max(col - 1, 0); c <= Math.min(col + 1, width - 1); c++) {
      if (r !== row || c !== col) around.push(r * width + c);
    }
  }
  return around;
}

/**
 * One character for each tile, as the rows of text that the API uses.
 * @param {Sides} sides
 * @param {(index: number) => string} character
 */
export function toRows({ width, height }, character) {
  const rows = [];
  for (let row = 0; row < height; row++) {
    let text = "";
    for (let col = 0; col < width; col++) text += character(row * width + col);
    rows.push(text);
  }
  return rows;
}
