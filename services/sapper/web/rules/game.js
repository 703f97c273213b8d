/**
 * The rules of play. A game is never changed: `play` returns the next one.
 * @import { Size, Tile } from "./grid.js"
 * @import { Layout } from "./layout.js"
 */
import { indexOf, neighbours, toRows } from "./grid.js";
import { countMines, MINE, sizeOf } from "./layout.js";

/**
 * @typedef {"dig" | "flag" | "chord"} Action
 * @typedef {Tile & {ms: number, action: Action}} Move `ms` is playing time, without penalties.
 * @typedef {"covered" | "flagged" | "open" | "defused" | "hit"} TileState
 *
 * @typedef {object} Progress
 * @property {Layout | null} layout Null until the mines are laid.
 * @property {Uint8Array} counts
 * @property {readonly TileState[]} tiles
 * @property {"ready" | "playing" | "won" | "lost"} status
 * @property {number} strikes
 * @property {number} strikeLimit The strike that loses.
 * @property {boolean} placedFlag Whether one was ever placed, even if taken back.
 * @property {readonly Move[]} moves From the first dig on, presses with no effect included.
 * @property {readonly number[]} opened The safe tiles that the last move opened.
 *
 * @typedef {Size & Progress} Game
 */

export const DAILY_STRIKES = 3;
export const STRIKE_PENALTY_MS = 15_000;

/**
 * A covered board whose mines are not laid yet.
 * @param {Size} size
 * @returns {Game}
 */
export function blankGame({ width, height, mines }, strikeLimit = 1) {
  return {
    width,
    height,
    mines,
    layout: null,
    counts: new Uint8Array(width * height),
    tiles: Array(width * height).fill("covered"),
    status: "ready",
    strikes: 0,
    strikeLimit,
    placedFlag: false,
    moves: [],
    opened: [],
  };
}

/** @type {(layout: Layout, strikeLimit?: number) => Game} */
export const newGame = ({ rows, start }, strikeLimit = 1) => {
  const layout = { rows, start };
  return { ...blankGame(sizeOf(layout), strikeLimit), layout, counts: countMines(layout) };
};

/** @type {(layout: Layout, moves: readonly Move[], strikeLimit?: number) => Game} */
export const replay = (layout, moves, strikeLimit = 1) =>
  moves.reduce(play, newGame(layout, strikeLimit));

/** @type {(game: Game) => boolean} */
export const isOver = ({ status }) => status === "won" || status === "lost";

/** @type {(state: TileState) => boolean} */
const countsAsFlag = (state) => state === "flagged" || state === "defused";

/** @type {(game: Game) => number} */
export const minesLeft = (game) =>
  game.status === "won" ? 0 : game.mines - game.tiles.filter(countsAsFlag).length;

/** @type {(game: Game) => number} */
export const penaltyMs = (game) => Math.min(game.strikes, game.strikeLimit - 1) * STRIKE_PENALTY_MS;

/**
 * The game after a move; the very same game if it has not begun or is over, and ignores the move.
 * @param {Game} game
 * @param {Move} move
 * @returns {Game}
 */
export function play(game, move) {
  if (!accepts(game, move)) return game;
  const index = indexOf(game, move);
  const tiles = [...game.tiles];
  const moves = [...game.moves, move];
  if (move.action === "flag") {
    if (tiles[index] === "covered") tiles[index] = "flagged";
    else if (tiles[index] === "flagged") tiles[index] = "covered";
    const placedFlag = game.placedFlag || tiles[index] === "flagged";
    return { ...game, tiles, moves, placedFlag, opened: [] };
  }

  const dug = move.action === "chord" ? chordTargets(game, index) : [index];
  const covered = dug.filter((target) => tiles[target] === "covered");
  const hit = covered.filter((target) => game.counts[target] === MINE);
  const safe = covered.filter((target) => game.counts[target] !== MINE);
  const opened = spread(game, tiles, safe);
  const strikes = game.strikes + (hit.length > 0 ? 1 : 0);
  const lost = strikes === game.strikeLimit;
  for (const mine of hit) tiles[mine] = lost ? "hit" : "defused";
  const cleared = tiles.every((state, i) => state === "open" || game.counts[i] === MINE);
  const status = lost ? "lost" : cleared ? "won" : "playing";
  return { ...game, tiles, moves, opened, strikes, status };
}

/** @type {(game: Game, move: Move) => boolean} */
function accepts(game, move) {
  if (game.status !== "ready") return game.status === "playing";
  if (!game.layout || move.action !== "dig") return false;
  const { start } = game.layout;
  return !start || indexOf(game, start) === indexOf(game, move);
}

/** @type {(game: Game, index: number) => number[]} */
function chordTargets(game, index) {
  if (game.tiles[index] !== "open") return [];
  const around = neighbours(game, index);
  const flags = around.filter((near) => countsAsFlag(game.tiles[near])).length;
  return flags === game.counts[index] ? around : [];
}

/**
 * Opens the seeds in `tiles`, and all that their zeros lead to, nearest first.
 * @param {Game} game
 * @param {TileState[]} tiles
 * @param {number[]} seeds
 */
function spread(game, tiles, seeds) {
  const opened = [...seeds];
  for (const seed of seeds) tiles[seed] = "open";
  for (const index of opened) {
    if (game.counts[index] !== 0) continue;
    for (const near of neighbours(game, index)) {
      if (tiles[near] !== "covered") continue;
      tiles[near] = "open";
      opened.push(near);
    }
  }
  return opened;
}

/**
 * What the player can see and rely on, as the API takes it. Flags are no evidence.
 * @param {Game} game
 */
export function positionOf(game) {
  const rows = toRows(game, (index) => {
    if (game.tiles[index] === "open") return String(game.counts[index]);
    return game.tiles[index] === "defused" ? "*" : "?";
  });
  return { rows, mines: game.mines };
}
