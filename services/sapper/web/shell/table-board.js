/**
 * @import { Session } from "../play/session.js"
 * @import { Table } from "../play/table.js"
 * @import { Game } from "../rules/game.js"
 * @import { Sides } from "../rules/grid.js"
 * @import { Settings } from "../storage/settings.js"
 */
import { Effects } from "../board/effects.js";
import { BoardInput } from "../board/input.js";
import { BoardView } from "../board/view.js";
import { el, fill } from "../lib/dom.js";
import { isOver } from "../rules/game.js";
import { tileAt } from "../rules/grid.js";
import { MINE } from "../rules/layout.js";
import { looksOf } from "../rules/looks.js";
import { speakMoves } from "./speech.js";

/** The frame's padding on both sides together. */
const FRAME_PX = 8;

/** A table's game in an element: drawn, fitted, animated, spoken and played. */
export class TableBoard {
  #effects;
  #settings;
  #room;

  /**
   * @param {HTMLElement} frame
   * @param {Table} table Load its game after this.
   * @param {object} options
   * @param {string} options.label
   * @param {Settings} options.settings
   * @param {() => Sides} options.room The pixels that the frame may take.
   * @param {AbortSignal} options.signal
   */
  constructor(frame, table, { label, settings, room, signal }) {
    const field = el("div", { class: "board-field" });
    frame.classList.add("board-frame");
    fill(frame, field);
    this.frame = frame;
    this.view = new BoardView(field, label, signal);
    this.input = new BoardInput(this.view, {
      press: (action, tile) => table.press(action, tile),
      isOver: () => isOver(table.session.game),
      frame,
      settings,
      signal,
    });
    this.#effects = new Effects(this.view);
    this.#settings = settings;
    this.#room = room;
    field.append(this.#effects.canvas);

    table.on("load", ({ game }) => this.#show(game), signal);
    table.on("change", (session) => this.#draw(session), signal);
    table.on("move", ({ game }, before) => this.#animate(game, before), signal);
    table.on("ignore", ({ game }) => this.#pointToStart(game), signal);
    table.on("end", () => this.input.cancel(), signal);
    speakMoves(table, this.view, signal);
    settings.follow(() => this.fit(), signal);
    signal.addEventListener("abort", () => field.remove());
  }

  /** Call it when the room has changed. */
  fit() {
    if (this.view.cells.length === 0) return;
    const outer = this.#room();
    if (outer.width === 0) return;
    const room = { width: outer.width - FRAME_PX, height: outer.height - FRAME_PX };
    this.view.fit(room, this.#settings.get("tileSize") === "large");
    const { drawn, side } = this.view;
    const overflows = drawn.width * side > room.width || drawn.height * side > room.height;
    this.frame.classList.toggle("scrolls", overflows);
  }

  /** @param {Game} game */
  #show(game) {
    const { view } = this;
    this.input.cancel();
    this.#effects.stop();
    view.clearMarks();
    view.draw(game, looksOf(game));
    this.fit();
    const middle = { row: game.height >> 1, col: game.width >> 1 };
    const tile = game.moves.at(-1) ?? game.layout?.start ?? middle;
    view.setCursor({ row: tile.row, col: tile.col }, view.grid.contains(document.activeElement));
    if (this.frame.classList.contains("scrolls")) {
      view.cell(tile).scrollIntoView({ block: "center", inline: "center" });
    }
  }

  /** @param {Session} session */
  #draw({ game, mode }) {
    this.view.draw(game, looksOf(game));
    this.view.grid.ariaBusy = String(!game.layout && mode?.kind !== "classic");
    this.frame.dataset.status = game.status;
  }

  /** @type {(game: Game, before: Game) => void} */
  #animate(game, before) {
    const move = game.moves[game.moves.length - 1];
    /** @param {readonly number[]} indices */
    const tiles = (indices) => indices.map((index) => tileAt(game, index));
    if (game.opened.length > 0) this.#effects.ripple(move, tiles(game.opened));
    if (game.strikes > before.strikes) {
      this.#effects.wave(move, "#ff5a3c", game.status === "lost" ? 8 : 3, 550);
      this.input.vibrate(80);
    }
    if (game.status === "won") {
      const mines = [...game.counts.keys()].filter((index) => game.counts[index] === MINE);
      this.#effects.celebrate(move, tiles(mines));
    }
  }

  /** @param {Game} game */
  #pointToStart({ layout }) {
    if (!layout?.start) return;
    this.view.cell(layout.start).scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#effects.wave(layout.start, "#ffc53d", 2.5, 500);
  }
}
