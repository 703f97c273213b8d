import assert from "node:assert/strict";
import { test } from "node:test";
import { layClassic, sizeOf } from "../../services/sapper/web/rules/layout.js";
import { modeName, mostMines, parseMode } from "../../services/sapper/web/rules/mode.js";
import { seeded } from "./support.js";

test("100,000 Classic boards have their mine count and a clear block at the first dig", () => {
  const below = seeded(1);
  for (let n = 0; n < 100_000; n++) {
    const sides = { width: 5 + below(26), height: 5 + below(20) };
    const size = { ...sides, mines: n % 2 ? mostMines(sides) : 1 + below(mostMines(sides)) };
    const { row, col } = { row: below(size.height), col: below(size.width) };
    const layout = layClassic(size, { row, col });
    assert.equal(sizeOf(layout).mines, size.mines);
    for (const line of layout.rows.slice(Math.max(row - 1, 0), row + 2)) {
      assert.ok(!line.slice(Math.max(col - 1, 0), col + 2).includes("*"));
    }
  }
});

test("every Classic layout is as likely as another", () => {
  const below = seeded(2);
  const counts = new Map();
  const [layouts, each] = [(16 * 15) / 2, 200];
  for (let n = 0; n < layouts * each; n++) {
    const key = layClassic(
      { width: 5, height: 5, mines: 2 },
      { row: 2, col: 2 },
      below,
    ).rows.join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  assert.equal(counts.size, layouts);
  const chiSquared = [...counts.values()].reduce((sum, n) => sum + (n - each) ** 2 / each, 0);
  assert.ok(chiSquared < 172, `${chiSquared} is past the 99.9th percentile for 119 degrees`);
});

test("a mode's name reads back, and a standard size spelled out is that size", () => {
  for (const name of ["beginner", "expert-hard", "30x24x251-ng", "5x5x8", "5x5x1"]) {
    assert.equal(modeName(parseMode(name)), name);
  }
  assert.equal(modeName(parseMode("30X16x99-NG")), "expert-ng");
});

for (const [name, cause] of [
  ["4x9x3", /5 to 30 tiles wide/],
  ["31x9x3", /5 to 30 tiles wide/],
  ["9x25x3", /5 to 24 high/],
  ["5x5x9", /1 to 8 mines/],
  ["9x9x0", /1 to 28 mines/],
  ["30x24x252", /1 to 251 mines/],
  ["20x12x50-hard", /Hard boards come in/],
  ["constructor", /names no board/],
]) {
  test(`${name} is refused with its cause`, () => assert.throws(() => parseMode(name), cause));
}
