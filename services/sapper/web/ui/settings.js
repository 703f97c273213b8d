/** @import { Name, Settings } from "../storage/settings.js" */
import { lastMode } from "../play/dealer.js";
import { current, on } from "../play/table.js";
import { changeSetting, setting } from "../storage/settings.js";
import { openDialog } from "./dialog.js";
import { el, fill } from "./dom.js";
import { choice, toggle } from "./forms.js";
import { boardPicker, KIND_NOTES } from "./picker.js";

/** @type {<N extends Name>(name: N, label: string, options: [Settings[N], string][]) => HTMLElement} */
const pick = (name, label, options) =>
  choice(label, options, setting(name), (value) => changeSetting(name, value));

/** @type {(name: "leftClickChords" | "vibrate" | "openStart", label: string) => HTMLElement} */
const flip = (name, label) => toggle(label, setting(name), (value) => changeSetting(name, value));

const picker = el("div", { class: "stack" });

function drawPicker() {
  const hadFocus = picker.contains(document.activeElement);
  const [sizes, kinds] = boardPicker();
  const note = el("p", { class: "muted" }, KIND_NOTES[(current().mode ?? lastMode()).kind]);
  fill(picker, kinds, note, sizes);
  // The sheet stays open after a kind, so that a size can follow.
  sizes.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLAnchorElement) picker.closest("dialog")?.close();
  });
  if (hadFocus) /** @type {HTMLElement | null} */ (kinds.querySelector("[aria-current]"))?.focus();
}

on("seat", ({ game }) => {
  if (!picker.isConnected) return;
  drawPicker();
  const startsAtOnce = game.layout?.start && setting("openStart");
  if (startsAtOnce) picker.closest("dialog")?.close();
});

export function openSettings() {
  drawPicker();
  openDialog(
    "Settings",
    picker,
    el(
      "div",
      { class: "settings" },
      pick("holdMs", "Hold to flag", [
        [200, "Fast"],
        [300, "Normal"],
        [450, "Relaxed"],
      ]),
      pick("tileSize", "Tile size", [
        ["fit", "Fit"],
        ["large", "Large"],
      ]),
      pick("theme", "Theme", [
        ["system", "System"],
        ["light", "Light"],
        ["dark", "Dark"],
      ]),
      flip("leftClickChords", "Left-click chords"),
      flip("vibrate", "Vibrate"),
      flip("openStart", "Open the start tile for me"),
    ),
  );
}
