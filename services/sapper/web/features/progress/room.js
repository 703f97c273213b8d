/**
 * Warns before storage fills, and lets the player make room.
 * @import { Measured } from "../../rules/measures.js"
 * @import { App } from "../../shell/app.js"
 */
import { confirm } from "../../lib/dialog.js";
import { notify } from "../../lib/notices.js";
import { DAILY, holdersOf } from "../../rules/measures.js";
import { exportRecords } from "../../shell/export.js";
import { Draft } from "../../storage/draft.js";
import { dayText, many } from "./words.js";

/** In characters: the results of some 3,000 games. */
const RESERVE = 500_000;
const PROBE = "sapper/probe";
const GAMES_BETWEEN_CHECKS = 25;
const AFTER_LAST_MOVE_MS = 150;

/** Browsers differ in their limit and in how they count, and none tells. So this tries. */
export function isNearlyFull() {
  try {
    localStorage.setItem(PROBE, "x".repeat(RESERVE));
    localStorage.removeItem(PROBE);
    return false;
  } catch (error) {
    return error instanceof Error && error.name === "QuotaExceededError";
  }
}

/** Warns once in a visit, and never in the middle of a game. @param {App} app */
export function watchRoom(app) {
  const warned = new AbortController();
  let gamesToGo = 0;
  function check() {
    if (app.table.session.game.status === "playing" || gamesToGo-- > 0) return;
    gamesToGo = GAMES_BETWEEN_CHECKS;
    if (!isNearlyFull()) return;
    warned.abort();
    notify("Storage is nearly full. Export your records, then make room under Progress.", {
      action: { label: "Export", run: () => exportRecords(app) },
      sticky: true,
    });
  }
  app.table.on("end", () => app.time.after(AFTER_LAST_MOVE_MS, check), warned.signal);
  check();
}

/** The older half of the Free play results, less those that hold a best. @param {Measured[]} results */
export function spareResults(results) {
  const holders = new Set(holdersOf(results));
  const free = results.filter(({ group }) => group !== DAILY).sort((a, b) => a.at - b.at);
  return free.slice(0, free.length >> 1).filter((result) => !holders.has(result));
}

/** @type {(app: App, spare: Measured[]) => Promise<void>} */
export async function offerToRemove({ store }, spare) {
  const agreed = await confirm({
    title: "Remove the oldest results?",
    text: `${many(spare.length, "Free play result")}, up to ${dayText(spare[spare.length - 1].at)}, will leave Records and Progress. Bests, Dailies and starred games stay. Only an export can bring them back.`,
    yes: "Remove",
    no: "Keep them",
  });
  if (!agreed) return;
  const draft = new Draft(store);
  for (const { id } of spare) draft.set("results", id, undefined);
  draft.apply();
}
