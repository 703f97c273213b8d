/**
 * Keeps the Daily in step with the device's calendar.
 * @import { Context } from "./context.js"
 * @import { Launcher } from "./launcher.js"
 * @import { Table } from "./table.js"
 */
import { addDays } from "../rules/dates.js";
import { FREE_SLOT } from "../storage/saves.js";

/**
 * A finished run is kept only while some time zone could still call its date today.
 * @param {Context} context
 */
function dropOldRuns({ store: { saves, clocks, dailies }, time }) {
  for (const slot of saves.all().keys()) {
    if (slot === FREE_SLOT || slot >= addDays(time.today(), -2) || !dailies.get(slot)) continue;
    saves.delete(slot);
    clocks.delete(slot);
  }
}

/**
 * @param {Context & {table: Table, launcher: Launcher}} tab
 * @param {() => void} onNewDay
 * @param {(resume: () => unknown) => void} offerYesterdaysRun
 */
export function watchMidnight(tab, onNewDay, offerYesterdaysRun) {
  const { store, time, table, launcher } = tab;
  let date = time.today();
  // Polled, because a timer set for midnight would miss sleep, travel and a corrected clock.
  const poll = () => {
    time.after(1000, poll);
    if (date === time.today()) return;
    date = time.today();
    if (table.session.isDailyRun && table.session.game.status === "ready") launcher.open("daily");
    onNewDay();
  };
  poll();
  table.on("load", (session) => {
    if (session.date !== time.today() || session.game.status !== "ready") return;
    const yesterday = addDays(session.date, -1);
    if (!store.saves.get(yesterday) || store.dailies.get(yesterday)) return;
    offerYesterdaysRun(() => launcher.open(`daily/${yesterday}`));
  });
  dropOldRuns(tab);
}
