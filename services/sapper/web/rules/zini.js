/** @import { Sides } from "./grid.js" */
import { neighbours } from "./grid.js";
import { bbbvUnits, MINE } from "./layout.js";

/**
 * Greedy ZiNi: an estimate of the fewest clicks that clear a board, for one who knows its mines.
 *
 * A number's premium is the 3BV that opening, flagging and chording it would solve, less those
 * clicks. Each round plays the highest premium, or else digs the first unsolved 3BV. Tiles are
 * scanned column by column, because other programs break ties that way.
 * @param {Sides} sides
 * @param {Uint8Array} counts
 */
export function zini(sides, counts) {
  const { width, height } = sides;
  const order = [...counts.keys()].map((n) => (n % height) * width + Math.floor(n / height));
  const numbers = order.filter((index) => counts[index] !== 0 && counts[index] !== MINE);
  const around = [...counts.keys()].map((index) => neighbours(sides, index));
  /** Each tile's opening or lone number, while that is unsolved. */
  const unsolved = new Map(
    bbbvUnits(sides, counts).flatMap((unit) => unit.map((index) => [index, unit])),
  );
  /** Opened, or for a mine, flagged. */
  const isDone = new Uint8Array(counts.length);

  /** @param {number} index */
  function open(index) {
    for (const tile of unsolved.get(index) ?? [index]) {
      unsolved.delete(tile);
      isDone[tile] = 1;
      if (counts[tile] === 0) for (const near of around[tile]) isDone[near] = 1;
    }
  }

  /** To open a number, flag its mines and chord it. @param {number} index */
  const clicksAt = (index) =>
    2 - isDone[index] + around[index].filter((at) => counts[at] === MINE && !isDone[at]).length;

  /** @param {number} index */
  function premium(index) {
    const solved = new Set([index, ...around[index]].map((tile) => unsolved.get(tile)));
    solved.delete(undefined);
    return solved.size - clicksAt(index);
  }

  const premiums = new Map(numbers.map((index) => [index, premium(index)]));
  let clicks = 0;
  while (unsolved.size > 0) {
    const before = isDone.slice();
    let [best, highest] = [-1, -1];
    for (const [index, gain] of premiums) if (gain > highest) [best, highest] = [index, gain];
    if (highest >= 0) {
      clicks += clicksAt(best);
      for (const tile of [best, ...around[best]]) open(tile);
    } else {
      clicks += 1;
      open(/** @type {number} */ (order.find((index) => unsolved.has(index))));
    }
    const changed = order.filter((index) => isDone[index] !== before[index]);
    for (const index of new Set(changed.flatMap((tile) => [tile, ...around[tile]]))) {
      if (premiums.has(index)) premiums.set(index, premium(index));
    }
  }
  return clicks;
}
