/**
 * A position as the end of an address: `WxHxM/` and its tiles, `h` covered and `m` a known mine.
 * @import { Position } from "../../net/schemas.js"
 */
import { MAX_HEIGHT, MAX_WIDTH } from "../../rules/mode.js";

/** @param {Position} position */
export const sidesOf = ({ rows }) => ({ width: rows[0].length, height: rows.length });

/** @type {(width: number, height: number) => boolean} Either way up. */
export const areAllowed = (width, height) =>
  [width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_WIDTH) &&
  Math.min(width, height) <= MAX_HEIGHT;

/** @param {Position} position */
export function addressOf(position) {
  const { width, height } = sidesOf(position);
  const tiles = position.rows.join("").replaceAll("?", "h").replaceAll("*", "m");
  return `#open/${width}x${height}x${position.mines}/${tiles}`;
}

/**
 * @param {string} argument What follows `#open/`.
 * @returns {Position | null} Null if it is damaged.
 */
export function positionAt(argument) {
  const parts = /^(\d\d?)x(\d\d?)x(\d{1,3})\/([0-8hm]+)$/.exec(argument);
  if (!parts) return null;
  const [width, height, mines] = parts.slice(1, 4).map(Number);
  const tiles = parts[4].replaceAll("h", "?").replaceAll("m", "*");
  if (!areAllowed(width, height) || tiles.length !== width * height) return null;
  const rows = Array.from({ length: height }, (_, row) => tiles.slice(row * width).slice(0, width));
  return { rows, mines };
}
