/**
 * @import { Chances } from "../../../board/chances.js"
 * @import { Api } from "../../../net/api.js"
 * @import { Game } from "../../../rules/game.js"
 */
import { ApiError } from "../../../net/api.js";
import { positionOf } from "../../../rules/game.js";

/** Keeps fast scrubbing well under the server's rate limit. */
const REST_MS = 70;

/** @param {Game} game Moments that differ only in flags share a key. */
const keyOf = (game) => positionOf(game).rows.join("");

/** The chances at the moments of one game, fetched one at a time, the latest wish first. */
export class Analyses {
  /** @type {Map<string, Chances | string>} */
  #answers = new Map();
  /** @type {Game[]} */
  #wanted = [];
  #busy = false;
  #api;
  #arrived;

  /**
   * @param {Api} api
   * @param {() => void} arrived
   */
  constructor(api, arrived) {
    this.#api = api;
    this.#arrived = arrived;
  }

  /**
   * @param {Game} game
   * @returns {Chances | string | undefined} A string says why there are none.
   */
  of(game) {
    return this.#answers.get(keyOf(game));
  }

  /** @param {Game[]} games Replace any that are still waiting. */
  async want(games) {
    this.#wanted = games;
    if (this.#busy) return;
    this.#busy = true;
    for (let game = this.#next(); game; game = this.#next()) {
      this.#answers.set(keyOf(game), await fetchChances(this.#api, game));
      this.#arrived();
      await new Promise((done) => setTimeout(done, REST_MS));
    }
    this.#busy = false;
  }

  #next() {
    return this.#wanted.find((game) => !this.of(game));
  }

  forgetFailures() {
    for (const [key, answer] of this.#answers) {
      if (typeof answer === "string") this.#answers.delete(key);
    }
  }
}

/** @type {(api: Api, game: Game) => Promise<Chances | string>} */
async function fetchChances(api, game) {
  try {
    const answer = await api.request("POST analysis", { json: positionOf(game) });
    return answer.complete ? answer : "These chances were not worked out in time.";
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return error.status === 0 ? "Mine chances need the server." : error.message;
  }
}
