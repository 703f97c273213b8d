/**
 * @import { Game } from "../rules/game.js"
 * @import { Mode } from "../rules/mode.js"
 * @import { Save } from "../storage/saves.js"
 * @import { Context } from "./context.js"
 *
 * @typedef {object} Parts
 * @property {Game} game
 * @property {string} [fragment] The address of its board, without `#`.
 * @property {Mode | null} [mode] Null for a Daily, and for a board from a link or a file.
 * @property {string | null} [date] A Daily's date, in practice too.
 * @property {boolean} [practice]
 * @property {string | null} [ticket] For the leaderboard.
 * @property {string | null} [grade] Of a board from a link or a file.
 * @property {string} [stockCode] Of a board that stays in the cache until its first dig.
 * @property {"dig" | "flag"} [tool] What a tap does.
 * @property {string} [id]
 * @property {boolean} [unsaved] Leaves every save alone, and so is gone with the page.
 */
import { figuresToKeep } from "../rules/figures.js";
import { isOver, penaltyMs } from "../rules/game.js";
import { modeName, parseMode } from "../rules/mode.js";
import { diverge, mergeMoves } from "../rules/moves.js";
import { recordName } from "../rules/records.js";
import { keepGame, pastGame } from "../storage/history.js";
import { gameOf } from "../storage/saves.js";
import { Clock } from "./clock.js";

/** @param {Context} context */
function newId({ random, store }) {
  const id = [0, 1].map(() => random(2 ** 32).toString(36)).join("");
  store.results.noteUnused(id);
  return id;
}

/** One game as it is played: where its board came from, its clock, its save and its result. */
export class Session {
  #context;
  #unsaved;

  /**
   * @param {Context} context
   * @param {Parts} parts
   */
  constructor(context, parts) {
    this.#context = context;
    this.#unsaved = parts.unsaved;
    this.game = parts.game;
    this.fragment = parts.fragment ?? "";
    this.mode = parts.mode ?? null;
    this.date = parts.date ?? null;
    this.practice = parts.practice ?? false;
    this.ticket = parts.ticket ?? null;
    this.grade = parts.grade ?? null;
    this.stockCode = parts.stockCode;
    /** @type {"dig" | "flag"} */
    this.tool = parts.tool === "flag" ? "flag" : "dig";
    // Every tab that opens a date's run must find itself in the same game.
    this.id = parts.id ?? (this.practice ? null : this.date) ?? newId(context);
    this.clock = new Clock(context.time.monotonic);
    this.clock.catchUp(this.game.moves.at(-1)?.ms ?? 0);
  }

  /** @type {(context: Context, id: string) => Session | null} */
  static restore(context, id) {
    const save = context.store.saves.latest(id);
    if (!save) return null;
    const mode = save.mode === null ? null : parseMode(save.mode);
    const session = new Session(context, { ...save, mode, game: gameOf(save) });
    session.catchUp();
    return session;
  }

  /** Whether this is the one run of a Daily that enters the records. */
  get isDailyRun() {
    return this.date !== null && !this.practice;
  }

  /** Whether it has a save to be resumed from. */
  get isWaiting() {
    return this.game.status === "playing" && Boolean(this.#context.store.saves.get(this.id));
  }

  /** The time on the clock, penalties included. */
  get ms() {
    const played = isOver(this.game) ? this.game.moves.at(-1)?.ms : this.clock.ms;
    return (played ?? 0) + penaltyMs(this.game);
  }

  /**
   * Takes over what another tab has played of this game, or what an import has made of it.
   * @returns {boolean} Whether there was anything.
   */
  catchUp() {
    if (this.#unsaved) return false;
    const { id, game, practice } = this;
    const { saves } = this.#context.store;
    this.#yieldIfDisplaced();
    const save = saves.latest(this.id);
    if (save) this.#takeOver(save);
    return this.id !== id || this.game !== game || this.practice !== practice;
  }

  /** Where another device's version of this game has taken its id, this one goes on as practice. */
  #yieldIfDisplaced() {
    const { store } = this.#context;
    const { id, game } = this;
    const save = store.saves.latest(id);
    const result = store.resultsOf(id).get(id);
    const isOwn = isOver(game) && result?.ms === this.ms && result.won === (game.status === "won");
    if (save ? !diverge(save.moves, game.moves) : !result || isOwn) return;
    const copy = [...store.games.ids(), ...store.saves.others.ids()].find(
      (it) => it.startsWith(`${id}_`) && !diverge(store.saves.latest(it)?.moves ?? [], game.moves),
    );
    if (save && !copy) return;
    this.id = copy ?? newId(this.#context);
    this.practice = true;
  }

  /** @param {Save} save */
  #takeOver(save) {
    const { saves } = this.#context.store;
    const ours = this.game.moves;
    const moves = saves.hasEnded(this.id) ? save.moves : mergeMoves(ours, save.moves);
    this.clock.catchUp(Math.max(saves.clockOf(this.id), moves.at(-1)?.ms ?? 0));
    this.practice ||= save.practice;
    if (moves.length > ours.length || diverge(moves, ours)) this.game = gameOf({ ...save, moves });
    if (moves.length > save.moves.length) this.save();
  }

  /** Stores the game as it stands. A finished one enters the records, once, unless it is practice. */
  save() {
    const { id, fragment, date, practice, ticket, tool, ms } = this;
    const { layout, moves, status } = this.game;
    if (this.#unsaved || !layout || status === "ready") return;
    const { store, time } = this.#context;
    const [mode, at] = [this.mode && modeName(this.mode), time.now()];
    const save = { id, fragment, mode, date, practice, ticket, layout, moves, tool, at };
    if (status !== "playing") {
      const result = { won: status === "won", ms, at: store.resultsOf(id).get(id)?.at ?? at };
      if (!practice && !store.resultsOf(id).get(id)) {
        const full = { ...result, ...figuresToKeep(this.game) };
        if (date) store.dailies.set(date, full);
        else if (this.mode) store.results.set(id, { ...full, mode: recordName(this.mode) });
      }
      keepGame(store, id, pastGame(save, result));
    }
    store.saves.put(save, status !== "playing");
  }

  saveClock() {
    if (this.isWaiting) this.#context.store.saves.setClock(this.id, this.clock.ms);
  }
}
