import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { dailies, results } from "../../services/sapper/web/storage/results.js";
import { saves } from "../../services/sapper/web/storage/saves.js";
import { changeSetting, setting } from "../../services/sapper/web/storage/settings.js";
import { exportText, importText } from "../../services/sapper/web/storage/transfer.js";
import { newDevice } from "./support.js";

const win = (at) => ({ won: true, ms: 9000, at });
const SAVE = {
  id: "game",
  fragment: "5x5x1",
  mode: "5x5x1",
  date: null,
  practice: false,
  ticket: null,
  layout: { rows: [".*...", ".....", ".....", ".....", "....."], start: null },
  moves: [{ ms: 0, action: "dig", row: 4, col: 4 }],
};
let file;

beforeEach(() => {
  newDevice();
  results.set("a", { ...win(1), mode: "expert" });
  dailies.set("2026-11-01", win(5));
  dailies.set("2026-11-02", win(5));
  saves.set("free", SAVE);
  changeSetting("theme", "dark");
  file = exportText();
  newDevice();
});

test("an import brings results, saves and settings, and a second one brings nothing", () => {
  results.set("b", { ...win(2), mode: "expert" });
  assert.equal(importText(file).length, 5);
  assert.deepEqual(importText(file), []);
  assert.deepEqual([...results.all().keys()].sort(), ["a", "b"]);
  assert.deepEqual(saves.get("free"), SAVE);
  assert.equal(setting("theme"), "dark");
});

test("of two runs of a Daily, the first to end is kept", () => {
  dailies.set("2026-11-01", win(4));
  dailies.set("2026-11-02", win(6));
  importText(file);
  assert.deepEqual([...dailies.all().values()], [win(4), win(5)]);
});

test("a save is replaced only by the same game, further on", () => {
  const flag = { ms: 9, action: "flag", row: 0, col: 1 };
  for (const [ours, kept] of [
    [{ ...SAVE, moves: [] }, SAVE],
    [{ ...SAVE, moves: [...SAVE.moves, flag] }],
    [{ ...SAVE, moves: [], id: "another" }],
  ]) {
    saves.set("free", ours);
    importText(file);
    assert.deepEqual(saves.get("free"), kept ?? ours);
  }
});

for (const [name, spoil, message] of [
  ["cut short", (text) => text.slice(0, -20), /damaged/],
  ["with a bad result", (text) => text.replace("9000", '"fast"'), /damaged/],
  ["with a bad date", (text) => text.replace("11-02", "11-31"), /damaged/],
  ["with a move off the board", (text) => text.replace('"row":4', '"row":5'), /damaged/],
  ["with an unknown theme", (text) => text.replace("dark", "plaid"), /damaged/],
  ["from a newer version", (text) => text.replace('"version":1', '"version":2'), /newer/],
  ["of another program", () => '{"version": 1, "games": []}', /not a Sapper/],
  ["that is empty", () => "", /not a Sapper/],
]) {
  test(`a file ${name} is refused, and changes nothing`, () => {
    assert.throws(() => importText(spoil(file)), message);
    assert.deepEqual(Object.keys(localStorage), []);
  });
}

test("an import that does not fit is undone", () => {
  newDevice(3);
  dailies.set("2026-11-02", win(6));
  const before = exportText();
  assert.throws(() => importText(file), /full/);
  assert.equal(exportText(), before);
});
