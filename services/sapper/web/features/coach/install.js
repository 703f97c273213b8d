/**
 * Where the coach meets the game: Hint, the verdict, Why? and Review. Most of it is loaded later.
 * @import { App } from "../../shell/app.js"
 */
import { button, byId, el, icon } from "../../lib/dom.js";
import { notify } from "../../lib/notices.js";
import { GAMES, keepGame } from "./history.js";
import { showVerdict } from "./verdict.js";

/** @param {App} app */
export function install(app) {
  const { table, result } = app;
  const hints = app.lazy(() => import("./hints/load.js"));
  const pressHint = () =>
    hints().then(
      (loaded) => loaded.pressHint(),
      () => notify("Hints could not be loaded. Check the connection and reload."),
    );
  const hint = el(
    "button",
    { type: "button", id: "hint", class: "button", "aria-keyshortcuts": "H", onclick: pressHint },
    icon("bulb"),
    el("span", { id: "hint-label" }, "Hint"),
  );
  byId("dock").append(hint);
  app.shortcuts.set("h", pressHint);
  table.on("load", ({ isDailyRun }) => hint.toggleAttribute("hidden", isDailyRun));

  result.addPart(async (session, card) => {
    const shown = await showVerdict(app, session, card);
    if (shown) (await hints().catch(() => null))?.offerWhy(shown, session.game, card.signal);
  });

  app.store.section(GAMES);
  table.on("end", (session) => keepGame(app, session));
  const load = app.lazy(() => import("./review/view.js"));
  app.router.addView({ name: "review", title: "Review", load });
  app.recordsCards.push(app.lazy(() => import("./review/recent.js")));
  result.addPart((session, { actions }) => {
    const review = () => {
      // A Daily's result can be shown again after its game has left the history.
      keepGame(app, session);
      location.hash = `review/${session.id}`;
    };
    actions.append(button("Review", review));
  });
}
