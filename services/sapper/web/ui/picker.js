/**
 * Choosing a board: rows of sizes and kinds, and the form for a Custom size.
 * @import { Kind, Mode } from "../rules/mode.js"
 */
import { lastMode } from "../play/dealer.js";
import { current } from "../play/table.js";
import * as modes from "../rules/mode.js";
import { recent } from "../storage/saves.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { choice } from "./forms.js";

/** @type {Record<Kind, string>} */
const KIND_LABELS = { ...modes.KIND_TITLES, ng: "NG" };

/** @type {Record<Kind, string>} */
export const KIND_NOTES = {
  classic: "Random mines: you may have to guess.",
  ng: "No-guess: logic alone clears it.",
  hard: "No-guess, with deeper logic to find.",
};

/** @type {(mode: Mode, label: string, isCurrent: boolean, title?: string) => HTMLElement} */
const link = (mode, label, isCurrent, title) =>
  el(
    "a",
    { href: `#${modes.modeName(mode)}`, "aria-current": isCurrent && "true", title: title ?? null },
    label,
  );

/** The rows of sizes and of kinds, with the board on the table marked. */
export function boardPicker() {
  const inPlay = current().mode;
  const { size, kind } = inPlay ?? lastMode();
  const isCustom = !modes.isStandard(size);
  const sizes = Object.entries(modes.STANDARD_SIZES).map(([name, each]) =>
    link(
      { size: each, kind },
      modes.sizeTitle(each),
      Boolean(inPlay) && name === modes.sizeName(size),
    ),
  );
  const custom = el(
    "button",
    { type: "button", "aria-current": Boolean(inPlay) && isCustom && "true", onclick: openCustom },
    "Custom",
  );
  const kinds = modes.KINDS.filter((each) => each !== "hard" || !isCustom).map((each) =>
    link(
      { size, kind: each },
      KIND_LABELS[each],
      Boolean(inPlay) && each === kind,
      KIND_NOTES[each],
    ),
  );
  return [
    el("div", { class: "segments", role: "group", "aria-label": "Size" }, ...sizes, custom),
    el("div", { class: "segments", role: "group", "aria-label": "Kind" }, ...kinds),
  ];
}

function openCustom() {
  const last = modes.parseMode(recent.get("custom") ?? "20x12x40");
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
    location.hash = modes.modeName({ size: size(), kind });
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
