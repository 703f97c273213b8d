/**
 * @import { Game, Move } from "../rules/game.js"
 * @import { Mode } from "../rules/mode.js"
 * @import { Save } from "../storage/saves.js"
 * @import { Context } from "./context.js"
 *
 * @typedef {object} Parts
 * @property {Game} game
 * @property {string} [fragment] The address that shows this game, without `#`.
 * @property {Mode | null} [mode] Null for a Daily, and for a board from a link or a file.
 * @property {string | null} [date] A Daily's date, in practice too.
 * @property {boolean} [practice]
 * @property {string | null} [ticket] For the leaderboard.
 * @property {string | null} [grade] Of a board from a link or a file.
 * @property {string} [id]
 * @property {boolean} [unsaved] Leaves every save alone, and so is gone with the page.
 */
import { DAILY_STRIKES, isOver, penaltyMs, replay } from "../rules/game.js";
import { modeName, parseMode } from "../rules/mode.js";
import { recordName } from "../rules/records.js";
import { FREE_SLOT } from "../storage/saves.js";
import { Clock } from "./clock.js";

/** @param {Save} save */
const gameOf = ({ layout, moves, date }) => replay(layout, moves, date ? DAILY_STRIKES : 1);

/** @type {(move: Move) => string} */
const keyOf = ({ ms, action, row, col }) => [String(ms).padStart(16), action, row, col].join();

/**
 * Two tabs' moves of one game. Usually one list continues the other. If both tabs moved in the
 * same instant, both come to the same order here, and no move is lost.
 * @type {(ours: readonly Move[], theirs: readonly Move[]) => Move[]}
 */
function mergeMoves(ours, theirs) {
  let shared = 0;
  while (ours[shared] && theirs[shared] && keyOf(ours[shared]) === keyOf(theirs[shared])) shared++;
  if (shared === ours.length) return [...theirs];
  if (shared === theirs.length) return [...ours];
  const rest = new Map([...ours.slice(shared), ...theirs.slice(shared)].map((m) => [keyOf(m), m]));
  const inOrder = [...rest].sort(([a], [b]) => (a < b ? -1 : 1));
  return [...ours.slice(0, shared), ...inOrder.map(([, move]) => move)];
}

/** One game as it is played: where its board came from, its clock, its save and its result. */
export class Session {
  #context;

  /**
   * @param {Context} context
   * @param {Parts} parts
   */
  constructor(context, { game, fragment, mode, date, practice, ticket, grade, id, unsaved }) {
    this.#context = context;
    this.game = game;
    this.fragment = fragment ?? "";
    this.mode = mode ?? null;
    this.date = date ?? null;
    this.practice = practice ?? false;
    this.ticket = ticket ?? null;
    this.grade = grade ?? null;
    const runDate = this.practice ? null : this.date;
    /** Where it is saved. */
    this.slot = unsaved ? null : (runDate ?? FREE_SLOT);
    // Every tab that opens a date's run must find itself in the same game.
    this.id = id ?? runDate ?? [0, 1].map(() => context.random(2 ** 32).toString(36)).join("");
    this.clock = new Clock(context.time.monotonic);
    this.clock.catchUp(game.moves.at(-1)?.ms ?? 0);
  }

  /** @type {(context: Context, slot: string) => Session | null} */
  static restore(context, slot) {
    const save = context.store.saves.get(slot);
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

  /** Whether its slot holds this game, and not another. */
  get isSaved() {
    return this.slot !== null && this.#context.store.saves.get(this.slot)?.id === this.id;
  }

  /** The time on the clock, penalties included. */
  get ms() {
    const played = isOver(this.game) ? this.game.moves.at(-1)?.ms : this.clock.ms;
    return (played ?? 0) + penaltyMs(this.game);
  }

  /**
   * Takes over what another tab has played of this game.
   * @returns {boolean} Whether there was anything.
   */
  catchUp() {
    if (!this.slot) return false;
    const clock = this.#context.store.clocks.get(this.slot);
    const save = this.#context.store.saves.get(this.slot);
    if (save?.id !== this.id) return false;
    this.clock.catchUp(Math.max(clock?.id === this.id ? clock.ms : 0, save.moves.at(-1)?.ms ?? 0));
    const [game, practice] = [this.game, this.practice];
    const moves = mergeMoves(game.moves, save.moves);
    this.practice ||= save.practice;
    if (moves.length > game.moves.length && !isOver(game)) this.game = gameOf({ ...save, moves });
    if (moves.length > save.moves.length && !isOver(game)) {
      if (isOver(this.game)) this.record();
      this.save();
    }
    return this.game !== game || this.practice !== practice;
  }

  save() {
    const { id, fragment, date, practice, ticket, slot } = this;
    const { layout, moves, status } = this.game;
    if (!slot || !layout || status === "ready") return;
    const mode = this.mode && modeName(this.mode);
    const save = { id, fragment, mode, date, practice, ticket, layout, moves };
    this.#context.store.saves.set(slot, save);
  }

  saveClock() {
    if (!this.slot || this.game.status !== "playing") return;
    this.#context.store.clocks.set(this.slot, { id: this.id, ms: this.clock.ms });
  }

  /** Enters a finished game in the records, unless it is practice or already there. */
  record() {
    if (this.practice) return;
    const { dailies, results } = this.#context.store;
    const result = { won: this.game.status === "won", ms: this.ms, at: this.#context.time.now() };
    if (this.date) {
      if (!dailies.get(this.date)) dailies.set(this.date, result);
    } else if (this.mode && !results.get(this.id)) {
      results.set(this.id, { ...result, mode: recordName(this.mode) });
    }
  }
}
