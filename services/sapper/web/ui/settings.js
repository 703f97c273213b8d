/** @import { Name, Settings } from "../storage/settings.js" */
import { lastMode } from "../play/dealer.js";
import { current } from "../play/table.js";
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

export function openSettings() {
  const picker = el("div", { class: "stack" });
  fill(
    picker,
    ...boardPicker(),
    el("p", { class: "muted" }, KIND_NOTES[(current().mode ?? lastMode()).kind]),
  );
  const dialog = openDialog(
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
  picker.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLAnchorElement) dialog.close();
  });
}
