import assert from "node:assert/strict";
import { test } from "node:test";
import {
  guessFrame,
  proofFrames,
  resumeAt,
  withPointers,
} from "../../services/sapper/web/features/coach/hints/frames.js";
import { pieces, spoken } from "../../services/sapper/web/features/coach/hints/sentence.js";
import { percent } from "../../services/sapper/web/lib/words.js";
import { played } from "./support.js";

const LAYOUT = { rows: [".....", ".....", ".....", "**.*.", "....."], start: { row: 0, col: 0 } };
const at = (row, col) => ({ row, col });
const step = (rule, numbers, mined, safe, text) => ({ rule, numbers, mined, safe, text });
const STEPS = [
  step("single", [at(2, 0)], [at(3, 0), at(3, 1)], [], "This 2 touches just two covered tiles."),
  step("single", [at(2, 1)], [], [at(3, 2)], "This 2 already touches two mines."),
];
const withFlags = (...places) => played(LAYOUT, ["dig 0 0", ...places.map((it) => `flag ${it}`)]);
const hintFor = (game) => withPointers(game, proofFrames(game, STEPS));
const placeName = ({ row, col }) => `Row ${row + 1}, column ${col + 1}`;

test("a step first lights its numbers and gives nothing away, then shows its tiles", () => {
  const [look, show, lookOn, last] = hintFor(withFlags("3 2"));
  assert.deepEqual([look.numbers, look.mined, look.known], [[at(2, 0)], [], []]);
  assert.deepEqual(
    [show.title, show.text, show.mined],
    ["Step 1 of 2", STEPS[0].text, STEPS[0].mined],
  );
  assert.deepEqual(
    [lookOn.known, lookOn.safe, lookOn.wrong, lookOn.note],
    [STEPS[0].mined, [], [], ""],
  );
  assert.deepEqual([last.safe, last.wrong], [[at(3, 2)], [at(3, 2)]]);
  assert.match(last.note, /flag is wrong/);
});

test("a step is passed over only when all its mines are flagged", () => {
  assert.equal(hintFor(withFlags("3 0")).length, 4);
  const [look, show, ...rest] = hintFor(withFlags("3 0", "3 1"));
  assert.deepEqual([look.known, look.note], [STEPS[0].mined, "2 flags proved right."]);
  assert.deepEqual([show.safe, rest], [[at(3, 2)], []]);
});

test("the last step stays even if it is flagged, as when Why? proves a mine", () => {
  assert.equal(proofFrames(withFlags("3 0", "3 1"), STEPS.slice(0, 1)).length, 1);
});

test("a wrong flag is named once, and only where its tile is proved safe", () => {
  const game = withFlags("3 2", "3 4", "4 4");
  const [first, last] = proofFrames(game, STEPS, [at(3, 2), at(3, 4)]);
  assert.deepEqual([first.wrong, last.wrong], [[], [at(3, 2), at(3, 4)]]);
  assert.match(last.note, /^The 2 crossed-out flags/);
});

test("a hint holds its place as flags are set, and moves on when its step is done", () => {
  const shown = hintFor(withFlags())[1];
  assert.equal(resumeAt(hintFor(withFlags("3 0")), STEPS, shown), 1);
  const done = hintFor(withFlags("3 0", "3 1"));
  assert.equal(resumeAt(done, STEPS, shown), 0);
  assert.equal(resumeAt(hintFor(withFlags("3 0")), STEPS, done[1]), 3);
});

test("only a certainty reads as 0 or 100 percent", () => {
  assert.deepEqual([0, 1e-9, 0.125, 1 - 1e-9, 1].map(percent), [0, 1, 13, 99, 100]);
  const frame = guessFrame(withFlags(), { tile: at(4, 4), probability: 0.001 });
  assert.match(spoken(frame, placeName), / 1%\. Safest guess: row 5, column 5\.$/);
});

test("two numbers with one digit are told apart, for the eye and the ear", () => {
  const text = "A 1-2-1 pattern. This 1 shares with that 1, so that tile fills that 1.";
  const named = pieces(text).filter(({ names }) => names);
  assert.deepEqual(
    named.map(({ names }) => names),
    ["this", "that", "that"],
  );
  const [frame] = proofFrames(withFlags(), [
    step("pair", [at(2, 4), at(2, 3)], [], [at(3, 2)], text),
  ]);
  assert.equal(
    spoken(frame, placeName),
    "Proof. A 1-2-1 pattern. This 1 (row 3, column 5) shares with that 1 (row 3, column 4), " +
      "so that tile fills that 1. Safe: row 4, column 3.",
  );
});

test("numbers that a sentence does not name are listed, and a long list is cut short", () => {
  const many = Array.from({ length: 10 }, (_, n) => at(3 + (n % 2), n >> 1));
  const [frame] = proofFrames(withFlags(), [
    step("count", [at(2, 0)], [], many, "The count decides."),
  ]);
  assert.match(spoken(frame, placeName), /Numbers: row 3, column 1\. Safe: .*; and 2 more\.$/);
});
