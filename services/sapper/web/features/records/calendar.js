/**
 * @import { Result } from "../../rules/records.js"
 *
 * @typedef {object} Dailies
 * @property {Map<string, Result>} runs By date.
 * @property {Set<string>} unfinished The dates whose runs wait.
 * @property {string} firstDate Of the server's first Daily; empty while that is not known.
 */

import { el, fill, iconButton } from "../../lib/dom.js";
import { dateText, exactTime } from "../../lib/words.js";
import { addDays, today } from "../../rules/dates.js";

const WEEKDAYS = ["M", "T", "W", "T", "F", "S", "S"];

/** @param {string} date */
const monthStart = (date) => `${date.slice(0, 8)}01`;

/** @type {(date: string, dailies: Dailies) => [style: string, outcome: string]} */
function standing(date, { runs, unfinished }) {
  const run = runs.get(date);
  if (run) return run.won ? ["won", `won in ${exactTime(run.ms)}`] : ["lost", "lost"];
  return unfinished.has(date) ? ["begun", "unfinished"] : ["open", "not played"];
}

/** @type {(date: string, dailies: Dailies) => HTMLElement} */
function day(date, dailies) {
  const number = String(Number(date.slice(8)));
  const [style, outcome] = standing(date, dailies);
  const label = `${dateText(date, { dateStyle: "long" })}, ${outcome}`;
  if (style !== "begun" && (date > today() || date < dailies.firstDate)) {
    // A result can come from another server's Daily, by an import.
    const meaning =
      style === "open" ? { "aria-hidden": "true" } : { role: "img", "aria-label": label };
    return el("span", { class: `day ${style}`, .../** @type {{}} */ (meaning) }, number);
  }
  return el(
    "a",
    {
      class: `day ${style}`,
      href: `#daily/${date}`,
      "aria-label": label,
      "aria-current": date === today() && "date",
      title: label,
    },
    number,
  );
}

/**
 * A month of Dailies at a time. Each date that has one is a link to its board.
 * @param {Dailies} dailies
 * @param {{value: string}} month Any date of the month on view, which outlasts a redrawing.
 */
export function calendar(dailies, month) {
  const [earliest] = [dailies.firstDate, ...dailies.runs.keys(), ...dailies.unfinished].sort();
  let first = "";
  const title = el("p", { class: "month", "aria-live": "polite" });
  const days = el("div", { class: "days" });
  /** @param {string} date */
  const show = (date) => {
    first = monthStart(date);
    month.value = first;
    earlier.disabled = first <= earliest;
    title.textContent = dateText(first, { month: "long", year: "numeric" });
    later.disabled = first === monthStart(today());
    const dates = Array.from({ length: 31 }, (_, n) => addDays(first, n));
    const cells = dates
      .filter((each) => monthStart(each) === first)
      .map((each) => day(each, dailies));
    cells[0].style.gridColumn = String(new Date(first).getUTCDay() || 7);
    fill(
      days,
      ...WEEKDAYS.map((name) => el("span", { class: "weekday", "aria-hidden": "true" }, name)),
      ...cells,
    );
  };
  const earlier = iconButton("back", "Earlier month", () => show(addDays(first, -1)));
  const later = iconButton("back", "Later month", () => show(addDays(first, 31)));
  show(month.value);
  return el(
    "div",
    { class: "calendar" },
    el("div", { class: "heading" }, earlier, title, later),
    days,
    el(
      "p",
      { class: "muted" },
      `Any past date opens as practice${dailies.unfinished.size ? ", and a dashed one resumes its run" : ""}.`,
    ),
  );
}
