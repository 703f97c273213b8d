/**
 * What a review comes to: the counts, the odds, and the moments worth a look.
 * @import { Judgement, Review } from "../../../net/schemas.js"
 * @import { KeyMoment, Recording } from "./recording.js"
 */
import { el } from "../../../lib/dom.js";
import { percent } from "../../../lib/words.js";
import { captionAt, JUDGEMENTS, seconds } from "./captions.js";
import { sign } from "./signs.js";

/** @type {(value: number | string, ...label: (Node | string)[]) => HTMLElement} */
const row = (value, ...label) =>
  el("div", { class: value === 0 && "none" }, el("dt", {}, ...label), el("dd", {}, String(value)));

/** @param {Review} review */
export function summaryOf({ summary }) {
  const kinds = /** @type {Judgement[]} */ (Object.keys(JUDGEMENTS));
  const counts = kinds.map((kind) => row(summary[kind], sign(kind), JUDGEMENTS[kind]));
  const odds = summary.survival === null ? "Unknown" : `${percent(summary.survival)}%`;
  return [
    el("dl", { class: "counts" }, ...counts),
    el(
      "dl",
      { class: "counts" },
      row(odds, "Chance to survive guesses"),
      row(summary.wasted_clicks, "Wasted clicks"),
    ),
  ];
}

/**
 * @param {Recording} recording
 * @param {Review | null} review
 * @param {KeyMoment[]} moments
 * @param {(at: number) => void} seek
 */
export function momentList(recording, review, moments, seek) {
  if (moments.length === 0) return [];
  const items = moments.map(({ at, kind }) => {
    const words =
      kind === "pause"
        ? `Paused for ${seconds(recording.pauses[at])}`
        : captionAt(recording, at, review?.moves[at]).headline;
    const move = el("span", { class: "muted" }, `Move ${at + 1}`);
    const attributes = { type: "button", "data-at": at, onclick: () => seek(at) };
    return el("li", {}, el("button", attributes, sign(kind), el("span", {}, words), " ", move));
  });
  return [el("h3", {}, "Key moments"), el("ul", { class: "moments" }, ...items)];
}
