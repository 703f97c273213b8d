/** Calendar dates as `YYYY-MM-DD`. Sums on them are done in UTC, where each day has 24 hours. */

/** @param {Date} instant */
const utcDate = (instant) => instant.toISOString().slice(0, 10);

/** The date on the device's own calendar. */
export const today = (now = new Date()) =>
  utcDate(new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())));

/** @type {(date: string, days: number) => string} */
export const addDays = (date, days) => utcDate(new Date(Date.parse(date) + days * 86_400_000));

/** @type {(text: unknown) => boolean} */
export const isDate = (text) =>
  typeof text === "string" &&
  /^\d{4}-\d\d-\d\d$/.test(text) &&
  !Number.isNaN(Date.parse(text)) &&
  addDays(text, 0) === text;

/** @param {number} now A date's Daily is public once that date has begun at UTC+14. */
export const newestPublicDate = (now) => utcDate(new Date(now + 14 * 3_600_000));

export const msToMidnight = (now = new Date()) =>
  new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
