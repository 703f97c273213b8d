/**
 * @import { Kind } from "../../rules/mode.js"
 * @import { Result } from "../../rules/records.js"
 * @import { App } from "../../shell/app.js"
 * @import { Render } from "../../shell/router.js"
 */

import { el, figureList, fill } from "../../lib/dom.js";
import { choice } from "../../lib/forms.js";
import { loadStyles } from "../../lib/styles.js";
import { exactTime } from "../../lib/words.js";
import { KIND_TITLES, KINDS, STANDARD_SIZES, sizeTitle } from "../../rules/mode.js";
import { hasBest, recordName, streak, tally } from "../../rules/records.js";
import { countdown } from "../../shell/countdown.js";
import { calendar } from "./calendar.js";
import { timesChart } from "./chart.js";
import { transferCard } from "./transfer.js";

/** Any size that is not a standard one. */
const CUSTOM = { width: 5, height: 5, mines: 1 };

/** @param {Result[]} played */
function figures(played) {
  const { winPercent, best } = tally(played);
  return {
    played: String(played.length),
    winPercent: winPercent === null ? "–" : `${winPercent}%`,
    best: best === null ? "–" : exactTime(best),
  };
}

/** @type {(app: App, signal: AbortSignal) => HTMLElement} */
function dailyCard({ store, time }, signal) {
  const today = time.today();
  const runs = store.dailies.all();
  const { played, winPercent, best } = figures([...runs.values()]);
  const days = String(streak(runs, today));
  return el(
    "section",
    { class: "card stack", "aria-label": "Daily Minefield" },
    el("div", { class: "heading" }, el("h3", {}, "Daily Minefield"), countdown(today, signal)),
    figureList([
      ["Played", played],
      ["Win %", winPercent],
      ["Best", best],
      ["Streak", days],
    ]),
    calendar(runs),
    timesChart("Daily", [...runs.values()]),
  );
}

/**
 * @param {App} app
 * @param {Kind} kind
 */
function kindRecords({ store }, kind) {
  const all = [...store.results.all().values()];
  const sizes = [...Object.values(STANDARD_SIZES), ...(kind === "hard" ? [] : [CUSTOM])];
  const groups = sizes.map((size) => {
    const name = recordName({ size, kind });
    const title = size === CUSTOM ? "Custom" : sizeTitle(size);
    return { name, title, games: all.filter(({ mode }) => mode === name) };
  });
  const heads = ["Size", "Played", "Win %", "Best"].map((name) => el("th", { scope: "col" }, name));
  const rows = groups.map(({ name, title, games }) => {
    const { played, winPercent, best } = figures(games);
    const cells = [played, winPercent, hasBest(name) ? best : ""].map((text) => el("td", {}, text));
    return el("tr", {}, el("th", { scope: "row" }, title), ...cells);
  });
  return [
    el(
      "table",
      { "aria-label": KIND_TITLES[kind] },
      el("thead", {}, el("tr", {}, ...heads)),
      el("tbody", {}, ...rows),
    ),
    ...groups.map(({ name, title, games }) => hasBest(name) && timesChart(title, games)),
  ];
}

/** @param {App} app */
function freePlayCard(app) {
  const lastKind = app.launcher.lastMode.kind;
  const body = el("div", { class: "stack" }, ...kindRecords(app, lastKind));
  /** @type {[Kind, string][]} */
  const kinds = KINDS.map((kind) => [kind, KIND_TITLES[kind]]);
  return el(
    "section",
    { class: "card stack", "aria-label": "Free play" },
    el("h3", {}, "Free play"),
    choice("Kind", kinds, lastKind, (kind) => fill(body, ...kindRecords(app, kind))),
    body,
  );
}

/** @type {(app: App) => Promise<Render>} */
export async function load(app) {
  const [others] = await Promise.all([
    Promise.all(app.recordsCards.map((loadCard) => loadCard())),
    loadStyles(import.meta.url, "./records.css"),
  ]);
  return (root, _argument, signal) => {
    const cards = el("div", { class: "cards" });
    const draw = () =>
      fill(cards, dailyCard(app, signal), freePlayCard(app), ...others.map((card) => card(signal)));
    root.classList.add("stack");
    root.append(cards, transferCard(app, draw));
    draw();
  };
}
