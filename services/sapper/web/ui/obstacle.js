import { on } from "../play/table.js";
import { button, byId, el, fill } from "./dom.js";

/** @type {(() => unknown) | null} */
let retryWhenOnline = null;

/**
 * Says, over the covered board, why it cannot be played, and offers ways on.
 * @param {string} text
 * @param {{classic: () => unknown, retry: (() => unknown) | null}} ways
 */
export function showObstacle(text, { classic, retry }) {
  retryWhenOnline = retry;
  const actions = el(
    "div",
    { class: "actions" },
    retry && button("Try again", retry),
    button("Play Classic", classic, "primary"),
  );
  fill(byId("obstacle"), el("div", { class: "card" }, el("p", {}, text), actions));
}

on("seat", () => {
  retryWhenOnline = null;
  fill(byId("obstacle"));
});
addEventListener("online", () => retryWhenOnline?.());
