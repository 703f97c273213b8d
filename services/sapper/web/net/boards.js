/**
 * @import { Time } from "../lib/platform.js"
 * @import { Mode } from "../rules/mode.js"
 * @import { Definition } from "../storage/section.js"
 * @import { Store } from "../storage/store.js"
 * @import { Api } from "./api.js"
 * @import { Board, TicketedBoard } from "./schemas.js"
 */
import { isStandard, modeName, parseMode, STANDARD_SIZES, sizeName } from "../rules/mode.js";
import { isCount, isLayout } from "../storage/checks.js";
import { ApiError } from "./api.js";

const AHEAD_IN_PLAY = 3;
const AHEAD_OTHERWISE = 1;
/** An older board's leaderboard ticket may have run out: it is played only for want of another. */
export const FRESH_MS = 12 * 3_600_000;

/** @type {Definition<{mode: string, board: TicketedBoard, at: number}>} */
const FREE_BOARDS = {
  name: "stock",
  isValid: ({ mode, board, at }) => Boolean(parseMode(mode)) && isLayout(board) && isCount(at),
};

/** @type {Definition<Board>} */
const DAILY_BOARDS = { name: "daily-boards", isValid: isLayout };

/** Boards from the server. A few are fetched ahead, so that New is instant and works offline. */
export class BoardCache {
  #api;
  #time;
  #free;
  #daily;
  #filling = Promise.resolve();

  /** @param {{api: Api, store: Store, time: Time}} context */
  constructor({ api, store, time }) {
    this.#api = api;
    this.#time = time;
    this.#free = store.section(FREE_BOARDS);
    this.#daily = store.section(DAILY_BOARDS);
  }

  /** @param {Mode} mode */
  fetch({ size, kind }) {
    const grade = kind === "hard" ? "deep" : undefined;
    return this.#api.request("GET boards/next", { params: { size: sizeName(size), grade } });
  }

  /** @param {Mode} mode */
  #cached(mode) {
    const all = [...this.#free.all().values()].filter((entry) => entry.mode === modeName(mode));
    const fresh = all.filter(({ at }) => this.#time.now() - at < FRESH_MS);
    return { fresh, stale: all.filter((entry) => !fresh.includes(entry)) };
  }

  /** @type {(mode: Mode, age: "fresh" | "stale") => TicketedBoard | undefined} */
  take(mode, age) {
    const board = this.#cached(mode)[age].at(0)?.board;
    if (board) this.#free.delete(board.code);
    return board;
  }

  /** @param {string} date */
  cachedDaily(date) {
    return this.#daily.get(date);
  }

  /** @param {string} date */
  async fetchDaily(date) {
    const board = await this.#api.request("GET daily/{date}", { params: { date } });
    if (date === this.#time.today()) {
      for (const earlier of this.#daily.all().keys()) this.#daily.delete(earlier);
      this.#daily.set(date, board);
    }
    return board;
  }

  /** @type {(mode: Mode, count: number) => Promise<void>} */
  async #topUp(mode, count) {
    for (let cached = this.#cached(mode).fresh.length; cached < count; cached++) {
      const board = await this.fetch(mode);
      this.#free.set(board.code, { mode: modeName(mode), board, at: this.#time.now() });
      this.take(mode, "stale");
    }
  }

  /** @param {Mode} inPlay */
  async #fill(inPlay) {
    for (const [code, { mode }] of this.#free.all()) {
      if (!isStandard(parseMode(mode).size) && mode !== modeName(inPlay)) this.#free.delete(code);
    }
    if (inPlay.kind !== "classic") await this.#topUp(inPlay, AHEAD_IN_PLAY);
    for (const size of Object.values(STANDARD_SIZES)) {
      await this.#topUp({ size, kind: "ng" }, AHEAD_OTHERWISE);
    }
    const today = this.#time.today();
    if (!this.cachedDaily(today)) await this.fetchDaily(today);
  }

  /**
   * Fills the cache in the background. A failure only means that there is less in it.
   * @param {Mode} inPlay
   */
  fetchAhead(inPlay) {
    this.#filling = this.#filling
      .then(() => this.#fill(inPlay))
      .catch((error) => {
        if (!(error instanceof ApiError)) reportError(error);
      });
  }
}
