/**
 * @import { Kind } from "../rules/mode.js"
 * @import { Result } from "../rules/records.js"
 * @import { Render } from "../ui/router.js"
 */
import "../coach/review/recent.js";
import { lastMode } from "../play/dealer.js";
import { today } from "../rules/dates.js";
import { KIND_TITLES, KINDS, STANDARD_SIZES, sizeTitle } from "../rules/mode.js";
import { hasBest, recordName, streak, tally } from "../rules/records.js";
import { countdown } from "../share/share.js";
import { dailies, results } from "../storage/results.js";
import { el, figureList, fill, loadStyles } from "../ui/dom.js";
import { choice } from "../ui/forms.js";
import { exactTime } from "../ui/words.js";
import { calendar } from "./calendar.js";
import { timesChart } from "./chart.js";
import { recordsParts } from "./parts.js";
import { transferCard } from "./transfer.js";

await loadStyles(new URL("./records.css", import.meta.url));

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

/** @param {AbortSignal} signal */
function dailyCard(signal) {
  const runs = dailies.all();
  const { played, winPercent, best } = figures([...runs.values()]);
  const days = String(streak(runs, today()));
  return el(
    "section",
    { class: "card stack", "aria-label": "Daily Minefield" },
    el("div", { class: "heading" }, el("h3", {}, "Daily Minefield"), countdown(today(), signal)),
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

/** @param {Kind} kind */
function kindRecords(kind) {
  const all = [...results.all().values()];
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

function freePlayCard() {
  const body = el("div", { class: "stack" }, ...kindRecords(lastMode().kind));
  /** @type {[Kind, string][]} */
  const kinds = KINDS.map((kind) => [kind, KIND_TITLES[kind]]);
  return el(
    "section",
    { class: "card stack", "aria-label": "Free play" },
    el("h3", {}, "Free play"),
    choice("Kind", kinds, lastMode().kind, (kind) => fill(body, ...kindRecords(kind))),
    body,
  );
}

/** @type {Render} */
export function render(root, _argument, signal) {
  const cards = el("div", { class: "cards" });
  const draw = () =>
    fill(cards, dailyCard(signal), freePlayCard(), ...recordsParts.map((part) => part(signal)));
  root.classList.add("stack");
  root.append(cards, transferCard(draw));
  draw();
}
