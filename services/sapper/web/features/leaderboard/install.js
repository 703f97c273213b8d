/**
 * The leaderboard's part in play: tickets for Classic games, and an offer after a win.
 * @import { App } from "../../shell/app.js"
 */
import { isStandard } from "../../rules/mode.js";
import { isOffered, POSTS } from "./sections.js";
import { Tickets } from "./tickets.js";

/** @param {App} app */
export function install(app) {
  const { table, store } = app;
  store.section(POSTS);
  const tickets = new Tickets(app);
  const posting = app.lazy(() => import("./posting.js"));
  const link = app.router.addView({
    name: "leaderboard",
    title: "Leaderboard",
    icon: "trophy",
    load: app.lazy(() => import("./view.js")),
  });

  table.layWithTicket = (mode, firstDig) => tickets.lay(mode, firstDig);
  table.on("load", async ({ mode }) => {
    await tickets.fetchAhead(mode);
    link?.toggleAttribute("hidden", !isOffered(store));
  });
  app.result.addPart(async (session, card) => {
    const { game, mode, practice } = session;
    if (game.status !== "won" || practice || !mode || !isStandard(mode.size)) return;
    const offer = isOffered(store) ? await posting().catch(() => null) : null;
    if (!card.signal.aborted) offer?.(session, mode, card);
  });
}
