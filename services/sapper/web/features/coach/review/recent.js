/**
 * The last games, as a card among the records.
 * @import { App, RecordsCard } from "../../../shell/app.js"
 * @import { Store } from "../../../storage/store.js"
 * @import { PastGame } from "../history.js"
 */

import { button, el, icon } from "../../../lib/dom.js";
import { loadStyles } from "../../../lib/styles.js";
import { exactTime } from "../../../lib/words.js";
import { GAMES_KEPT, latestGames } from "../history.js";
import { gameTitle } from "./captions.js";

const SHOWN_AT_FIRST = 5;

/** @param {number} at */
const when = (at) =>
  new Date(at).toLocaleString("en-GB", {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });

/** @param {[string, PastGame]} entry */
const item = ([id, game]) =>
  el(
    "li",
    {},
    el(
      "a",
      { href: `#review/${id}` },
      el("b", {}, gameTitle(game)),
      el("b", { class: game.won ? "won" : "lost" }, game.won ? "Won" : "Lost"),
      el("span", { class: "muted" }, when(game.at) + (game.practice ? " · Practice" : "")),
      el("span", { class: "muted" }, exactTime(game.ms)),
      icon("back"),
    ),
  );

/** @param {Store} store */
function recentGames(store) {
  const items = latestGames(store).map(item);
  const list = el("ul", {}, ...items.slice(0, SHOWN_AT_FIRST));
  const more = button(`Show all ${items.length}`, () => {
    list.append(...items.slice(SHOWN_AT_FIRST));
    items[SHOWN_AT_FIRST].querySelector("a")?.focus();
    more.remove();
  });
  return el(
    "section",
    { class: "card stack recent-games", "aria-label": "Recent games" },
    el("h3", {}, "Recent games"),
    el(
      "p",
      { class: "muted" },
      `The last ${GAMES_KEPT} that you finish stay here, to review move by move.`,
    ),
    items.length > 0 && list,
    items.length > SHOWN_AT_FIRST && more,
  );
}

/** @type {(app: App) => Promise<RecordsCard>} */
export async function load({ store }) {
  await loadStyles(import.meta.url, "./recent.css");
  return () => recentGames(store);
}
