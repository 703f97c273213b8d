/**
 * Decides which game an address, or New, puts on the table, and fetches its board.
 * @import { Board } from "../net/api.js"
 * @import { Move } from "../rules/game.js"
 * @import { Layout } from "../rules/layout.js"
 * @import { Mode } from "../rules/mode.js"
 */
import { ApiError, api } from "../net/api.js";
import { fetchAhead, fetchBoard, fetchDaily, heldDaily, takeBoard } from "../net/boards.js";
import { encode } from "../rules/code.js";
import { isDate, today } from "../rules/dates.js";
import { blankGame, DAILY_STRIKES, isOver, newGame, replay } from "../rules/game.js";
import { DAILY_SIZE, isStandard, modeName, parseMode } from "../rules/mode.js";
import { dailies } from "../storage/results.js";
import { FREE_SLOT, recent, saves } from "../storage/saves.js";
import { confirm } from "../ui/dialog.js";
import { showObstacle } from "../ui/obstacle.js";
import { duration, sessionTitle } from "../ui/words.js";
import { Session } from "./session.js";
import { current, seat } from "./table.js";

const CONFIRM_AFTER_MS = 20_000;
const SLOW_MS = 2500;

export const lastMode = () => parseMode(recent.get("mode") ?? "beginner-ng");

/** The unfinished game in the Free play slot, whether on the table or waiting. */
export function unfinishedFreeGame() {
  const onTable = current().slot === FREE_SLOT && current().game.status === "playing";
  const session = onTable ? current() : Session.restore(FREE_SLOT);
  return session?.game.status === "playing" ? session : null;
}

/** @param {() => void} start Takes the Free play slot, unless the player keeps the game in it. */
async function abandonFor(start) {
  const left = unfinishedFreeGame();
  if (left && left.clock.ms > CONFIRM_AFTER_MS) {
    const agreed = await confirm({
      title: "Abandon this game?",
      text: `You are ${duration(left.ms)} into ${sessionTitle(left)}. It will not be recorded.`,
      yes: "Abandon",
      no: "Keep playing",
    });
    if (!agreed) return seat(left);
  }
  if (left && saves.get(FREE_SLOT)?.id === left.id) saves.delete(FREE_SLOT);
  start();
}

/**
 * Shows a covered board while the real one is on its way, and says so if it does not come.
 * @param {Session} blank
 * @param {() => Promise<Board>} fetch
 * @param {(board: Board) => void} start
 * @param {() => Board | undefined} [spare] A board to fall back on.
 */
async function awaitBoard(blank, fetch, start, spare) {
  seat(blank);
  const retry = () => awaitBoard(new Session(blank), fetch, start, spare);
  const classic = () => open(modeName({ size: (blank.mode ?? lastMode()).size, kind: "classic" }));
  /** @type {(text: string, canRetry: boolean) => void} */
  const giveWay = (text, canRetry) => {
    if (current() !== blank) return;
    const board = spare?.();
    if (board) start(board);
    else showObstacle(text, { classic, retry: canRetry ? retry : null });
  };
  const slow = setTimeout(() => giveWay("The server is slow to answer.", true), SLOW_MS);
  try {
    const board = await fetch();
    if (current() === blank) start(board);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    giveWay(error.message, !error.isRefusal);
  } finally {
    clearTimeout(slow);
  }
}

/** @param {Mode} mode */
function deal(mode) {
  const parts = { fragment: modeName(mode), mode };
  recent.set("mode", parts.fragment);
  if (!isStandard(mode.size)) recent.set("custom", parts.fragment);
  /** @param {Board} [board] */
  const start = (board) => {
    const game = board ? newGame(board) : blankGame(mode.size);
    seat(new Session({ ...parts, game, ticket: board?.ticket }));
    fetchAhead(mode);
  };
  const held = takeBoard(mode, "fresh");
  if (held || mode.kind === "classic") return start(held);
  const blank = new Session({ ...parts, game: blankGame(mode.size) });
  awaitBoard(
    blank,
    () => fetchBoard(mode),
    start,
    () => takeBoard(mode, "stale"),
  );
}

/** @type {(date: string, practice: boolean) => void} */
function dealDaily(date, practice) {
  const parts = { fragment: `daily/${date}`, date, practice };
  /** @param {Board} board */
  const start = (board) => {
    const session = new Session({ ...parts, game: newGame(board, DAILY_STRIKES) });
    session.catchUp();
    seat(session);
    fetchAhead(lastMode());
  };
  const held = heldDaily(date);
  if (held) return start(held);
  const blank = new Session({ ...parts, game: blankGame(DAILY_SIZE, DAILY_STRIKES) });
  awaitBoard(blank, () => fetchDaily(date), start);
}

/** @param {string} date */
function openDaily(date) {
  if (!isDate(date)) throw new RangeError("This address names no date.");
  const run = Session.restore(date);
  const isRecorded = dailies.get(date) !== undefined;
  if (run && (isOver(run.game) ? date === today() : !isRecorded)) return seat(run);
  if (date > today()) throw new RangeError("That Daily is not out yet.");
  if (date === today() && !isRecorded) return dealDaily(date, false);
  return abandonFor(() => dealDaily(date, true));
}

/** @param {string} code */
function dealLink(code) {
  const parts = { fragment: `board/${code}`, practice: true };
  /** @param {Board} board */
  const start = (board) =>
    abandonFor(() => seat(new Session({ ...parts, game: newGame(board), grade: board.grade })));
  const blank = new Session({ ...parts, game: blankGame(lastMode().size) });
  awaitBoard(blank, () => api(`boards/${code}`), start);
}

/**
 * Puts the game that a fragment names on the table, resuming it if it is unfinished.
 * @param {string} fragment
 * @throws {RangeError} With a sentence for the player, if it names none.
 */
export async function open(fragment) {
  const name = fragment === "daily" ? `daily/${today()}` : fragment;
  if (name === current().fragment) return;
  const waiting = unfinishedFreeGame();
  if (name === waiting?.fragment) return seat(waiting);
  if (name.startsWith("daily/")) return openDaily(name.slice("daily/".length));
  if (name.startsWith("board/")) {
    if (!/^board\/[\w-]+$/.test(name)) throw new RangeError("This board's link is damaged.");
    return dealLink(name.slice("board/".length));
  }
  const mode = parseMode(name);
  if (modeName(mode) !== name) return open(modeName(mode));
  return abandonFor(() => deal(mode));
}

/** Goes back to today's recorded run, whose address a replay as practice shares. */
export function showTodaysRun() {
  const run = Session.restore(today());
  if (run && isOver(run.game) && run.id !== current().id) seat(run);
}

/** What the New button does. A Daily run is left waiting, and a waiting Free play game resumes. */
export async function startNew() {
  const waiting = current().isDailyRun && unfinishedFreeGame();
  if (waiting) return seat(waiting);
  return abandonFor(() => deal(current().mode ?? lastMode()));
}

/**
 * Plays a known board as practice, from its start or on from some moves.
 * @param {object} board
 * @param {Layout} board.layout
 * @param {readonly Move[]} [board.moves]
 * @param {string | null} [board.date] For a Daily, which keeps its strikes and shows no code.
 */
export function startPractice({ layout, moves = [], date = null }) {
  return abandonFor(() => {
    const game = replay(layout, moves, date ? DAILY_STRIKES : 1);
    const fragment = date ? `daily/${date}` : `board/${encode(layout)}`;
    const session = new Session({ game, fragment, date, practice: true });
    session.save();
    seat(session);
  });
}
