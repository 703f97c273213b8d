/**
 * Shows frames on the game's board, with their words on a card. The Hint button leads through
 * them, so the finger stays in one place wherever the card has to stand.
 * @import { Frame } from "./frames.js"
 */
import { board, frame as boardFrame } from "../../board/stage.js";
import { on } from "../../play/table.js";
import { byId, el, fill, iconButton, loadStyles } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { isSame, messageFrame } from "./frames.js";
import { litTiles, markFrame } from "./marks.js";
import { pieces, spoken } from "./sentence.js";
import { place } from "./spot.js";

await Promise.all([
  loadStyles(new URL("./card.css", import.meta.url)),
  loadStyles(new URL("./marks.css", import.meta.url)),
]);

/** From this many frames on, the card offers a jump to the end. */
const LONG = 5;

/** @type {{frames: Frame[], at: number, onClose: (last: Frame) => void} | null} */
let lesson = null;

const title = el("h2");
const words = el("div", { class: "words" });
const back = iconButton("back", "Previous step", () => lesson && turnTo(lesson.at - 1));
const skip = el(
  "button",
  { type: "button", class: "skip", onclick: () => turnTo(Infinity) },
  "Last step",
);
const bar = el(
  "div",
  { class: "bar" },
  title,
  skip,
  back,
  iconButton("close", "Close", closeLesson),
);
const card = el(
  "section",
  { id: "lesson", class: "card", "aria-label": "Coach", hidden: true },
  bar,
  words,
);
byId("dock").after(card);

export const shownFrame = () => lesson?.frames[lesson.at];

/** @param {Frame} frame */
function wordsOf({ text, note, wrong }) {
  const sentence = pieces(text).map((piece) =>
    piece.names ? el("b", { class: piece.names }, piece.text) : piece.text,
  );
  const noteClass = wrong.length > 0 ? "note bad" : "note";
  return el("p", {}, ...sentence, note && " ", note && el("span", { class: noteClass }, note));
}

function placeCard() {
  const frame = shownFrame();
  if (!frame) return;
  const cells = litTiles(board, frame).map((tile) => board.cell(tile));
  const tools = [byId("tool-dig"), byId("tool-flag")];
  place(card, {
    board: boardFrame,
    // However many tiles are lit, hiding the button that leads on is worse.
    vital: [...cells, ...tools, ...cells.map(() => byId("hint"))],
    useful: [boardFrame, boardFrame, byId("hud"), byId("places")],
  });
}

/** @type {(frames: Frame[], at: number) => void} */
function draw(frames, at) {
  const [frame, next] = [frames[at], frames.at(at + 1)];
  title.textContent = frame.title;
  fill(words, wordsOf(frame));
  back.hidden = frames.length === 1;
  back.ariaDisabled = String(at === 0);
  skip.hidden = frames.length < LONG;
  skip.ariaDisabled = String(!next);
  byId("hint-label").textContent = !next ? "Done" : next.source === frame.source ? "Show" : "Next";
  byId("hint").classList.toggle("primary", Boolean(next));
  markFrame(board, frame);
  card.hidden = false;
}

/**
 * Takes the player to a frame's tiles. The cursor goes to the one to act on, for Enter or F.
 * @param {Frame} frame
 */
function pointOut(frame) {
  const unflagged = frame.mined.filter((tile) => board.ownLook(tile) !== "flagged");
  const target = frame.safe.at(0) ?? unflagged.at(0) ?? frame.guess?.tile;
  if (target) board.setCursor(target, board.grid.contains(document.activeElement));
  if (boardFrame.classList.contains("scrolls")) {
    for (const tile of [...frame.numbers.slice(0, 2), ...(target ? [target] : [])]) {
      board.cell(tile).scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }
  // After the move that may have led here has been spoken, or that would replace it.
  queueMicrotask(() => announce(spoken(frame, (tile) => board.placeName(tile))));
}

/** @param {number} wanted */
function turnTo(wanted) {
  if (!lesson) return;
  const { frames, onClose } = lesson;
  showLesson(frames, { at: Math.min(Math.max(wanted, 0), frames.length - 1), onClose });
}

/**
 * Opens a lesson, or replaces the frames of the one that is open.
 * @param {Frame[]} frames
 * @param {{at?: number, onClose?: (last: Frame) => void}} options
 */
export function showLesson(frames, { at = 0, onClose = () => {} } = {}) {
  const isNews = !isSame(shownFrame(), frames[at]);
  lesson = { frames, at, onClose };
  draw(frames, at);
  if (isNews) pointOut(frames[at]);
  placeCard();
}

/** Goes on to the next frame, and past the last one closes. */
export function advance() {
  if (lesson && lesson.at + 1 < lesson.frames.length) turnTo(lesson.at + 1);
  else closeLesson();
}

export function closeLesson() {
  if (!lesson) return;
  const { frames, at, onClose } = lesson;
  lesson = null;
  if (card.contains(document.activeElement)) byId("hint").focus();
  card.hidden = true;
  delete card.dataset.spot;
  byId("hint-label").textContent = "Hint";
  byId("hint").classList.remove("primary");
  markFrame(board, messageFrame("", ""));
  onClose(frames[at]);
}

on("seat", closeLesson);
addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !document.querySelector("dialog[open]")) closeLesson();
});
const resizes = new ResizeObserver(() => {
  delete card.dataset.spot;
  placeCard();
});
for (const element of [byId("game"), boardFrame]) resizes.observe(element);
