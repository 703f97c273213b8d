/** @import { Result } from "../../rules/records.js" */

import { el, fill, iconButton } from "../../lib/dom.js";
import { dateText, exactTime } from "../../lib/words.js";
import { addDays, today } from "../../rules/dates.js";

const WEEKDAYS = ["M", "T", "W", "T", "F", "S", "S"];

/** @param {string} date */
const monthStart = (date) => `${date.slice(0, 8)}01`;

/** @type {(date: string, run: Result | undefined) => HTMLElement} */
function day(date, run) {
  const number = String(Number(date.slice(8)));
  if (date > today()) return el("span", { class: "day", "aria-hidden": "true" }, number);
  const outcome = !run ? "not played" : run.won ? `won in ${exactTime(run.ms)}` : "lost";
  const label = `${dateText(date, { dateStyle: "long" })}, ${outcome}`;
  return el(
    "a",
    {
      class: `day ${!run ? "open" : run.won ? "won" : "lost"}`,
      href: `#daily/${date}`,
      "aria-label": label,
      "aria-current": date === today() && "date",
      title: label,
    },
    number,
  );
}

/**
 * A month of Dailies at a time. Each date so far is a link to its board.
 * @param {Map<string, Result>} runs
 */
export function calendar(runs) {
  let first = monthStart(today());
  const title = el("p", { class: "month", "aria-live": "polite" });
  const days = el("div", { class: "days" });
  /** @param {string} date */
  const show = (date) => {
    first = monthStart(date);
    title.textContent = dateText(first, { month: "long", year: "numeric" });
    later.disabled = first === monthStart(today());
    const dates = Array.from({ length: 31 }, (_, n) => addDays(first, n));
    const cells = dates
      .filter((each) => monthStart(each) === first)
      .map((each) => day(each, runs.get(each)));
    cells[0].style.gridColumn = String(new Date(first).getUTCDay() || 7);
    fill(
      days,
      ...WEEKDAYS.map((name) => el("span", { class: "weekday", "aria-hidden": "true" }, name)),
      ...cells,
    );
  };
  const earlier = iconButton("back", "Earlier month", () => show(addDays(first, -1)));
  const later = iconButton("back", "Later month", () => show(addDays(first, 31)));
  show(first);
  return el(
    "div",
    { class: "calendar" },
    el("div", { class: "heading" }, earlier, title, later),
    days,
    el("p", { class: "muted" }, "Any past date opens as practice."),
  );
}
