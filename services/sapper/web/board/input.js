/**
 * @import { Action } from "../rules/game.js"
 * @import { Tile } from "../rules/grid.js"
 * @import { Settings } from "../storage/settings.js"
 * @import { BoardView } from "./view.js"
 *
 * @typedef {object} Options
 * @property {(action: Action, tile: Tile) => void} press
 * @property {Settings} settings
 * @property {AbortSignal} signal
 * @property {HTMLElement} [frame] What scrolls around the board.
 * @property {() => boolean} [isOver] Whether presses no longer count, and so are not shown.
 * @property {boolean} [pickOnly] For a board that is only looked at. A click, tap or Enter is a
 *   press; holds and the other buttons and keys are left to the page.
 */
import { indexOf, neighbours, tileAt } from "../rules/grid.js";
import { handleKey } from "./keyboard.js";
import { listenToMouse } from "./mouse.js";
import { listenToPointing } from "./pointing.js";
import { listenToTouch } from "./touch.js";

/** Turns the mouse, touch and keys on one board into presses. */
export class BoardInput {
  /** @type {"dig" | "flag"} What a tap or left click does. A hold does the other. */
  tool = "dig";
  /** @type {HTMLElement[]} */
  #pressed = [];
  #cancellers;

  /**
   * @param {BoardView} view
   * @param {Options} options
   */
  constructor(view, { press, settings, signal, frame, isOver, pickOnly = false }) {
    this.view = view;
    this.press = press;
    this.settings = settings;
    this.frame = frame ?? view.grid;
    this.isOver = isOver ?? (() => false);
    this.pickOnly = pickOnly;
    this.#cancellers = [listenToMouse(this, signal)];
    // With no hold to time, the mouse events that a browser makes of a tap will do.
    if (!pickOnly) this.#cancellers.push(listenToTouch(this, signal));
    if (!pickOnly) listenToPointing(this, signal);
    view.grid.addEventListener("keydown", (event) => handleKey(this, event), { signal });
    addEventListener("blur", () => this.cancel(), { signal });
    signal.addEventListener("abort", () => this.cancel());
  }

  /** Forgets any press that has begun. */
  cancel() {
    for (const cancel of this.#cancellers) cancel();
  }

  /** @param {Tile} tile */
  isOpen(tile) {
    return /^\d$/.test(this.view.ownLook(tile));
  }

  /** @type {(tile: Tile) => Action} */
  tapAction(tile) {
    return this.isOpen(tile) ? "chord" : this.tool;
  }

  /** @type {(tile: Tile) => Action} */
  holdAction(tile) {
    return this.isOpen(tile) ? "chord" : this.tool === "dig" ? "flag" : "dig";
  }

  /** @type {(tile: Tile) => Action} */
  clickAction(tile) {
    return this.settings.get("leftClickChords") ? this.tapAction(tile) : this.tool;
  }

  /**
   * Pushes in the tiles that an action would reach, or none.
   * @type {(tile: Tile | null, action?: Action) => void}
   */
  showPressed(tile, action) {
    for (const cell of this.#pressed) cell.classList.remove("pressed");
    this.#pressed = [];
    if (!tile || this.pickOnly || this.isOver()) return;
    const { view } = this;
    const around = action === "chord" ? neighbours(view.sides, indexOf(view.sides, tile)) : [];
    this.#pressed = [tile, ...around.map((index) => tileAt(view.sides, index))]
      .filter((each) => ["covered", "start"].includes(view.ownLook(each)))
      .map((each) => view.cell(each));
    for (const cell of this.#pressed) cell.classList.add("pressed");
  }

  /** @param {number} ms */
  vibrate(ms) {
    if (this.settings.get("vibrate")) navigator.vibrate?.(ms);
  }
}
