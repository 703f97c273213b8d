/**
 * Share, on the result card: the dial for a Daily run, and the board itself for other games.
 * @import { Game } from "../../rules/game.js"
 * @import { App } from "../../shell/app.js"
 */
import { button } from "../../lib/dom.js";
import { notify } from "../../lib/notices.js";
import { countdown } from "../../shell/countdown.js";

/** @param {App} app */
export function install(app) {
  const shareRun = app.lazy(() => import("./dial-sheet.js"));
  const shareBoard = app.lazy(() => import("./board-sheet.js"));
  app.result.addPart(({ game, date, isDailyRun }, { actions, notes, signal }) => {
    // A second press would bring its sheet late, perhaps after the first had been closed.
    let isOpening = false;
    /** @param {() => Promise<(game: Game, date: any) => unknown>} loadSheet */
    const opener = (loadSheet) => async () => {
      if (isOpening) return;
      isOpening = true;
      try {
        await loadSheet().then(
          (open) => signal.aborted || open(game, date),
          () => notify("Sharing could not be loaded. Check the connection and try again."),
        );
      } finally {
        isOpening = false;
      }
    };
    if (date && isDailyRun) {
      notes.append(countdown(date, signal));
      actions.firstElementChild?.classList.remove("primary");
      actions.prepend(button("Share", opener(shareRun), "primary"));
    } else if (!date || date < app.time.today()) {
      actions.append(button("Share", opener(shareBoard)));
    }
  });
}
