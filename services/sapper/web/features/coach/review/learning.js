/**
 * Hands what a review finds to the trainer.
 * @import { Review } from "../../../net/schemas.js"
 * @import { PastGame } from "../../../storage/history.js"
 * @import { Trainer } from "../trainer/trainer.js"
 * @import { Recording } from "./recording.js"
 */
import { button } from "../../../lib/dom.js";
import { slipsOf, triesOf } from "../trainer/slips.js";

/**
 * A practice game adds nothing to the weak spots: its moves may be hinted, or another game's.
 * @type {(trainer: Trainer, game: PastGame, recording: Recording, review: Review) => void}
 */
export function learnFrom({ mistakes, tallies }, game, recording, review) {
  for (const slip of slipsOf(recording, review)) mistakes.note(slip);
  if (game.practice || !review.complete) return;
  tallies.setGame(`game-${game.at}`, game.at, triesOf(recording, review));
}

/** @type {(trainer: Trainer, recording: Recording, review: Review) => HTMLElement | null} */
export function practiseButton({ mistakes }, recording, review) {
  const slips = slipsOf(recording, review);
  if (slips.length === 0) return null;
  const label = slips.length === 1 ? "the mistake" : `the ${slips.length} mistakes`;
  return button(`Practise ${label}`, () => {
    const ids = slips.map((slip) => mistakes.add(slip));
    location.assign(`#train/mistakes/${ids.at(-1)}`);
  });
}
