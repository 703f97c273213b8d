/**
 * The page at `#progress`, or `#progress/expert-ng` for one size and kind.
 * @import { Measured } from "../../rules/measures.js"
 * @import { App } from "../../shell/app.js"
 * @import { Render } from "../../shell/router.js"
 * @import { Keeper } from "./keeper.js"
 */
import { button, el, fill } from "../../lib/dom.js";
import { choice } from "../../lib/forms.js";
import { loadStyles } from "../../lib/styles.js";
import { DAILY } from "../../rules/measures.js";
import { KIND_TITLES, KINDS, modeName, modeTitle, STANDARD_SIZES } from "../../rules/mode.js";
import { bestsCard, formCard, lossesCard, winsCard } from "./cards.js";
import { historyCard, starredCard } from "./history.js";
import { card, note } from "./parts.js";
import { countText, many } from "./words.js";

const SHOWN = /^(results|dailies|stars|kept)\//;
const QUIET_MS = 100;
const SPANS = [100, 1000];

/** The title of each size and kind, by the name that its results are filed under. */
const TITLES = new Map([
  ...Object.values(STANDARD_SIZES).flatMap((size) =>
    KINDS.map(
      (kind) => /** @type {const} */ ([modeName({ size, kind }), modeTitle({ size, kind })]),
    ),
  ),
  ["custom", `Custom ${KIND_TITLES.classic}`],
  ["custom-ng", `Custom ${KIND_TITLES.ng}`],
  [DAILY, "Daily Minefield"],
]);

/** Those that have games, each in the order given. @param {Measured[]} results */
function byGroup(results) {
  /** @type {Map<string, Measured[]>} */
  const groups = new Map([...TITLES.keys()].map((name) => [name, []]));
  for (const result of results) groups.get(result.group)?.push(result);
  return new Map([...groups].filter(([, games]) => games.length > 0));
}

/** @param {App} app */
const introduction = ({ router }) =>
  card(
    "No games yet",
    el("p", {}, "Finish a game, and this page will show for each size and kind:"),
    el(
      "ul",
      {},
      el("li", {}, "your best time, 3BV/s, efficiency and no-flag time"),
      el("li", {}, "your recent medians, wins and streaks"),
      el("li", {}, "charts of how these change"),
      el("li", {}, "what ended the games that you lost"),
    ),
    note("Practice does not count. All of it stays in this browser."),
    el(
      "div",
      { class: "actions" },
      button("Play", () => router.showGame(), "primary"),
    ),
  );

/** @type {(app: App, games: Measured[], span: {value: number}) => HTMLElement[]} */
function groupCards({ store, time }, games, span) {
  const charts = el("div", { class: "stack" });
  const drawCharts = () =>
    fill(
      charts,
      winsCard(games, span.value),
      // A Daily gets no verdict.
      games[0].group !== DAILY && lossesCard(games, span.value),
    );
  const wins = games.filter(({ won }) => won).length;
  const spans = SPANS.filter((count) => count < Math.max(wins, games.length - wins));
  if (!spans.includes(span.value)) span.value = Infinity;
  /** @type {[number, string][]} */
  const options = spans.map((count) => [count, `Last ${countText(count)}`]);
  const spanChoice = choice("Chart", [...options, [Infinity, "All"]], span.value, (value) => {
    span.value = value;
    drawCharts();
  });
  drawCharts();
  const top = el("div", { class: "pair" }, bestsCard(store, games), formCard(games, time.today()));
  return spans.length > 0 ? [top, spanChoice, charts] : [top, charts];
}

/** @type {(app: App, keeper: Keeper, root: HTMLElement, asked: string, signal: AbortSignal) => void} */
function render(app, keeper, root, asked, signal) {
  const select = el("select", { "aria-label": "Size and kind" });
  const [ofGroup, ofAll] = [el("div", { class: "stack" }), el("div", { class: "stack" })];
  const span = { value: Infinity };
  let drawing = new AbortController();

  function draw() {
    drawing.abort();
    drawing = new AbortController();
    const results = [...keeper.results().values()];
    const groups = byGroup(results);
    const latest = results.findLast(({ group }) => groups.has(group))?.group;
    const chosen = [select.value, asked].find((name) => groups.has(name)) ?? latest;
    const options = [...groups].map(([value, games]) =>
      el(
        "option",
        { value, selected: value === chosen },
        `${TITLES.get(value)}: ${many(games.length, "game")}`,
      ),
    );
    fill(select, ...options);
    select.hidden = groups.size === 0;
    const drawGroup = () => {
      const games = groups.get(select.value);
      fill(ofGroup, ...(games ? groupCards(app, games, span) : [introduction(app)]));
    };
    select.onchange = () => {
      history.replaceState(history.state, "", `#progress/${select.value}`);
      drawGroup();
    };
    drawGroup();
    const starred = starredCard(app, drawing.signal);
    const hasGames = results.length > 0;
    fill(
      ofAll,
      (hasGames || starred.querySelector("li")) && starred,
      hasGames && historyCard(app, results),
    );
  }

  // An import in another tab changes thousands of entries, and tells of each.
  let timer = 0;
  /** @param {string | null} key */
  const drawSoon = (key) => {
    if (key && !SHOWN.test(key)) return;
    clearTimeout(timer);
    timer = setTimeout(draw, QUIET_MS);
  };
  app.store.local.on("outside", drawSoon, signal);
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    drawing.abort();
  });
  root.classList.add("stack");
  root.append(select, ofGroup, ofAll);
  draw();
}

/** @type {(app: App) => Promise<(keeper: Keeper) => Render>} */
export async function load(app) {
  await loadStyles(import.meta.url, "./progress.css");
  return (keeper) => (root, asked, signal) => render(app, keeper, root, asked, signal);
}
