import { showTodaysRun } from "../play/dealer.js";
import { current, on } from "../play/table.js";
import { today } from "../rules/dates.js";
import { streak } from "../rules/records.js";
import { dailies } from "../storage/results.js";

import { byId, fill } from "./dom.js";
import { boardPicker } from "./picker.js";

/** Marks the Daily link while today's is unplayed, and shows the streak on it. */
export function drawDailyLink() {
  const results = dailies.all();
  const days = streak(results, today());
  byId("daily").classList.toggle("fresh", !results.has(today()));
  byId("daily").ariaCurrent = current().date === today() ? "true" : null;
  byId("streak").hidden = days === 0;
  byId("streak").ariaLabel = `${days}-day streak`;
  byId("streak-days").textContent = String(days);
}

function drawPicker() {
  const picker = byId("picker");
  const hadFocus = picker.contains(document.activeElement);
  fill(picker, ...boardPicker());
  if (hadFocus) byId("game").focus({ preventScroll: true });
}

export function startHeader() {
  on("seat", drawPicker);
  on("seat", drawDailyLink);
  on("end", ({ isDailyRun }) => isDailyRun && drawDailyLink());
  dailies.watch(drawDailyLink);
  drawPicker();
  drawDailyLink();
  byId("daily").addEventListener("click", showTodaysRun);
  byId("menu").addEventListener("click", () => byId("menu").hidePopover());
}
