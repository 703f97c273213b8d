/**
 * @import { Move } from "../rules/game.js"
 * @import { Layout } from "../rules/layout.js"
 * @import { Definition } from "./section.js"
 * @import { Store } from "./store.js"
 *
 * @typedef {object} Save A game is restored by playing its moves again.
 * @property {string} id A Daily run's is its date.
 * @property {string} fragment The address of its board.
 * @property {string | null} mode
 * @property {string | null} date
 * @property {boolean} practice
 * @property {string | null} ticket
 * @property {Layout} layout
 * @property {readonly Move[]} moves
 * @property {"dig" | "flag"} [tool] What a tap does.
 * @property {number} [at] When it was last played.
 */
import { encode } from "../rules/code.js";
import { isDate } from "../rules/dates.js";
import { DAILY_STRIKES, replay } from "../rules/game.js";
import { parseMode } from "../rules/mode.js";
import { isCount, isGame, isId } from "./checks.js";
import { movesOf } from "./history.js";

/** Daily runs apart. Past it the player is asked to let the oldest go. */
export const MOST_UNFINISHED = 100;
/** 1.0.0's one save for every game but a Daily run. A tab of that release may still be open. */
export const SHARED_SLOT = "free";

/** @param {any} save */
const isSave = (save) =>
  isId(save.id) && typeof save.fragment === "string" && isCount(save.at ?? 0) && isGame(save);

/** @type {(save: Pick<Save, "date" | "practice">) => string | null} */
const runDate = ({ date, practice }) => (practice ? null : date);

/** @type {Definition<Save>} Daily runs. 1.0.0 deletes any other save that it finds here. */
const RUNS = {
  name: "saves",
  exported: true,
  isValid: (save, slot) => isSave(save) && slot === (runDate(save) ?? SHARED_SLOT),
};

/** @type {Definition<Save>} */
const UNFINISHED = {
  name: "unfinished",
  exported: true,
  isValid: (save, id) => isSave(save) && save.id === id && !runDate(save) && !isDate(id),
};

/**
 * Written every second, and so apart from the moves: a tab that only watches must never write
 * over those of the tab that plays.
 * @type {Definition<{id: string, ms: number}>}
 */
const CLOCKS = {
  name: "clocks",
  exported: true,
  isValid: ({ id, ms }) => typeof id === "string" && isCount(ms),
};

/**
 * Where the player was: the addresses of the last `board` and of the last `free` one, which is no
 * Daily, and the last `mode` and `custom` size.
 * @type {Definition<string>}
 */
export const RECENT = {
  name: "recent",
  isValid: (text, id) =>
    id === "board" || id === "free" ? typeof text === "string" : Boolean(parseMode(text)),
};

/** @param {Save} save */
export const gameOf = ({ layout, moves, date }) => replay(layout, moves, date ? DAILY_STRIKES : 1);

/** @type {(game: Pick<Save, "date" | "mode" | "layout">) => string} */
export const fragmentOf = ({ date, mode, layout }) =>
  date ? `daily/${date}` : (mode ?? `board/${encode(layout)}`);

/** Each started game's own save and clock. */
export class Saves {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    this.runs = store.section(RUNS);
    this.others = store.section(UNFINISHED);
    this.clocks = store.section(CLOCKS);
    this.runs.watch(() => this.#adoptShared());
  }

  /** Copies the game out of the shared slot before 1.0.0 can put another there. */
  #adoptShared() {
    const shared = this.runs.get(SHARED_SLOT);
    if (!shared || this.hasEnded(shared.id)) return;
    const own = this.others.get(shared.id);
    const isNews = !own || shared.moves.length > own.moves.length || shared.practice > own.practice;
    if (!isNews || gameOf(shared).status !== "playing") return;
    this.others.set(shared.id, { ...own, ...shared });
    this.setClock(shared.id, this.clockOf(shared.id));
  }

  /** @param {string} id */
  #sectionOf(id) {
    return isDate(id) ? this.runs : this.others;
  }

  /** @param {string} id */
  hasEnded(id) {
    return Boolean(this.#store.resultsOf(id).get(id) ?? this.#store.games.get(id));
  }

  /** @param {string} id */
  get(id) {
    this.#adoptShared();
    return this.#sectionOf(id).get(id);
  }

  /** @type {(id: string) => Save | undefined} A game as it ended, or else as it is saved. */
  latest(id) {
    const past = this.#store.games.get(id);
    if (!past) return this.get(id);
    return { ticket: null, ...past, id, fragment: fragmentOf(past), moves: movesOf(past) };
  }

  /** The games that have not ended, last played first. */
  waiting() {
    this.#adoptShared();
    const runs = [...this.runs.all().values()].filter(runDate);
    return [...runs, ...this.others.all().values()]
      .filter(({ id }) => !this.hasEnded(id))
      .sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
  }

  /** @type {(save: Save, isOver?: boolean) => void} Of finished games, only a Daily run stays. */
  put(save, isOver = false) {
    if (isOver && !runDate(save)) this.#forget(save.id);
    else this.#sectionOf(save.id).set(save.id, save);
    if (this.runs.get(SHARED_SLOT)?.id === save.id) this.runs.set(SHARED_SLOT, save);
  }

  /** @param {string} id */
  delete(id) {
    if (this.runs.get(SHARED_SLOT)?.id === id) this.runs.delete(SHARED_SLOT);
    this.#forget(id);
  }

  /** @param {string} id */
  #forget(id) {
    this.#sectionOf(id).delete(id);
    this.clocks.delete(id);
  }

  /** @param {string} id */
  clockOf(id) {
    const clocks = [id, SHARED_SLOT].map((slot) => this.clocks.get(slot));
    return Math.max(...clocks.map((clock) => (clock?.id === id ? clock.ms : 0)));
  }

  /** @type {(id: string, ms: number) => void} */
  setClock(id, ms) {
    this.clocks.set(id, { id, ms });
    if (this.clocks.get(SHARED_SLOT)?.id === id) this.clocks.set(SHARED_SLOT, { id, ms });
  }
}
