/** Where the coach meets the game: Hint, Why? and Review. The work itself is loaded later. */
import { addShortcut } from "../input/keyboard.js";
import { lazy } from "../net/offline.js";
import { on } from "../play/table.js";
import { button, byId, el, icon } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { addToResult } from "../ui/result.js";
import { addView } from "../ui/router.js";
import { onVerdict } from "../verdict/verdict.js";
import { keep } from "./history.js";

const hints = lazy(() => import("./hints/hint.js"));
const why = lazy(() => import("./hints/why.js"));

const pressHint = () =>
  hints().then(
    (module) => module.pressHint(),
    () => notify("Hints could not be loaded. Check the connection and reload."),
  );

const hint = el(
  "button",
  { type: "button", id: "hint", class: "button", "aria-keyshortcuts": "H", onclick: pressHint },
  icon("bulb"),
  el("span", { id: "hint-label" }, "Hint"),
);
byId("dock").append(hint);
addShortcut("h", pressHint);
on("seat", ({ isDailyRun }) => {
  hint.hidden = isDailyRun;
});

onVerdict(async (verdict, session, card) => {
  (await why().catch(() => null))?.offerWhy(verdict, session, card);
});

on("end", keep);
addView({ name: "review", title: "Review", load: () => import("./review/view.js") });
addToResult((session, { actions }) => {
  const review = () => {
    keep(session); // A Daily's result can be shown again after its game has left the history.
    location.hash = `review/${session.id}`;
  };
  actions.append(button("Review", review));
});
