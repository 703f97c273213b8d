import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { exportText } from "../../services/sapper/web/storage/transfer.js";
import { Device } from "./devices.js";
import { importText } from "./support.js";

const win = (at) => ({ won: true, ms: 9000, at });
const SAVE = {
  id: "game",
  fragment: "5x5x1",
  mode: "5x5x1",
  date: null,
  practice: false,
  ticket: null,
  layout: { rows: [".*...", "*....", ".....", ".....", "....."], start: null },
  moves: [{ ms: 0, action: "dig", row: 4, col: 4 }],
};
let device, store, file;

function newDevice(room) {
  device = new Device({ room });
  store = device.openTab().store;
}

beforeEach(() => {
  newDevice();
  store.results.set("a", { ...win(1), mode: "expert" });
  store.dailies.set("2026-11-01", win(5));
  store.dailies.set("2026-11-02", win(5));
  store.saves.put(SAVE);
  store.settings.set("theme", "dark");
  file = exportText(store);
  newDevice();
});

test("an import brings results, saves and settings, and a second one brings nothing", () => {
  store.results.set("b", { ...win(2), mode: "expert" });
  assert.equal(importText(store, file).length, 5);
  assert.deepEqual(importText(store, file), []);
  assert.deepEqual([...store.results.all().keys()].sort(), ["a", "b"]);
  assert.deepEqual(store.saves.get("game"), SAVE);
  assert.equal(store.settings.get("theme"), "dark");
});

test("of two runs of a Daily, the first to end is kept", () => {
  store.dailies.set("2026-11-01", win(4));
  store.dailies.set("2026-11-02", win(6));
  importText(store, file);
  assert.deepEqual([...store.dailies.all().values()], [win(4), win(5)]);
});

test("of two saves of a game, the one that is further on is kept", () => {
  const flag = { ms: 9, action: "flag", row: 0, col: 1 };
  for (const [ours, kept] of [
    [{ ...SAVE, moves: [] }, SAVE],
    [{ ...SAVE, moves: [...SAVE.moves, flag] }],
  ]) {
    store.saves.put(ours);
    importText(store, file);
    assert.deepEqual(store.saves.get("game"), kept ?? ours);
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
    assert.throws(() => importText(store, spoil(file)), message);
    assert.deepEqual(device.entries, {});
  });
}

test("an import that does not fit is undone", () => {
  newDevice(3);
  store.dailies.set("2026-11-02", win(6));
  const before = exportText(store);
  assert.throws(() => importText(store, file), /full/);
  assert.equal(exportText(store), before);
});
