/** The leaderboard's part in play: tickets for Classic games, and an offer after a win. */
import { lazy } from "../net/offline.js";
import { on, setClassicDealer } from "../play/table.js";
import { isStandard } from "../rules/mode.js";
import { addToResult } from "../ui/result.js";
import { isOffered } from "./kept.js";
import { deal, fetchTickets } from "./tickets.js";

const posting = lazy(() => import("./posting.js"));

setClassicDealer(deal);
on("seat", ({ mode }) => fetchTickets(mode));

addToResult(async (session, card) => {
  const { game, mode, practice } = session;
  if (game.status !== "won" || practice || !mode || !isStandard(mode.size) || !isOffered()) return;
  const module = await posting().catch(() => null);
  if (!card.signal.aborted) module?.offer(session, mode, card);
});
