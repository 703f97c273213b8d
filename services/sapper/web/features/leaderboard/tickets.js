/**
 * @import { Context } from "../../play/context.js"
 * @import { Table } from "../../play/table.js"
 * @import { Mode } from "../../rules/mode.js"
 */
import { ApiError } from "../../net/api.js";
import { FRESH_MS } from "../../net/boards.js";
import { layClassic } from "../../rules/layout.js";
import { isStandard, sizeName } from "../../rules/mode.js";
import { seededPicks } from "../../rules/seed.js";
import { isOffered, LAST_KNOWN } from "./sections.js";

const AHEAD = 2;

/** Tickets for Classic games, fetched ahead. They stay in memory, so no two tabs share one. */
export class Tickets {
  /** @type {{size: string, ticket: string, seed: string, at: number}[]} */
  #tickets = [];
  #hasAnswered = false;
  #fetching = Promise.resolve();
  #context;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  /** @type {Table["layWithTicket"]} */
  lay({ size }, firstDig) {
    const [next] = this.#fresh(sizeName(size));
    if (!next) return null;
    this.#tickets.splice(this.#tickets.indexOf(next), 1);
    return { layout: layClassic(size, firstDig, seededPicks(next.seed)), ticket: next.ticket };
  }

  /** @param {Mode | null} mode The one in play. */
  fetchAhead(mode) {
    this.#fetching = this.#fetching
      .then(() => this.#topUp(mode))
      .catch((error) => {
        if (!(error instanceof ApiError)) reportError(error);
        else if (error.status === 404) this.#learn(false);
      });
    return this.#fetching;
  }

  /** @param {string} size */
  #fresh(size) {
    this.#tickets = this.#tickets.filter(({ at }) => this.#context.time.now() - at < FRESH_MS);
    return this.#tickets.filter((each) => each.size === size);
  }

  /** @param {boolean} offered */
  #learn(offered) {
    this.#hasAnswered = true;
    const lastKnown = this.#context.store.section(LAST_KNOWN);
    if (offered) lastKnown.delete("state");
    else lastKnown.set("state", "off");
  }

  /** @param {Mode | null} mode */
  async #topUp(mode) {
    const { api, store, time } = this.#context;
    const size = mode?.kind === "classic" && isStandard(mode.size) ? sizeName(mode.size) : null;
    // The first request of a visit also finds out whether this server has a leaderboard.
    while (!this.#hasAnswered || (size && isOffered(store) && this.#fresh(size).length < AHEAD)) {
      const params = { size: size ?? "beginner" };
      const { ticket, seed } = await api.request("GET tickets/next", { params });
      this.#tickets.push({ ...params, ticket, seed, at: time.now() });
      this.#learn(true);
    }
  }
}
