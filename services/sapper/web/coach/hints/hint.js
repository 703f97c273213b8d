/**
 * What the Hint button does, and how a hint follows the player's moves.
 * @import { Session } from "../../play/session.js"
 * @import { Game } from "../../rules/game.js"
 * @import { Tile } from "../../rules/grid.js"
 * @import { Answer } from "./ask.js"
 * @typedef {Answer & {session: Session, game: Game, alsoSafe: Tile[]}} Hint
 */
import { board } from "../../board/stage.js";
import { ApiError, api } from "../../net/api.js";
import { current, makePractice, on } from "../../play/table.js";
import { isOver, positionOf } from "../../rules/game.js";
import { indexOf } from "../../rules/grid.js";
import { MINE } from "../../rules/layout.js";
import { confirm } from "../../ui/dialog.js";
import { byId } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { askForProof } from "./ask.js";
import { guessFrame, messageFrame, proofFrames, resumeAt, withPointers } from "./frames.js";
import { advance, closeLesson, showLesson, shownFrame } from "./lesson.js";
import { markSafe } from "./marks.js";

/** @type {Hint | null} The hint on show. */
let hint = null;
/** @type {Tile[]} Shown to be safe and not dug yet: they keep their ticks after the card goes. */
let ticked = [];
/** @type {Session | null} The game whose player has agreed to make it practice. */
let agreed = null;
/** @type {Session | null} The game for which an answer is on its way. */
let waiting = null;

/** @type {(a: Game, b: Game) => boolean} */
const sameEvidence = (a, b) => String(positionOf(a).rows) === String(positionOf(b).rows);

/** @param {Session} session */
async function mayHint(session) {
  if (session.practice || agreed === session) return true;
  const yes = await confirm({
    title: "Take a hint?",
    text: "A hint turns this game into practice: it will not count in your records.",
    yes: "Show a hint",
    no: "Keep playing",
  });
  if (yes) agreed = session;
  return yes;
}

/**
 * All the tiles that the numbers prove safe, if a wrong flag could be among them.
 * @param {Game} game
 * @returns {Promise<Tile[]>}
 */
async function safeUnderFlags(game) {
  if (!game.tiles.some((state, i) => state === "flagged" && game.counts[i] !== MINE)) return [];
  try {
    const answer = await api("analysis", { json: positionOf(game) });
    return answer.complete ? answer.safe : [];
  } catch (error) {
    if (error instanceof ApiError) return [];
    throw error;
  }
}

/** @param {Tile[]} tiles Those that are still to be dug get a tick. */
function tick(tiles) {
  const { game } = current();
  ticked = tiles.filter((tile) => !isOver(game) && game.tiles[indexOf(game, tile)] !== "open");
  markSafe(board, ticked);
}

/**
 * Shows a hint, without the steps that the flags now cover.
 * @param {Hint} next
 */
function present(next) {
  const { session, game, steps, guess, alsoSafe } = next;
  const frames = guess
    ? [guessFrame(game, guess)]
    : withPointers(game, proofFrames(game, steps, alsoSafe));
  hint = next;
  showLesson(frames, {
    at: resumeAt(frames, steps, shownFrame()),
    onClose({ safe }) {
      hint = null;
      if (current() === session) tick(safe);
    },
  });
}

/** @param {Session} session */
async function giveHint(session) {
  const asked = session.game;
  const [answer, alsoSafe] = await Promise.all([askForProof(asked), safeUnderFlags(asked)]);
  const { game } = session;
  if (current() !== session || !sameEvidence(asked, game) || isOver(game)) return;
  if ("failure" in answer) {
    return showLesson([
      { ...answer.failure, note: session.practice ? "" : "This game still counts." },
    ]);
  }
  if (!session.practice) makePractice();
  ticked = [];
  present({ ...answer, session, game, alsoSafe });
}

/** @param {Game} game */
function howToStart({ layout }) {
  if (!layout) return "Dig any tile: the first dig is safe.";
  return layout.start ? "Dig the ringed tile: it is safe." : "The first dig here is a guess.";
}

export async function pressHint() {
  if (shownFrame()) return advance();
  const session = current();
  const { game } = session;
  if (isOver(game) || waiting === session || board.grid.ariaBusy === "true") return;
  if (session.isDailyRun) return notify("A Daily run has no hints. Review it when it is over.");
  if (game.status === "ready")
    return showLesson([messageFrame("No numbers yet", howToStart(game))]);
  waiting = session;
  try {
    if (!(await mayHint(session))) return;
    byId("hint").ariaBusy = "true";
    await giveHint(session);
  } finally {
    if (waiting === session) waiting = null;
    byId("hint").ariaBusy = null;
  }
}

on("seat", () => {
  ticked = [];
});
on("change", ({ game }) => {
  if (hint && sameEvidence(hint.game, game) && !isOver(game)) return present({ ...hint, game });
  closeLesson();
  if (ticked.length > 0) tick(ticked);
});
