/**
 * Turns the server's proof into what the player is shown, a press at a time.
 * @import { Advice, Guess, Step } from "../../../net/schemas.js"
 * @import { Game } from "../../../rules/game.js"
 * @import { Tile } from "../../../rules/grid.js"
 *
 * @typedef {object} Extras
 * @property {string} title
 * @property {string} note
 * @property {Tile[]} known Mines that earlier steps proved.
 * @property {number} passed How many flagged mines were passed over to get here.
 * @property {Tile[]} wrong Flags on tiles that are proved safe.
 * @property {(Guess & {name: string}) | null} guess
 * @property {Step | null} source The step that it points to or shows.
 *
 * @typedef {Step & Extras} Frame
 */

import { counted, percent } from "../../../lib/words.js";
import { indexOf } from "../../../rules/grid.js";

/** @type {(title: string, text: string) => Frame} */
export const messageFrame = (title, text) => ({
  title,
  text,
  note: "",
  rule: "single",
  numbers: [],
  safe: [],
  mined: [],
  known: [],
  passed: 0,
  wrong: [],
  guess: null,
  source: null,
});

/** @type {(game: Game, tile: Tile) => boolean} */
const isFlagged = (game, tile) => game.tiles[indexOf(game, tile)] === "flagged";

/**
 * The best dig and why it is, or the safest if the search for the best had no time.
 * @type {(game: Game, safest: Guess, best: Advice | null) => Frame}
 */
export function guessFrame(game, safest, best) {
  const guess = best?.candidates[0] ?? safest;
  const name = best ? "Best guess" : "Safest guess";
  const sentences = [
    `The marked tile is the ${name.toLowerCase()}. Its chance of a mine is ${percent(guess.probability)}%.`,
    best?.text,
    best?.win && `With best play you win ${percent(best.win)}% of the time.`,
  ];
  return {
    ...messageFrame("No tile is certainly safe", sentences.filter(Boolean).join(" ")),
    note: isFlagged(game, guess.tile) ? "Lift your flag from it first." : "",
    guess: { ...guess, name },
  };
}

/** @type {(game: Game, step: Step) => string} */
function pointer(game, { rule, numbers }) {
  const [first, second] = numbers.map((tile) => game.counts[indexOf(game, tile)] || "blank");
  if (rule === "single") return `Look at this ${first}. What does it say of the tiles around it?`;
  if (rule === "pair")
    return `Compare this ${first} with that ${second}. Which tiles do they share?`;
  if (rule === "deep") return `Look at these ${numbers.length} numbers together.`;
  const lit = numbers.length === 1 ? "the lit number needs" : "the lit numbers need";
  return `Count the mines that are left${numbers.length ? `, and how many ${lit}` : ""}.`;
}

/** @param {number} count */
const praise = (count) => (count > 0 ? `${counted(count, "flag")} proved right.` : "");

/** @param {number} count */
const wrongFlagNote = (count) =>
  count === 1
    ? "The crossed-out flag is wrong: that tile is safe."
    : `The ${count} crossed-out flags are wrong: those tiles are safe.`;

/**
 * A frame for each step, but for those whose mines the player has flagged already.
 * @param {Game} game
 * @param {Step[]} steps
 * @param {Tile[]} alsoSafe Proved by other means, to find wrong flags beyond the proof's reach.
 * @returns {Frame[]}
 */
export function proofFrames(game, steps, alsoSafe = []) {
  const last = steps.at(-1);
  const needed = steps.filter(
    (step) =>
      step === last || step.safe.length > 0 || !step.mined.every((tile) => isFlagged(game, tile)),
  );
  return needed.map((step, place) => {
    const earlier = steps.slice(0, steps.indexOf(step));
    const passed = earlier.slice(steps.indexOf(needed[place - 1]) + 1).flatMap((it) => it.mined);
    const safe = [...step.safe, ...(step === last ? alsoSafe : [])];
    const flagged = safe.filter((tile) => isFlagged(game, tile));
    const wrong = [...new Map(flagged.map((tile) => [indexOf(game, tile), tile])).values()];

    return {
      ...step,
      title: needed.length > 1 ? `Step ${place + 1} of ${needed.length}` : "Proof",
      note: wrong.length > 0 ? wrongFlagNote(wrong.length) : praise(passed.length),
      passed: passed.length,
      known: earlier.flatMap((it) => it.mined),
      wrong,
      guess: null,
      source: step,
    };
  });
}

/**
 * Puts before each frame one that only lights its numbers, so the player may finish the thought.
 * @type {(game: Game, frames: Frame[]) => Frame[]}
 */
export const withPointers = (game, frames) =>
  frames.flatMap((frame) => {
    const title = frames.length > 1 ? frame.title : "Hint";
    const note = praise(frame.passed);
    return [
      { ...frame, title, note, text: pointer(game, frame), safe: [], mined: [], wrong: [] },
      { ...frame, title, note: frame.wrong.length > 0 ? frame.note : "" },
    ];
  });

/** @type {(a: Frame | undefined, b: Frame) => boolean} */
export const isSame = (a, b) => a?.source === b.source && a.text === b.text;

/**
 * Where to go on, once flags have changed the frames: at the same one, or else the next step's.
 * @type {(frames: Frame[], steps: Step[], shown: Frame | undefined) => number}
 */
export function resumeAt(frames, steps, shown) {
  if (!shown?.source) return 0;
  const same = frames.findIndex((frame) => isSame(shown, frame));
  const onward = steps.slice(steps.indexOf(shown.source));
  return same >= 0 ? same : frames.findIndex(({ source }) => source && onward.includes(source));
}
