/** Share, on the result card: the dial for a Daily run, and the board itself for other games. */
import { lazy } from "../net/offline.js";
import { msToMidnight, today } from "../rules/dates.js";
import { button, el } from "../ui/dom.js";
import { addToResult } from "../ui/result.js";
import { duration } from "../ui/words.js";

const dialSheet = lazy(() => import("./dial-sheet.js"));
const boardSheet = lazy(() => import("./board-sheet.js"));

/**
 * A line that counts down to the Daily after this date's.
 * @param {string} date
 * @param {AbortSignal} signal Stops it.
 */
export function countdown(date, signal) {
  const line = el("p", { class: "muted", "aria-live": "off" });
  const draw = () => {
    if (date >= today()) line.textContent = `Next Daily in ${duration(msToMidnight())}`;
    else if (!line.querySelector("a"))
      line.replaceChildren(el("a", { href: "#daily" }, "A new Daily is out"));
  };
  const timer = setInterval(draw, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  draw();
  return line;
}

addToResult(({ game, date, isDailyRun }, { actions, notes, signal }) => {
  if (date && isDailyRun) {
    notes.append(countdown(date, signal));
    actions.firstElementChild?.classList.remove("primary");
    actions.prepend(
      button("Share", async () => (await dialSheet()).shareRun(game, date), "primary"),
    );
  } else if (!date || date < today()) {
    actions.append(button("Share", async () => (await boardSheet()).shareBoard(game, date)));
  }
});
