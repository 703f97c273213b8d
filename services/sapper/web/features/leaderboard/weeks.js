/** ISO weeks, written `2026-W52`. Each belongs to the year that holds its Thursday. */

import { dateText } from "../../lib/words.js";
import { addDays } from "../../rules/dates.js";

/** @param {string} date */
const mondayBy = (date) => addDays(date, -((new Date(date).getUTCDay() + 6) % 7));

/** @param {string} date */
export function weekOf(date) {
  const thursday = addDays(mondayBy(date), 3);
  const year = thursday.slice(0, 4);
  const days = (Date.parse(thursday) - Date.parse(`${year}-01-01`)) / 86_400_000;
  return `${year}-W${String(Math.floor(days / 7) + 1).padStart(2, "0")}`;
}

/** @param {string} week */
export const mondayOf = (week) =>
  addDays(mondayBy(`${week.slice(0, 4)}-01-04`), 7 * (Number(week.slice(6)) - 1));

/** @type {(week: string, count: number) => string} */
export const addWeeks = (week, count) => weekOf(addDays(mondayOf(week), 7 * count));

export const thisWeek = () => weekOf(new Date().toISOString().slice(0, 10));

/** @param {string} week */
export function weekText(week) {
  const monday = mondayOf(week);
  const sunday = dateText(addDays(monday, 6), { day: "numeric", month: "short", year: "numeric" });
  return `${dateText(monday)} – ${sunday}`;
}
