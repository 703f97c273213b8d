/**
 * @import { Kind } from "../rules/mode.js"
 * @import { App } from "./app.js"
 */
import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { choice } from "../lib/forms.js";
import * as modes from "../rules/mode.js";
import { KIND_LABELS } from "./picker.js";

/**
 * Opens the form for a Custom size.
 * @param {App} app
 */
export function openCustom({ store, router }) {
  const last = modes.parseMode(store.recent.get("custom") ?? "20x12x40");
  let { kind } = last;
  /** @type {(value: number, min: number, max: number) => HTMLInputElement} */
  const field = (value, min, max) =>
    el("input", { type: "number", inputmode: "numeric", required: true, value, min, max });
  const width = field(last.size.width, modes.MIN_SIDE, modes.MAX_WIDTH);
  const height = field(last.size.height, modes.MIN_SIDE, modes.MAX_HEIGHT);
  const mines = field(last.size.mines, 1, modes.mostMines(last.size));
  const limit = el("p", { class: "muted", role: "status" });
  const size = () => ({
    width: width.valueAsNumber,
    height: height.valueAsNumber,
    mines: mines.valueAsNumber,
  });

  const showLimit = () => {
    const playable = modes.arePlayable(size());
    if (playable) mines.max = String(modes.mostMines(size()));
    limit.textContent = playable
      ? `This size takes 1 to ${mines.max} mines.`
      : `A board is ${width.min} to ${width.max} tiles wide and ${height.min} to ${height.max} high.`;
  };
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    router.pickBoard({ size: size(), kind });
  };
  /** @type {[Kind, string][]} */
  const kinds = [
    ["classic", KIND_LABELS.classic],
    ["ng", KIND_LABELS.ng],
  ];
  const form = el(
    "form",
    { class: "stack", onsubmit, oninput: showLimit },
    el(
      "div",
      { class: "fields" },
      el("label", {}, "Width", width),
      el("label", {}, "Height", height),
      el("label", {}, "Mines", mines),
    ),
    limit,
    choice("Kind", kinds, kind, (picked) => {
      kind = picked;
    }),
    el("button", { class: "button primary" }, "Play"),
  );
  showLimit();
  openDialog("Custom board", form);
}
