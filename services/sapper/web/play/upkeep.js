/**
 * Housekeeping of saves, which no game waits for.
 * @import { Save } from "../storage/saves.js"
 * @import { Context } from "./context.js"
 */
import { addDays, isDate } from "../rules/dates.js";
import { Draft } from "../storage/draft.js";
import { MOST_UNFINISHED, SHARED_SLOT } from "../storage/saves.js";
import { tidy } from "../storage/versions.js";

/**
 * Clears away the saves of games that have ended. A finished run stays while some time zone could
 * still call its date today.
 * @param {Context} context
 */
export function dropEndedSaves({ store, time }) {
  const { saves } = store;
  const ended = () =>
    [...saves.runs.all().values(), ...saves.others.all().values()].filter(({ id }) =>
      saves.hasEnded(id),
    );
  const draft = new Draft(store);
  for (const { id } of ended()) tidy(draft, id);
  if (draft.changes.length > 0 && !draft.apply()) return;
  for (const { id } of ended()) if (!isDate(id) || id < addDays(time.today(), -2)) saves.delete(id);
  if (!saves.runs.get(SHARED_SLOT)) saves.clocks.delete(SHARED_SLOT);
}

/**
 * The games that must go, longest unplayed first, for the one on view to be within the limit.
 * @type {(context: Context, onView: string) => Save[]}
 */
export const surplusGames = ({ store }, onView) =>
  store.saves
    .waiting()
    .filter(({ id }) => !isDate(id) && id !== onView)
    .slice(MOST_UNFINISHED - 1)
    .reverse();
