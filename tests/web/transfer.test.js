/** Export and import, between devices. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { summarise } from "../../services/sapper/web/features/records/import-summary.js";
import { Tallies } from "../../services/sapper/web/features/trainer/tallies.js";
import * as transfer from "../../services/sapper/web/storage/transfer.js";
import { LOSS, newPlayer, UNFINISHED, WIN } from "./players.js";
import { exportText, importText } from "./support.js";

const carry = async (from, to) => importText(to.store, await exportText(from.store));
const preview = async (store, text) =>
  summarise(await transfer.planImport(store, transfer.readExport(store, text)));

/** A win, a Daily, an unfinished game and a setting. */
async function sampleFile() {
  const home = await newPlayer();
  await home.play(9000);
  await home.play(5000, WIN, "daily");
  await home.play(3000, UNFINISHED);
  home.store.settings.set("theme", "dark");
  return exportText(home.store);
}

test("an import brings games, saves and settings, and a second one brings nothing", async () => {
  const [file, away] = [await sampleFile(), await newPlayer()];
  await away.play(70, LOSS);
  const { adds } = await preview(away.store, file);
  assert.deepEqual(adds, ["2 finished games", "1 unfinished game", "1 setting"]);
  assert.deepEqual(await away.times(), [70]);
  await importText(away.store, file);
  assert.deepEqual(await importText(away.store, file), []);
  assert.deepEqual(await away.times(), [70, 5000, 9000]);
  assert.deepEqual(
    away.store.saves.waiting().map(({ clock }) => clock),
    [3000],
  );
  assert.equal(away.store.settings.get("theme"), "dark");
});

test("a file with nothing new but the trainer's progress says so, and is taken", async () => {
  const [home, away] = [await newPlayer(), await newPlayer()];
  const [ours, theirs] = [new Tallies(home), new Tallies(away)];
  ours.addPuzzle({ pattern: "1-1", isRight: true, ms: 900 });
  const { adds } = await preview(away.store, await exportText(home.store));
  assert.deepEqual(adds, ["1 entry of the trainer’s progress"]);
  await carry(home, away);
  assert.equal(theirs.section.all().size, 1);
});

for (const fragment of ["beginner-ng", "daily"]) {
  test(`an old backup does not bring back a game at #${fragment} that has since been won`, async () => {
    const home = await newPlayer();
    const id = await home.play(3000, UNFINISHED, fragment);
    const backup = await exportText(home.store);
    home.press(WIN);
    assert.deepEqual(await importText(home.store, backup), []);

    // The same where an earlier release has kept the result and dropped the moves.
    const { layout, moves, ...result } = await home.store.games.get(id);
    const away = await newPlayer();
    await away.store.games.merge([result]);
    assert.deepEqual(await importText(away.store, backup), []);
    assert.deepEqual(away.store.saves.waiting(), []);
  });
}

test("another device's start on today's Daily stays out of sight until this one's run ends", async () => {
  const [home, away] = [await newPlayer(), await newPlayer()];
  await home.play(1000, ["dig 3 0"], "daily");
  const run = await away.play(2000, UNFINISHED, "daily");
  await carry(home, away);
  const copy = away.store.saves.section.ids().find((id) => id !== run);
  assert.deepEqual(
    away.store.saves.waiting().map(({ id }) => id),
    [run],
  );
  await assert.rejects(away.launcher.open(`game/${copy}`), RangeError);
  away.press(WIN);
  await away.launcher.open(`game/${copy}`);
  assert.deepEqual([away.table.session.practice, away.table.session.game.strikes], [true, 1]);
});

test("of two runs of a Daily the first to end counts, and the other keeps its star", async () => {
  const [early, late] = [await newPlayer(), await newPlayer()];
  await early.play(1000, WIN, "daily");
  await late.star(await late.play(2000, WIN, "daily"));
  await carry(early, late);
  await carry(late, early);
  for (const { store } of [early, late]) {
    const games = (await store.games.all()).map(({ ms, practice, star }) => [
      ms,
      practice,
      star?.on,
    ]);
    assert.deepEqual(games.sort(), [
      [1000, false, undefined],
      [2000, true, true],
    ]);
  }
});

test("verdicts, stars and unknown fields reach the other device, and an older file undoes none", async () => {
  const [home, away] = [await newPlayer(), await newPlayer()];
  const id = await home.play(70, LOSS);
  await home.star(id);
  const older = await exportText(home.store);
  await importText(away.store, older);
  await home.store.games.amend(id, () => ({ verdict: "certain_mine", later: { field: 1 } }));
  away.device.wait(1000);
  await away.star(id, false);
  await carry(home, away);
  await carry(away, home);
  for (const { store } of [home, away]) {
    assert.deepEqual(await importText(store, older), []);
    const { verdict, later, star } = await store.games.get(id);
    assert.deepEqual([verdict, later, star.on], ["certain_mine", { field: 1 }, false]);
  }
});

test("a file of chosen games holds those and nothing else", async () => {
  const [home, away] = [await newPlayer(), await newPlayer()];
  const [chosen] = [await home.play(5000), await home.play(6000)];
  home.store.settings.set("theme", "dark");
  const file = await transfer.exportGames(home.store, new Set([chosen]));
  assert.equal((await importText(away.store, await file.text())).length, 1);
  assert.deepEqual(await away.times(), [5000]);
});

for (const [name, spoil, message] of [
  ["cut short", (text) => text.slice(0, -20), /cut short/],
  ["with a bad time", (text) => text.replace('"ms":9000', '"ms":"fast"'), /damaged: game \d /],
  ["with a bad date", (text) => text.replaceAll("11-03", "11-31"), /damaged: game \d /],
  ["with a move off the board", (text) => text.replace("D32 ", "D52 "), /damaged: game 1 /],
  ["with an unknown board", (text) => text.replace('"beginner-ng"', '"x"'), /damaged: game \d /],
  ["with an unknown theme", (text) => text.replace("dark", "plaid"), /“settings\/theme”/],
  ["without its games", (text) => text.replace('"games"', '"others"'), /“games” is missing/],
  ["from a newer version", (text) => text.replace('"version":2', '"version":3'), /newer/],
  ["of another program", () => '{"version": 1, "games": []}', /not a Sapper/],
  ["that is empty", () => "", /not a Sapper/],
]) {
  test(`a file ${name} is refused, and changes nothing`, async () => {
    const { store } = await newPlayer();
    const before = await exportText(store);
    await assert.rejects(importText(store, spoil(await sampleFile())), message);
    assert.equal(await exportText(store), before);
  });
}

test("an import that the database has no room for changes nothing", async () => {
  const { store, device } = await newPlayer();
  const before = await exportText(store);
  device.isDatabaseFull = true;
  await assert.rejects(importText(store, await sampleFile()), /full/);
  assert.equal(await exportText(store), before);
});
