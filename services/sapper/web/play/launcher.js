/**
 * @import { TicketedBoard as Board } from "../net/schemas.js"
 * @import { Move } from "../rules/game.js"
 * @import { Layout } from "../rules/layout.js"
 * @import { Mode } from "../rules/mode.js"
 * @import { Context } from "./context.js"
 * @import { Parts } from "./session.js"
 * @import { Table } from "./table.js"
 *
 * @typedef {object} BoardError Why the board on the table cannot be played, and the ways on.
 * @property {string} text
 * @property {() => unknown} playClassic
 * @property {(() => unknown) | null} retry
 */
import { Emitter } from "../lib/emitter.js";
import { ApiError } from "../net/api.js";
import { encode } from "../rules/code.js";
import { isDate } from "../rules/dates.js";
import { blankGame, DAILY_STRIKES, isOver, newGame, replay } from "../rules/game.js";
import { DAILY_SIZE, isStandard, modeName, parseMode } from "../rules/mode.js";
import { FREE_SLOT } from "../storage/saves.js";
import { Session } from "./session.js";

const CONFIRM_AFTER_MS = 20_000;
const SLOW_MS = 2500;

/** @typedef {{error: [BoardError]}} Events */

/**
 * Decides which game an address, or New, puts on a table, and fetches its board.
 * @extends {Emitter<Events>}
 */
export class Launcher extends Emitter {
  #context;
  #table;
  #mayAbandon;

  /**
   * @param {Context} context
   * @param {Table} table
   * @param {(session: Session) => Promise<boolean>} mayAbandon Asks the player.
   */
  constructor(context, table, mayAbandon) {
    super();
    this.#context = context;
    this.#table = table;
    this.#mayAbandon = mayAbandon;
    table.on("load", ({ fragment, game, mode }) => {
      if (game.layout || mode) context.store.recent.set("board", fragment);
    });
  }

