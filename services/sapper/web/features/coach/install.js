/**
 * Where the coach meets the game: Hint, the verdict, Why?, Review and the trainer.
 * Most of it is loaded later.
 * @import { App } from "../../shell/app.js"
 */
import { button, byId, el, icon } from "../../lib/dom.js";
import { notify } from "../../lib/notices.js";
import { MISTAKES, SITTINGS } from "./trainer/sections.js";

/** @param {App} app */
export function install(app) {
  const { table, result } = app;
  const hints = app.lazy(() => import("./hints/load.js"));
  const pressHint = () =>
    hints().then(
      (loaded) => loaded.pressHint(),
      () => notify("Hints could not be loaded. Check the connection and try again."),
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

  app.store.section(MISTAKES);
  app.store.section(SITTINGS);
  const trainer = app.lazy(() => import("./trainer/trainer.js"));
  const training = app.lazy(() => import("./trainer/view.js"));
  const train = async () => (await training())(await trainer());
  app.router.addView({ name: "train", title: "Trainer", icon: "bulb", load: train });

  const offers = app.lazy(() => import("./trainer/offer.js"));
  const verdicts = app.lazy(() => import("./verdict.js"));
  result.addPart(async ({ game, date }, card) => {
    const { notes, signal } = card;
    if (game.status !== "lost" || date) return;
    // The line has its place from the start, so that the buttons stay put when it comes.
    const line = notes.appendChild(el("p", { class: "verdict" }));
    const showVerdict = await verdicts().catch(() => null);
    const shown = await showVerdict?.(app, game, line, card);
    if (!shown) return;
    (await hints().catch(() => null))?.offerWhy(shown, game, signal);
    const loaded = await Promise.all([offers(), trainer()]).catch(() => null);
    loaded?.[0](loaded[1], game, shown);
  });

  const reviews = app.lazy(() => import("./review/view.js"));
  const load = async () => (await reviews())(await trainer());
  app.router.addView({ name: "review", title: "Review", load });
  app.recordsCards.push(app.lazy(() => import("./review/recent.js")));
  result.addPart((session, { actions }) => {
    const review = () => {
      // A Daily's result can be shown again after its game has left the history.
      session.save();
      location.hash = `review/${session.id}`;
    };
    actions.append(button("Review", review));
  });
}
