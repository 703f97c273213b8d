/**
 * Share, on the result card: the dial for a Daily run, and the board itself for other games.
 * @import { App } from "../../shell/app.js"
 */
import { button } from "../../lib/dom.js";
import { countdown } from "../../shell/countdown.js";

/** @param {App} app */
export function install(app) {
  const shareRun = app.lazy(() => import("./dial-sheet.js"));
  const shareBoard = app.lazy(() => import("./board-sheet.js"));
  app.result.addPart(({ game, date, isDailyRun }, { actions, notes, signal }) => {
    if (date && isDailyRun) {
      notes.append(countdown(date, signal));
      actions.firstElementChild?.classList.remove("primary");
      actions.prepend(button("Share", async () => (await shareRun())(game, date), "primary"));
    } else if (!date || date < app.time.today()) {
      actions.append(button("Share", async () => (await shareBoard())(game, date)));
    }
  });
}
