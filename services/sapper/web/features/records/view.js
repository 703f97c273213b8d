/**
 * @import { Kind } from "../../rules/mode.js"
 * @import { Result } from "../../rules/records.js"
 * @import { App, RecordsCard } from "../../shell/app.js"
 * @import { Render } from "../../shell/router.js"
 * @import { Installer } from "./keeping.js"
 */

import { el, figureList, fill } from "../../lib/dom.js";
import { choice } from "../../lib/forms.js";
import { loadStyles } from "../../lib/styles.js";
import { exactTime } from "../../lib/words.js";
import { isDate } from "../../rules/dates.js";
import { KIND_TITLES, KINDS, STANDARD_SIZES, sizeTitle } from "../../rules/mode.js";
import { hasBest, recordName, streak, tally } from "../../rules/records.js";
import { countdown } from "../../shell/countdown.js";
import { calendar } from "./calendar.js";
import { timesChart } from "./chart.js";
import { keepingCard } from "./keeping.js";
import { transferCard } from "./transfer.js";
import { unfinishedCard } from "./unfinished.js";

const SECTIONS_SHOWN = ["results", "dailies", "games", "saves", "unfinished"];
const QUIET_MS = 100;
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

/** @type {(app: App, month: {value: string}, signal: AbortSignal) => HTMLElement} */
function dailyCard({ store, time, boards }, month, signal) {
  const today = time.today();
  const runs = store.dailies.all();
  const { played, winPercent, best } = figures([...runs.values()]);
  const unfinished = new Set(
    store.saves
      .waiting()
      .map(({ id }) => id)
      .filter(isDate),
  );
  const firstDate = boards.cachedDaily(today)?.first_date ?? "";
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
    calendar({ runs, unfinished, firstDate }, month),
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

/** @type {(app: App, chosen: {value: Kind}) => HTMLElement} */
function freePlayCard(app, chosen) {
  const body = el("div", { class: "stack" }, ...kindRecords(app, chosen.value));
  /** @type {[Kind, string][]} */
  const kinds = KINDS.map((kind) => [kind, KIND_TITLES[kind]]);
  return el(
    "section",
    { class: "card stack", "aria-label": "Free play" },
    el("h3", {}, "Free play"),
    choice("Kind", kinds, chosen.value, (kind) => {
      chosen.value = kind;
      fill(body, ...kindRecords(app, kind));
    }),
    body,
  );
}

/** @type {(app: App, others: RecordsCard[], installer: Installer, root: HTMLElement, signal: AbortSignal) => Promise<void>} */
async function render(app, others, installer, root, signal) {
  const { store, boards, time } = app;
  const month = { value: time.today() };
  const kind = { value: app.launcher.lastMode.kind };
  const showsAll = { value: false };
  const keeping = keepingCard(app, installer);
  const cards = el("div", { class: "cards" });
  let drawing = new AbortController();
  const draw = () => {
    drawing.abort();
    drawing = new AbortController();
    fill(
      cards,
      dailyCard(app, month, drawing.signal),
      freePlayCard(app, kind),
      unfinishedCard(app, draw, showsAll),
      ...others.map((card) => card(drawing.signal)),
    );
    keeping.draw();
  };
  // An import in another tab changes thousands of entries, and tells of each.
  let timer = 0;
  /** @param {string | null} key */
  const drawSoon = (key) => {
    if (!key) return draw();
    if (!SECTIONS_SHOWN.includes(key.split("/")[0])) return;
    clearTimeout(timer);
    timer = setTimeout(draw, QUIET_MS);
  };
  store.local.on("outside", drawSoon, signal);
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    drawing.abort();
  });
  root.classList.add("stack");
  root.append(keeping.card, cards, transferCard(app));
  draw();
  if (boards.cachedDaily(time.today())?.first_date) return;
  const learnt = await boards.fetchDaily(time.today()).catch(() => null);
  if (!learnt || signal.aborted) return;
  cards.firstElementChild?.replaceWith(dailyCard(app, month, drawing.signal));
}

/** @type {(app: App) => Promise<(installer: Installer) => Render>} */
export async function load(app) {
  const [others] = await Promise.all([
    Promise.all(app.recordsCards.map((loadCard) => loadCard())),
    loadStyles(import.meta.url, "./records.css"),
  ]);
  return (installer) => (root, _argument, signal) => render(app, others, installer, root, signal);
}
