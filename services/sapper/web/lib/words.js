/** How times, dates and counts are put into words. */

/** @param {number} value */
const twoDigits = (value) => String(value).padStart(2, "0");

/**
 * Whole seconds, as a running clock shows them: `0:07`, `1:02:03`.
 * @param {number} ms
 */
export function duration(ms) {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${head}:${twoDigits(seconds % 60)}`;
}

/**
 * A finished time, to the hundredth: `7.25 s`, `1:02.50`.
 * @param {number} ms
 */
export function exactTime(ms) {
  const hundredths = twoDigits(Math.floor(ms / 10) % 100);
  return ms < 60_000 ? `${Math.floor(ms / 1000)}.${hundredths} s` : `${duration(ms)}.${hundredths}`;
}

/**
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} parts
 */
export const dateText = (date, parts = { day: "numeric", month: "short" }) =>
  new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * A chance in whole percent. Only a certainty reads as 0 or 100.
 * @param {number} chance
 */
export const percent = (chance) =>
  Number.isInteger(chance) ? 100 * chance : Math.min(Math.max(Math.round(100 * chance), 1), 99);
