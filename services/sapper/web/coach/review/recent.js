/**
 * The last games, as a card among the records.
 * @import { PastGame } from "../history.js"
 */
import { recordsParts } from "../../records/parts.js";
import { button, el, icon, loadStyles } from "../../ui/dom.js";
import { exactTime } from "../../ui/words.js";
import { GAMES_KEPT, trim } from "../history.js";
import { gameTitle } from "./captions.js";

await loadStyles(new URL("./recent.css", import.meta.url));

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

recordsParts.push(() => {
  const items = trim().map(item);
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
});
