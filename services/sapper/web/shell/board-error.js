/** @import { App } from "./app.js" */
import { button, byId, el, fill } from "../lib/dom.js";

/**
 * Says, over the covered board, why it cannot be played, and offers ways on.
 * @param {App} app
 */
export function showBoardErrors({ table, launcher }) {
  /** @type {(() => unknown) | null} */
  let retryWhenOnline = null;
  launcher.on("error", ({ text, playClassic, retry, goBack }) => {
    retryWhenOnline = retry;
    const actions = el(
      "div",
      { class: "actions" },
      retry && button("Try again", retry),
      goBack
        ? button("Back to my game", goBack, "primary")
        : button("Play Classic", playClassic, "primary"),
    );
    fill(byId("board-error"), el("div", { class: "card" }, el("p", {}, text), actions));
  });
  table.on("load", () => {
    retryWhenOnline = null;
    fill(byId("board-error"));
  });
  addEventListener("online", () => retryWhenOnline?.());
}
