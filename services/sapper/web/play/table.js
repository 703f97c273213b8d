/**
 * @import { Action, Game } from "../rules/game.js"
 * @import { Tile } from "../rules/grid.js"
 * @import { Layout } from "../rules/layout.js"
 * @import { Mode } from "../rules/mode.js"
 * @import { Context } from "./context.js"
 *
 * @typedef {object} Events
 * @property {[Session]} load Another game is on the table.
 * @property {[Session]} change Anything changed: after `load`, a move, or news from another tab.
 * @property {[Session, Game]} move The player moved; with the game as it was before.
 * @property {[Session]} end That move ended the game, and it is recorded. Once for a game.
 * @property {[Session]} ignore The player pressed where the first dig cannot be.
 * @property {[Session]} tick The clock may show another second.
 */
import { Emitter } from "../lib/emitter.js";
import { blankGame, isOver, newGame, play } from "../rules/game.js";
import { layClassic } from "../rules/layout.js";
import { STANDARD_SIZES } from "../rules/mode.js";
import { Session } from "./session.js";

/**
 * Plays one game at a time: takes presses, runs the clock, saves, and tells whatever draws it.
 * @extends {Emitter<Events>}
 */
export class Table extends Emitter {
  /**
   * Lays a Classic board at the first dig, or leaves it to chance.
   * @type {(mode: Mode, firstDig: Tile) => {layout: Layout, ticket: string} | null}
   */
  layWithTicket = () => null;
  #context;
  #visible = true;
  #cancelTick = () => {};

  /**
   * @param {Context} context
   * @param {AbortSignal} [signal] Stops and saves the clock, and ends the watch on other tabs.
   */
  constructor(context, signal) {
    super();
    this.#context = context;
    this.session = new Session(context, { game: blankGame(STANDARD_SIZES.beginner) });
    context.store.saves.watch(() => this.#catchUp(), signal);
    signal?.addEventListener("abort", () => this.setVisible(false));
  }

  /** @param {Session} session */
  load(session) {
    this.session.clock.run(false);
    if (this.session.isSaved) this.session.saveClock();
    this.session = session;
    this.emit("load", session);
    this.#changed();
    this.#openStartIfAsked();
  }

  /** @param {boolean} visible Whether the player can see the board: the clock runs only then. */
  setVisible(visible) {
    if (visible === this.#visible) return;
    this.#visible = visible;
    this.#catchUp();
    this.#runClock();
    this.session.saveClock();
    this.#openStartIfAsked();
  }

  /** @type {(action: Action, tile: Tile) => void} */
  press(action, { row, col }) {
    this.#catchUp();
    const { session } = this;
    if (!session.game.layout && session.mode?.kind === "classic" && action === "dig") {
      const laid = this.layWithTicket(session.mode, { row, col });
      session.ticket = laid?.ticket ?? null;
      session.game = newGame(
        laid?.layout ?? layClassic(session.mode.size, { row, col }, this.#context.random),
      );
    }
    const before = session.game;
    session.game = play(before, { ms: session.clock.ms, action, row, col });
    if (session.game === before) {
      if (before.status === "ready") this.emit("ignore", session);
      return;
    }
    if (isOver(session.game)) session.record();
    session.save();
    this.#changed();
    this.emit("move", session, before);
    if (isOver(session.game)) this.emit("end", session);
  }

  /** Keeps a Free play game out of the records, as when it has had a hint. */
  makePractice() {
    if (this.session.isDailyRun) throw new Error("A Daily run cannot become practice.");
    this.session.practice = true;
    this.session.save();
    this.#changed();
  }

  #catchUp() {
    if (this.session.catchUp()) this.#changed();
  }

  #changed() {
    this.#runClock();
    this.emit("change", this.session);
  }

  #runClock() {
    const { session } = this;
    const running = this.#visible && session.game.status === "playing";
    session.clock.run(running);
    this.emit("tick", session);
    this.#cancelTick();
    if (!running) return;
    this.#cancelTick = this.#context.time.after(1000 - (session.ms % 1000), () => {
      session.saveClock();
      this.#runClock();
    });
  }

  #openStartIfAsked() {
    const { status, layout } = this.session.game;
    const isAsked = this.#visible && this.#context.store.settings.get("openStart");
    if (isAsked && status === "ready" && layout?.start) this.press("dig", layout.start);
  }
}
