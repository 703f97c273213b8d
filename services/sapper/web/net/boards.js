/**
 * Boards from the server. A few are kept in hand, so that New is instant and works offline.
 * @import { Mode } from "../rules/mode.js"
 * @import { Board } from "./api.js"
 */
import { today } from "../rules/dates.js";
import { isStandard, modeName, parseMode, STANDARD_SIZES, sizeName } from "../rules/mode.js";
import { Section } from "../storage/section.js";
import { isCount, isLayout } from "../storage/shapes.js";
import { ApiError, api } from "./api.js";

const AHEAD_IN_PLAY = 3;
const AHEAD_OTHERWISE = 1;
/** An older board's leaderboard ticket may have run out: it is played only for want of another. */
export const FRESH_MS = 12 * 3_600_000;

/** @type {Section<{mode: string, board: Board, at: number}>} */
const stock = new Section("stock", {
  isValid: ({ mode, board, at }) => Boolean(parseMode(mode)) && isLayout(board) && isCount(at),
});

/** @type {Section<Board>} */
const dailyBoards = new Section("daily-boards", { isValid: isLayout });

/** @type {(mode: Mode) => Promise<Board>} */
export const fetchBoard = ({ size, kind }) =>
  api(`boards/next?size=${sizeName(size)}${kind === "hard" ? "&grade=deep" : ""}`);

/** @param {Mode} mode */
function inHand(mode) {
  const held = [...stock.all().values()].filter((entry) => entry.mode === modeName(mode));
  const fresh = held.filter(({ at }) => Date.now() - at < FRESH_MS);
  return { fresh, stale: held.filter((entry) => !fresh.includes(entry)) };
}

/**
 * @param {Mode} mode
 * @param {"fresh" | "stale"} age
 */
export function takeBoard(mode, age) {
  const board = inHand(mode)[age].at(0)?.board;
  if (board) stock.delete(board.code);
  return board;
}

/** @param {string} date */
export const heldDaily = (date) => dailyBoards.get(date);

/**
 * @param {string} date
 * @returns {Promise<Board>}
 */
export async function fetchDaily(date) {
  const board = await api(`daily/${date}`);
  if (date === today()) {
    for (const earlier of dailyBoards.all().keys()) dailyBoards.delete(earlier);
    dailyBoards.set(date, board);
  }
  return board;
}

/** @type {(mode: Mode, count: number) => Promise<void>} */
async function topUp(mode, count) {
  for (let held = inHand(mode).fresh.length; held < count; held++) {
    const board = await fetchBoard(mode);
    stock.set(board.code, { mode: modeName(mode), board, at: Date.now() });
    takeBoard(mode, "stale");
  }
}

/** @param {Mode} inPlay */
async function restock(inPlay) {
  for (const [code, { mode }] of stock.all()) {
    if (!isStandard(parseMode(mode).size) && mode !== modeName(inPlay)) stock.delete(code);
  }
  if (inPlay.kind !== "classic") await topUp(inPlay, AHEAD_IN_PLAY);
  for (const size of Object.values(STANDARD_SIZES)) {
    await topUp({ size, kind: "ng" }, AHEAD_OTHERWISE);
  }
  if (!heldDaily(today())) await fetchDaily(today());
}

let restocking = Promise.resolve();

/**
 * Fills the hand in the background. A failure only means that there is less in it.
 * @param {Mode} inPlay
 */
export function fetchAhead(inPlay) {
  restocking = restocking
    .then(() => restock(inPlay))
    .catch((error) => {
      if (!(error instanceof ApiError)) reportError(error);
    });
}
