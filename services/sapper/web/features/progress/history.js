/**
 * The cards that are of all sizes and kinds.
 * @import { Measured } from "../../rules/measures.js"
 * @import { App } from "../../shell/app.js"
 */
import { button, el } from "../../lib/dom.js";
import { download } from "../../lib/send.js";
import { exactTime } from "../../lib/words.js";
import { exportRecords } from "../../shell/export.js";
import { gameTitle } from "../../shell/game-title.js";
import { GAMES_KEPT } from "../../storage/history.js";
import { isStarred, KEPT } from "../../storage/kept.js";
import { csvOf } from "./csv.js";
import { card, note } from "./parts.js";
import { isNearlyFull, offerToRemove, spareResults } from "./room.js";
import { starButton } from "./star.js";
import { dayText, many } from "./words.js";

/** One whose star is taken off stays in the list, so that a slip can be undone. @type {(app: App, signal: AbortSignal) => HTMLElement} */
export function starredCard(app, signal) {
  const starred = [...app.store.section(KEPT).all()].filter(([id]) => isStarred(app.store, id));
  const items = starred
    .sort(([, a], [, b]) => b.at - a.at)
    .map(([id, game]) => {
      const outcome = `${game.won ? "Won in" : "Lost after"} ${exactTime(game.ms)}`;
      const facts = [outcome, dayText(game.at), game.practice && "Practice"].filter(Boolean);
      const link = el(
        "a",
        { href: `#review/${id}` },
        el("b", {}, gameTitle(game)),
        el("span", { class: "muted" }, facts.join(" · ")),
      );
      return el("li", {}, link, starButton(app, id, game, signal));
    });
  return card(
    "Starred games",
    note(
      `Star a game on its result, or under Records, to keep it beyond the last ${GAMES_KEPT}. The games behind your bests are kept too.`,
    ),
    items.length > 0 && el("ul", { class: "starred" }, ...items),
  );
}

/** @type {(app: App, results: Measured[]) => HTMLElement} */
export function historyCard(app, results) {
  const save = () =>
    // The mark at the start tells a spreadsheet that this is UTF-8.
    download(
      new Blob(["\ufeff", csvOf(results)], { type: "text/csv" }),
      `sapper-history-${app.time.today()}.csv`,
    );
  const isTight = isNearlyFull();
  const spare = isTight ? spareResults(results) : [];
  return card(
    "History",
    note(`${many(results.length, "result")}, of every size and kind.`),
    isTight &&
      el("p", {}, "Storage is nearly full. Export your records, then remove old results or stars."),
    el(
      "div",
      { class: "actions" },
      button("Save as CSV", save),
      isTight && button("Export records", () => exportRecords(app), "primary"),
      spare.length > 0 && button("Remove old results", () => offerToRemove(app, spare)),
    ),
  );
}
