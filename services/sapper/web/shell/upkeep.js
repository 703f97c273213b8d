/** @import { App } from "./app.js" */
import { confirm } from "../lib/dialog.js";
import { dropEndedSaves, surplusGames } from "../play/upkeep.js";
import { MOST_UNFINISHED } from "../storage/saves.js";
import { gameTitle, whenText } from "./game-title.js";

/** @param {App} app */
async function offerToMakeRoom(app) {
  const surplus = surplusGames(app, app.table.session.id);
  const [oldest] = surplus;
  if (!oldest) return;
  const named = gameTitle(oldest) + (oldest.at ? `, last played ${whenText(oldest.at)}` : "");
  const which = surplus.length > 1 ? `${surplus.length} oldest, from ${named}` : `oldest, ${named}`;
  const agreed = await confirm({
    title: "Make room for this game?",
    text: `This device keeps up to ${MOST_UNFINISHED} unfinished games. Discard the ${which}? You can also choose for yourself under Records.`,
    yes: "Discard",
    no: "Not now",
  });
  // Another tab may have gone on with one of them meanwhile.
  const isUnplayed = (/** @type {typeof oldest} */ { id, at }) =>
    app.store.saves.get(id)?.at === at;
  if (agreed) for (const { id } of surplus.filter(isUnplayed)) app.store.saves.delete(id);
}

/** @type {(app: App) => () => Promise<void>} Gives what to call when a new game meets the limit. */
export function load(app) {
  dropEndedSaves(app);
  let isAsking = false;
  return async () => {
    if (isAsking) return;
    isAsking = true;
    await offerToMakeRoom(app);
    isAsking = false;
  };
}
