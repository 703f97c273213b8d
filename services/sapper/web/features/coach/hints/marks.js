/**
 * Draws a frame of a proof on a board: its tiles are lit, and the rest fade.
 * @import { BoardView, Mark } from "../../../board/view.js"
 * @import { Tile } from "../../../rules/grid.js"
 * @import { Frame } from "./frames.js"
 */
import { mineMarks } from "../../../board/chances.js";
import { indexOf, neighbours, tileAt } from "../../../rules/grid.js";
import { guessMark } from "../guesses.js";

/**
 * Tiles that are proved safe get a tick, or their flag is crossed out.
 * @type {(view: BoardView, tiles: Tile[]) => Mark[]}
 */
const safeMarks = (view, tiles) =>
  tiles.map((tile) =>
    view.ownLook(tile) === "flagged"
      ? { ...tile, look: "wrong", says: "wrong flag, certainly safe" }
      : { ...tile, says: "certainly safe" },
  );

/**
 * The tiles that the player must see to follow a frame.
 * @type {(view: BoardView, frame: Frame) => Tile[]}
 */
export function litTiles({ sides }, { numbers, safe, mined, wrong, guess }) {
  const around = numbers.flatMap((tile) => neighbours(sides, indexOf(sides, tile)));
  const guessed = guess ? [guess.tile] : [];
  return [
    ...numbers,
    ...around.map((i) => tileAt(sides, i)),
    ...safe,
    ...mined,
    ...wrong,
    ...guessed,
  ];
}

/** @type {(view: BoardView, tiles: Tile[]) => void} */
export function markSafe(view, tiles) {
  const marks = safeMarks(view, tiles);
  view.mark(
    "safe",
    marks.filter(({ look }) => !look),
  );
  view.mark(
    "misflagged",
    marks.filter(({ look }) => look),
  );
}

/** @type {(view: BoardView, frame: Frame) => void} */
export function markFrame(view, frame) {
  const { rule, numbers, guess } = frame;
  const lit = litTiles(view, frame);
  const digits = numbers.map((tile) => ({ ...tile, text: view.ownLook(tile), says: "look here" }));
  const marks = {
    lit,
    reach: rule === "single" || rule === "pair" ? numbers : [],
    this: rule === "pair" ? digits.slice(0, 1) : digits,
    that: rule === "pair" ? digits.slice(1) : [],
    known: mineMarks(view, frame.known),
    found: mineMarks(view, frame.mined),
    guess: guess ? [guessMark(guess, guess.name.toLowerCase())] : [],
  };
  for (const [name, tiles] of Object.entries(marks)) view.mark(name, tiles);
  markSafe(view, [...frame.safe, ...frame.wrong]);
  view.grid.classList.toggle("spotlit", lit.length > 0);
}
