/**
 * Records are worked out from the list of results, never kept as running totals: that is what
 * lets two tabs, or an import, add results in any order.
 *
 * @typedef {object} Outcome
 * @property {boolean} won
 * @property {number} ms Penalties included.
 * @property {number} at When the game ended, in milliseconds since 1970.
 *
 * @typedef {object} Figures 1.0.0 kept none.
 * @property {number} bbbv
 * @property {number} done
 * @property {number[]} clicks Left, right and chord.
 * @property {boolean} flags Whether one was ever placed.
 * @property {number} [penalty] In milliseconds.
 *
 * @typedef {"certain_mine" | "safe_elsewhere" | "forced_guess" | "wrong_flag"} Verdict
 * @typedef {Outcome & Partial<Figures> & {verdict?: Verdict}} Result
 * @typedef {Result & {mode: string}} FreeResult
 * @import { Mode } from "./mode.js"
 */
import { addDays } from "./dates.js";
import { isStandard, modeName } from "./mode.js";

/**
 * The name that a mode's results are filed under. All Custom sizes of a kind share one.
 * @param {Mode} mode
 */
export const recordName = (mode) =>
  isStandard(mode.size) ? modeName(mode) : modeName(mode).replace(/^[^-]+/, "custom");

/** @param {string} name */
export const hasBest = (name) => !name.startsWith("custom");

/** @param {Result[]} results */
export function tally(results) {
  const wins = results.filter(({ won }) => won);
  return {
    played: results.length,
    winPercent: results.length ? Math.round((100 * wins.length) / results.length) : null,
    best: wins.length ? wins.reduce((least, { ms }) => Math.min(least, ms), Infinity) : null,
  };
}

/**
 * Dailies won on consecutive dates, up to today; up to yesterday while today's is still open.
 * @param {Map<string, Result>} dailies By date.
 * @param {string} today
 */
export function streak(dailies, today) {
  const last = dailies.has(today) ? today : addDays(today, -1);
  let days = 0;
  while (dailies.get(addDays(last, -days))?.won) days++;
  return days;
}
