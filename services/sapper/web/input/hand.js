/**
 * What the pointing devices share: the Dig and Flag buttons, and tiles that look pressed.
 * @import { Action } from "../rules/game.js"
 * @import { Tile } from "../rules/grid.js"
 */
import { board } from "../board/stage.js";
import { current, on } from "../play/table.js";
import { isOver } from "../rules/game.js";
import { indexOf, neighbours } from "../rules/grid.js";
import { setting } from "../storage/settings.js";
import { byId } from "../ui/dom.js";

const TOOLS = /** @type {const} */ (["dig", "flag"]);

/** @type {"dig" | "flag"} */
let tool = "dig";
/** @type {HTMLElement[]} */
let pressed = [];

/** @param {"dig" | "flag"} next */
function pickTool(next) {
  tool = next;
  for (const name of TOOLS) byId(`tool-${name}`).ariaPressed = String(name === tool);
}

/** @param {Tile} tile */
export const isOpen = (tile) => current().game.tiles[indexOf(current().game, tile)] === "open";

/** @type {(tile: Tile) => Action} */
export const tapAction = (tile) => (isOpen(tile) ? "chord" : tool);

/** @type {(tile: Tile) => Action} */
export const holdAction = (tile) => (isOpen(tile) ? "chord" : tool === "dig" ? "flag" : "dig");

/** @type {(tile: Tile) => Action} */
export const clickAction = (tile) => (setting("leftClickChords") ? tapAction(tile) : tool);

/**
 * Pushes in the tiles that an action would reach, or none.
 * @param {Tile | null} tile
 * @param {Action} [action]
 */
export function showPressed(tile, action) {
  for (const cell of pressed) cell.classList.remove("pressed");
  pressed = [];
  const { game } = current();
  if (!tile || isOver(game)) return;
  const index = indexOf(game, tile);
  const reached = action === "chord" ? [index, ...neighbours(game, index)] : [index];
  pressed = reached.filter((i) => game.tiles[i] === "covered").map((i) => board.cells[i]);
  for (const cell of pressed) cell.classList.add("pressed");
}

/** @param {number} ms */
export function pulse(ms) {
  if (setting("vibrate")) navigator.vibrate?.(ms);
}

export function startHand() {
  for (const name of TOOLS) byId(`tool-${name}`).addEventListener("click", () => pickTool(name));
  on("seat", ({ game }) => game.status === "ready" && pickTool("dig"));
  on("move", ({ game }, before) => game.strikes > before.strikes && pulse(80));
}
