import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { beatsOf, figuresOf } from "../../services/sapper/web/rules/figures.js";
import { minesLeft, penaltyMs, positionOf, replay } from "../../services/sapper/web/rules/game.js";
import { toRows } from "../../services/sapper/web/rules/grid.js";
import { looksOf } from "../../services/sapper/web/rules/looks.js";
import { played } from "./support.js";

const FIELD = { rows: [".....", ".....", ".....", "**.**", "....."], start: null };
const SHORT = {
  covered: "?",
  flagged: "F",
  start: "O",
  mine: "*",
  hit: "!",
  wrong: "X",
  defused: "D",
};

function seen(game) {
  const looks = looksOf(game);
  return toRows(game, (index) => SHORT[looks[index]] ?? looks[index]).join(" ");
}

for (const { name, rows, start, strikes, moves, view, result } of JSON.parse(
  readFileSync(new URL("../fixtures/games.json", import.meta.url)),
)) {
  test(`as on the server: ${name}`, () => {
    const game = replay({ rows, start }, moves, strikes);
    const shown = positionOf(game).rows.join("");
    assert.deepEqual(
      toRows(game, (i) => (game.tiles[i] === "flagged" ? "F" : shown[i])),
      view,
    );
    const { done, bbbv } = figuresOf(game);
    const ms = figuresOf(game).ms - penaltyMs(game);
    const outcome = ["won", "lost"].includes(game.status) ? game.status : "unfinished";
    const clicks = game.moves.length;
    assert.deepEqual({ outcome, ms, clicks, strikes: game.strikes, bbbv_done: done, bbbv }, result);
  });
}

test("zeros spread until numbers bound them", () => {
  assert.equal(seen(played(FIELD, ["dig 0 0"])), "00000 00000 22222 ????? ?????");
});

test("a flag blocks a dig and a spread, and the skipped tile opens later", () => {
  const flagged = ["dig 2 2", "flag 0 2", "dig 0 2", "dig 0 0"];
  assert.equal(seen(played(FIELD, flagged)), "00F00 00000 22222 ????? ?????");
  const rest = ["flag 0 2", "dig 0 2", "dig 3 2", ...[0, 1, 2, 3, 4].map((col) => `dig 4 ${col}`)];
  assert.equal(played(FIELD, [...flagged, ...rest]).status, "won");
});

test("no flag goes down before the first dig, and the counter can go negative", () => {
  assert.equal(minesLeft(played(FIELD, ["flag 3 0"])), 4);
  const flags = [0, 1, 2, 3, 4].map((col) => `flag 4 ${col}`);
  assert.equal(minesLeft(played(FIELD, ["dig 0 0", ...flags])), -1);
  assert.equal(minesLeft(played(FIELD, ["dig 0 0", "dig 3 0"], 3)), 3);
});

test("a loss shows every mine, the one hit and the wrong flags, and ends the game", () => {
  const game = played(FIELD, ["dig 0 0", "flag 3 0", "flag 4 0", "dig 3 3", "dig 3 2"]);
  assert.equal(game.status, "lost");
  assert.equal(seen(game), "00000 00000 22222 F*?!* X????");
});

test("a chord needs exactly its number of flags, and trusts them", () => {
  const chord = (...flags) => seen(played(FIELD, ["dig 0 0", ...flags, "chord 2 1"])).slice(18, 23);
  assert.equal(chord("flag 3 0"), "F????");
  assert.equal(chord("flag 3 0", "flag 3 1", "flag 3 2"), "FFF??");
  assert.equal(chord("flag 3 0", "flag 3 1"), "FF2??");
  assert.equal(chord("flag 3 0", "flag 3 2"), "F!X**");
});

test("a board with a start ignores all else until it is dug", () => {
  const ringed = { ...FIELD, start: { row: 1, col: 2 } };
  const early = played(ringed, ["dig 3 0", "dig 0 0", "flag 1 2", "chord 1 2"]);
  assert.equal(seen(early), "????? ??O?? ????? ????? ?????");
  assert.deepEqual(early.moves, []);
  assert.equal(played(ringed, ["dig 1 2"]).status, "playing");
});

test("two strikes cost 15 s each and defuse, and the third loses", () => {
  const twice = ["dig 0 0", "dig 3 0", "dig 3 1", "flag 3 1", "dig 3 1", "chord 2 1"];
  assert.equal(seen(played(FIELD, twice, 3)), "00000 00000 22222 DD2?? ?????");
  const lost = played(FIELD, [...twice, "dig 3 3"], 3);
  assert.equal(lost.status, "lost");
  assert.equal(figuresOf(lost).ms, 6000 + 30_000);
});

test("a chord that hits two mines is one strike", () => {
  const game = played(FIELD, ["dig 0 0", "dig 3 2", "flag 4 1", "flag 4 2", "chord 3 2"], 3);
  assert.equal(game.strikes, 1);
  assert.equal(seen(game).slice(18), "?D2D? ?FF2?");
});

test("figures leave penalties out of 3BV/s, and count every press as a click", () => {
  const digs = [0, 1, 2, 3, 4].map((col) => `dig 4 ${col}`);
  const game = played(FIELD, ["dig 0 0", "dig 0 0", "chord 2 2", "dig 3 0", "dig 3 2", ...digs], 3);
  assert.deepEqual(figuresOf(game), {
    ms: 24_000,
    bbbv: 7,
    done: 7,
    percentCleared: 100,
    perSecond: 7 / 9,
    efficiency: 70,
    clicks: [9, 0, 1],
    flagless: true,
  });
});

test("a lost game's figures use the 3BV done, and a flag taken back still counts", () => {
  const figures = figuresOf(
    played(FIELD, ["dig 0 0", "flag 3 0", "flag 3 0", "dig 3 2", "dig 3 0"]),
  );
  assert.deepEqual(figures, {
    ms: 4000,
    bbbv: 7,
    done: 2,
    percentCleared: 29,
    perSecond: 0.5,
    efficiency: 40,
    clicks: [3, 2, 0],
    flagless: false,
  });
});

test("the dial's beats are the same for a mirrored game, so they hold no position", () => {
  const game = played(FIELD, ["dig 0 0", "flag 3 0", "dig 3 1", "chord 2 1", "dig 0 1"], 3);
  const mirrored = played(FIELD, ["dig 0 4", "flag 3 4", "dig 3 3", "chord 2 3", "dig 0 3"], 3);
  assert.deepEqual(beatsOf(game), beatsOf(mirrored));
  assert.deepEqual(beatsOf(game), [
    { ms: 0, kind: "dig", opened: 15 },
    { ms: 1000, kind: "flag", opened: 0 },
    { ms: 2000, kind: "strike", opened: 0 },
    { ms: 3000, kind: "chord", opened: 1 },
    { ms: 4000, kind: "idle", opened: 0 },
  ]);
});
