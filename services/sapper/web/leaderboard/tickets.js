/**
 * Tickets for Classic games, fetched ahead. They stay in memory, so no two tabs share one.
 * @import { Mode } from "../rules/mode.js"
 * @import { Dealer } from "../play/table.js"
 */
import { ApiError, api } from "../net/api.js";
import { FRESH_MS } from "../net/boards.js";
import { layClassic } from "../rules/layout.js";
import { isStandard, sizeName } from "../rules/mode.js";
import { seededPicks } from "../rules/seed.js";
import { isOffered, memory } from "./kept.js";

const AHEAD = 2;

/** @type {{size: string, ticket: string, seed: string, at: number}[]} */
let held = [];
let hasAnswered = false;
let fetching = Promise.resolve();

/** @param {string} size */
function inHand(size) {
  held = held.filter(({ at }) => Date.now() - at < FRESH_MS);
  return held.filter((each) => each.size === size);
}

/** @type {Dealer} */
export function deal({ size }, firstDig) {
  const [next] = inHand(sizeName(size));
  if (!next) return null;
  held.splice(held.indexOf(next), 1);
  return { layout: layClassic(size, firstDig, seededPicks(next.seed)), ticket: next.ticket };
}

/** @param {boolean} offered */
function learn(offered) {
  hasAnswered = true;
  if (offered) memory.delete("state");
  else memory.set("state", "off");
}

/** @param {Mode | null} mode */
async function topUp(mode) {
  const size = mode?.kind === "classic" && isStandard(mode.size) ? sizeName(mode.size) : null;
  // The first request of a visit also finds out whether this server has a leaderboard.
  while (!hasAnswered || (size && isOffered() && inHand(size).length < AHEAD)) {
    const wanted = size ?? "beginner";
    const { ticket, seed } = await api(`tickets/next?size=${wanted}`);
    held.push({ size: wanted, ticket, seed, at: Date.now() });
    learn(true);
  }
}

/** @param {Mode | null} mode The one in play. */
export function fetchTickets(mode) {
  fetching = fetching
    .then(() => topUp(mode))
    .catch((error) => {
      if (!(error instanceof ApiError)) reportError(error);
      else if (error.status === 404) learn(false);
    })
    .then(() => {
      document
        .querySelector("#menu [href='#leaderboard']")
        ?.toggleAttribute("hidden", !isOffered());
    });
}
