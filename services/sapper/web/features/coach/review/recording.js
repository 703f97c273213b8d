/**
 * A finished game as a row of moments: one before each move, and one after the last.
 * @import { Judgement, Review } from "../../../net/schemas.js"
 * @import { Game, Move } from "../../../rules/game.js"
 * @import { Layout } from "../../../rules/layout.js"
 *
 * @typedef {object} Recording
 * @property {Move[]} moves
 * @property {Game[]} states The game at each moment.
 * @property {number[]} pauses How long the player took over each move, in ms.
 *
 * @typedef {{at: number, kind: Exclude<Judgement, "certain"> | "pause"}} KeyMoment
 */
import { newGame, play } from "../../../rules/game.js";

const LONGEST_PAUSES = 3;
/** A pause stands out if it is this long, and twice the usual one. */
const NOTABLE_MS = 2000;

/** @type {(layout: Layout, pressed: Move[], strikeLimit: number) => Recording} */
export function recordingOf(layout, pressed, strikeLimit) {
  const states = [newGame(layout, strikeLimit)];
  /** @type {Move[]} */
  const moves = [];
  for (const move of pressed) {
    const after = play(states[moves.length], move);
    if (after === states[moves.length]) continue;
    moves.push(move);
    // Were each state to keep its moves, a long game would take their square in memory.
    states.push({ ...after, moves: [] });
  }
  const pauses = moves.map((move, at) => Math.max(move.ms - (moves[at - 1] ?? move).ms, 0));
  return { moves, states, pauses };
}

/** @type {(pauses: number[]) => number[]} */
function longestPauses(pauses) {
  const longestFirst = [...pauses.keys()].sort((a, b) => pauses[b] - pauses[a]);
  const usual = pauses[longestFirst[pauses.length >> 1]];
  const notable = Math.max(NOTABLE_MS, 2 * usual);
  return longestFirst.slice(0, LONGEST_PAUSES).filter((at) => pauses[at] >= notable);
}

/**
 * The guesses, certain mines and longest pauses, in order. A pause comes before the move it led to.
 * @type {(recording: Recording, review: Review | null) => KeyMoment[]}
 */
export function keyMoments({ pauses }, review) {
  /** @type {KeyMoment[]} */
  const moments = longestPauses(pauses).map((at) => ({ at, kind: "pause" }));
  for (const [at, { judgement }] of review?.moves.entries() ?? []) {
    if (judgement && judgement !== "certain") moments.push({ at, kind: judgement });
  }
  return moments.sort((a, b) => a.at - b.at);
}

/**
 * The moment at which a tile was opened or hit, or else last flagged; -1 if it never was.
 * @type {(recording: Recording, index: number) => number}
 */
export const momentOfTile = ({ moves, states }, index) =>
  moves.findLastIndex((_, at) => states[at].tiles[index] !== states[at + 1].tiles[index]);
