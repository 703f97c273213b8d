/** Keeps the Daily in step with the device's calendar. */
import { addDays, today } from "../rules/dates.js";
import { dailies } from "../storage/results.js";
import { clocks, FREE_SLOT, saves } from "../storage/saves.js";
import { notify } from "../ui/notices.js";
import { open } from "./dealer.js";
import { current, on } from "./table.js";

/** A finished run is kept only while some time zone could still call its date today. */
function dropOldRuns() {
  for (const slot of saves.all().keys()) {
    if (slot === FREE_SLOT || slot >= addDays(today(), -2) || !dailies.get(slot)) continue;
    saves.delete(slot);
    clocks.delete(slot);
  }
}

function offerYesterdaysRun() {
  const date = addDays(today(), -1);
  if (!saves.get(date) || dailies.get(date)) return;
  const resume = { label: "Resume", run: () => open(`daily/${date}`) };
  notify("Yesterday's run is unfinished.", { action: resume });
}

/** @param {() => void} onNewDay */
export function watchMidnight(onNewDay) {
  let date = today();
  // Polled, because a timer set for midnight would miss sleep, travel and a corrected clock.
  setInterval(() => {
    if (date === today()) return;
    date = today();
    if (current().isDailyRun && current().game.status === "ready") open("daily");
    onNewDay();
  }, 1000);
  on("seat", (session) => {
    if (session.date === today() && session.game.status === "ready") offerYesterdaysRun();
  });
  dropOldRuns();
}
