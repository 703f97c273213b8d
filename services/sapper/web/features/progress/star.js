/**
 * @import { App } from "../../shell/app.js"
 * @import { PastGame } from "../../storage/history.js"
 */
import { el, svg } from "../../lib/dom.js";
import { gameTitle, whenText } from "../../shell/game-title.js";
import { isStarred, STARS, setStar } from "../../storage/kept.js";

const STAR = "m12 3.5 2.6 5.5 5.9.8-4.3 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.3-4.2 5.9-.8z";

/**
 * Puts a star on a game, which keeps it on the device, or takes it off.
 * @param {App} app
 * @param {string} id The game's `keptId`.
 * @param {PastGame} game
 * @param {AbortSignal} signal
 */
export function starButton({ store, time }, id, game, signal) {
  const star = el(
    "button",
    {
      type: "button",
      class: "icon-button star",
      title: "A starred game is kept for good",
      "aria-label": `Star ${gameTitle(game)}, ${whenText(game.at)}`,
      onclick: () => setStar(store, id, game, !isStarred(store, id), time.now()),
    },
    svg(
      "svg",
      { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
      svg("path", { d: STAR }),
    ),
  );
  store.section(STARS).follow(() => {
    star.ariaPressed = String(isStarred(store, id));
  }, signal);
  return star;
}