  get lastMode() {
    return parseMode(this.#context.store.recent.get("mode") ?? "beginner-ng");
  }

  /** Where a visit starts: the last board if its game is unfinished, else a new one of its sort. */
  firstFragment() {
    const { recent, saves, dailies } = this.#context.store;
    const board = recent.get("board") ?? "";
    const date = board.startsWith("daily/") ? board.slice("daily/".length) : null;
    if (board === this.#unfinishedFreeGame()?.fragment) return board;
    if (!date) return modeName(this.lastMode);
    return saves.get(date) && !dailies.get(date) ? board : "daily";
  }

  /**
   * Puts the game that a fragment names on the table, resuming it if it is unfinished.
   * @param {string} fragment
   * @returns {Promise<void>}
   * @throws {RangeError} With a sentence for the player, if it names none.
   */
  async open(fragment) {
    const name = fragment === "daily" ? `daily/${this.#context.time.today()}` : fragment;
    if (name === this.#table.session.fragment) return;
    const waiting = this.#unfinishedFreeGame();
    if (name === waiting?.fragment) return this.#table.load(waiting);
    if (name.startsWith("daily/")) return this.#openDaily(name.slice("daily/".length));
    if (name.startsWith("board/")) {
      if (!/^board\/[\w-]+$/.test(name)) throw new RangeError("This board's link is damaged.");
      return this.#startLink(name.slice("board/".length));
    }
    const mode = parseMode(name);
    if (modeName(mode) !== name) return this.open(modeName(mode));
    return this.#abandonFor(() => this.#startMode(mode));
  }

  /** What the New button does. A Daily run is left waiting, and a waiting Free play game resumes. */
  async startNew() {
    const waiting = this.#table.session.isDailyRun && this.#unfinishedFreeGame();
    if (waiting) return this.#table.load(waiting);
    return this.#abandonFor(() => this.#startMode(this.#table.session.mode ?? this.lastMode));
  }

  /**
   * Plays a known board as practice, from its start or on from some moves. With a date it is a
   * Daily, which keeps its strikes and shows no code.
   * @param {{layout: Layout, moves?: readonly Move[], date?: string | null}} board
   */
  startPractice({ layout, moves = [], date = null }) {
    return this.#abandonFor(() => {
      const game = replay(layout, moves, date ? DAILY_STRIKES : 1);
      const fragment = date ? `daily/${date}` : `board/${encode(layout)}`;
      const session = new Session(this.#context, { game, fragment, date, practice: true });
      session.save();
      this.#table.load(session);
    });
  }

  /** Goes back to today's recorded run, whose address a replay as practice shares. */
  showTodaysRun() {
    const run = Session.restore(this.#context, this.#context.time.today());
    if (run && isOver(run.game) && run.id !== this.#table.session.id) this.#table.load(run);
  }

  /** The unfinished game in the Free play slot, whether on the table or waiting. */
  #unfinishedFreeGame() {
    const shown = this.#table.session;
    const isShown = shown.slot === FREE_SLOT && shown.game.status === "playing";
    const session = isShown ? shown : Session.restore(this.#context, FREE_SLOT);
    return session?.game.status === "playing" ? session : null;
  }

  /** @param {() => void} start Takes the Free play slot, unless the player keeps the game in it. */
  async #abandonFor(start) {
    const left = this.#unfinishedFreeGame();
    if (left && left.clock.ms > CONFIRM_AFTER_MS && !(await this.#mayAbandon(left))) {
      return this.#table.load(left);
    }
    if (left?.isSaved) this.#context.store.saves.delete(FREE_SLOT);
    start();
  }

  /**
   * Shows a covered board while the real one is on its way, and says so if it does not come.
   * @param {Parts} parts Of the covered one.
   * @param {() => Promise<Board>} fetch
   * @param {(board: Board) => void} start
   * @param {() => Board | undefined} [spare] A board to fall back on.
   */
  async #awaitBoard(parts, fetch, start, spare) {
    const blank = new Session(this.#context, parts);
    this.#table.load(blank);
    const retry = () => this.#awaitBoard(parts, fetch, start, spare);
    const playClassic = () =>
      this.open(modeName({ size: (blank.mode ?? this.lastMode).size, kind: "classic" }));
    /** @type {(text: string, canRetry: boolean) => void} */
    const fail = (text, canRetry) => {
      if (this.#table.session !== blank) return;
      const board = spare?.();
      if (board) start(board);
      else this.emit("error", { text, playClassic, retry: canRetry ? retry : null });
    };
    const onSlow = () => fail("The server is slow to answer.", true);
    const cancel = this.#context.time.after(SLOW_MS, onSlow);
    try {
      const board = await fetch();
      if (this.#table.session === blank) start(board);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fail(error.message, !error.isRefusal);
    } finally {
      cancel();
    }
  }

  /** @param {Mode} mode */
  #startMode(mode) {
    const { store, boards } = this.#context;
    const blank = { fragment: modeName(mode), mode, game: blankGame(mode.size) };
    store.recent.set("mode", blank.fragment);
    if (!isStandard(mode.size)) store.recent.set("custom", blank.fragment);
    /** @param {Board} [board] */
    const start = (board) => {
      const game = board ? newGame(board) : blank.game;
      this.#table.load(new Session(this.#context, { ...blank, game, ticket: board?.ticket }));
      boards.fetchAhead(mode);
    };
    const cached = boards.take(mode, "fresh");
    if (cached || mode.kind === "classic") return start(cached);
    const spare = () => boards.take(mode, "stale");
    this.#awaitBoard(blank, () => boards.fetch(mode), start, spare);
  }

  /** @param {string} date */
  #openDaily(date) {
    if (!isDate(date)) throw new RangeError("This address names no date.");
    const today = this.#context.time.today();
    const run = Session.restore(this.#context, date);
    const isRecorded = this.#context.store.dailies.get(date) !== undefined;
    if (run && (isOver(run.game) ? date === today : !isRecorded)) return this.#table.load(run);
    if (date > today) throw new RangeError("That Daily is not out yet.");
    if (date === today && !isRecorded) return this.#startDaily(date, false);
    return this.#abandonFor(() => this.#startDaily(date, true));
  }

  /** @type {(date: string, practice: boolean) => void} */
  #startDaily(date, practice) {
    const { boards } = this.#context;
    const parts = { fragment: `daily/${date}`, date, practice };
    /** @param {Board} board */
    const start = (board) => {
      const session = new Session(this.#context, { ...parts, game: newGame(board, DAILY_STRIKES) });
      session.catchUp();
      this.#table.load(session);
      boards.fetchAhead(this.lastMode);
    };
    const cached = boards.cachedDaily(date);
    if (cached) return start(cached);
    const blank = { ...parts, game: blankGame(DAILY_SIZE, DAILY_STRIKES) };
    this.#awaitBoard(blank, () => boards.fetchDaily(date), start);
  }

  /** @param {string} code */
  #startLink(code) {
    const blank = {
      fragment: `board/${code}`,
      practice: true,
      game: blankGame(this.lastMode.size),
    };
    /** @param {Board} board */
    const start = (board) => {
      const parts = { ...blank, game: newGame(board), grade: board.grade };
      this.#abandonFor(() => this.#table.load(new Session(this.#context, parts)));
    };
    const fetch = () => this.#context.api.request("GET boards/{code}", { params: { code } });
    this.#awaitBoard(blank, fetch, start);
  }
}
