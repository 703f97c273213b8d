/** Figures, verdicts, stars and the games behind the bests: across tabs, devices and releases. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { ResultLog } from "../../services/sapper/web/features/progress/log.js";
import { fillInFigures, recordVerdict } from "../../services/sapper/web/storage/details.js";
import { booksOf } from "../../services/sapper/web/storage/draft.js";
import * as kept from "../../services/sapper/web/storage/kept.js";
import { exportText } from "../../services/sapper/web/storage/transfer.js";
import { Device } from "./devices.js";
import { importText } from "./support.js";

const WIN = ["dig 3 2", "dig 3 4", ...[0, 1, 2, 3, 4].map((col) => `dig 4 ${col}`)];
const LOSS = ["dig 3 0"];

/** A tab that keeps its bests after each game, as the page does. */
async function newTab(device = new Device()) {
  const tab = await device.visit("beginner-ng");
  const { store } = tab;
  store.section(kept.STARS);
  const log = new ResultLog(store);
  const copies = store.section(kept.KEPT);
  const tidy = () => kept.keepBests(booksOf(store), log.all());
  async function play(ms, script = WIN, fragment = "beginner-ng") {
    await tab.launcher.open(fragment);
    await device.settle();
    tab.table.press("dig", { row: 0, col: 0 });
    device.wait(ms);
    for (const [action, row, col] of script.map((line) => line.split(" "))) {
      tab.table.press(action, { row: Number(row), col: Number(col) });
    }
    tidy();
    return tab.table.session.id;
  }
  function star(id, on = true) {
    const game = kept.findGame(store, id);
    kept.setStar(store, kept.keptId(id, game.ms), game, on, device.now);
    tidy();
  }
  const keptTimes = () => [...copies.all().values()].map(({ ms }) => ms).sort((a, b) => a - b);
  return { ...tab, device, log, play, star, keptTimes };
}

const carry = (from, to) => importText(to.store, exportText(from.store));

/** Takes away all that 1.0.0 would not have stored. */
function asRelease1({ store, device }) {
  for (const [id, { won, ms, at, mode }] of store.results.all()) {
    store.results.set(id, { won, ms, at, mode });
  }
  for (const key of Object.keys(device.entries))
    if (/\/kept\//.test(key)) delete device.entries[key];
}

test("bests and starred games outlast the last fifty, until beaten or unstarred", async () => {
  const tab = await newTab();
  const [beaten, best, starred] = [
    await tab.play(9000),
    await tab.play(5000),
    await tab.play(70, LOSS),
  ];
  tab.star(starred);
  for (let n = 0; n < 50; n++) await tab.play(10, LOSS);
  const times = [beaten, best, starred].map((id) => kept.findGame(tab.store, id)?.ms);
  assert.equal(tab.store.games.get(best), undefined);
  // The first win still holds the efficiency, which the second only equalled.
  assert.deepEqual(times, [9000, 5000, 70]);
  await tab.play(4000);
  tab.star(starred, false);
  assert.deepEqual(tab.keptTimes(), [4000, 9000]);
});

test("results of 1.0.0 get their figures back from their games, and the rest stay as they are", async () => {
  const tab = await newTab();
  const gone = await tab.play(3000);
  const byChord = await tab.play(20, ["flag 3 2", "flag 3 0", "chord 2 1"]);
  const byDig = await tab.play(20, LOSS);
  const [before, books] = [tab.store.results.all(), booksOf(tab.store)];
  asRelease1(tab);
  tab.store.games.delete(gone);
  assert.deepEqual(
    [gone, byChord, byDig, byDig].map((id) => fillInFigures(books, id)),
    [false, true, true, false],
  );
  const after = tab.store.results.all();
  assert.deepEqual(Object.keys(after.get(gone)), ["won", "ms", "at", "mode"]);
  assert.deepEqual(after.get(byChord), { ...before.get(byChord), verdict: "wrong_flag" });
  assert.deepEqual(after.get(byDig), before.get(byDig));
});

test("an export of 1.0.0 gives up its figures and its best game, though newer ones push it out", async () => {
  const [old, fresh] = [await newTab(), await newTab()];
  const best = await old.play(3000);
  const whole = old.store.results.get(best);
  asRelease1(old);
  fresh.device.wait(60_000);
  for (let n = 0; n < 50; n++) await fresh.play(10, LOSS);
  carry(old, fresh);
  assert.deepEqual(
    [fresh.store.games.get(best), fresh.store.results.get(best)],
    [undefined, whole],
  );
  assert.equal(kept.findGame(fresh.store, best).ms, 3000);
  assert.deepEqual(carry(old, fresh), []);
});

test("verdicts and stars reach the other device, and an older file undoes neither", async () => {
  const [home, away] = [await newTab(), await newTab()];
  const [lost, won] = [await home.play(70, LOSS), await home.play(5000)];
  home.star(lost);
  const older = exportText(home.store);
  importText(away.store, older);
  assert.deepEqual(away.keptTimes(), [70, 5000]);

  for (const id of [lost, won, "practice"]) recordVerdict(home.store, id, "certain_mine");
  away.device.now -= 3_600_000;
  away.star(lost, false);
  carry(home, away);
  carry(away, home);
  for (const tab of [home, away]) {
    assert.deepEqual(importText(tab.store, older), []);
    assert.deepEqual(
      [lost, won].map((id) => tab.log.all().get(id).verdict),
      ["certain_mine", null],
    );
    assert.deepEqual([tab.keptTimes(), tab.log.all().size], [[5000], 2]);
  }
});

test("a starred Daily run keeps its star when another device's run takes the date", async () => {
  const [early, late] = [await newTab(), await newTab()];
  await early.play(1000, WIN, "daily");
  late.star(await late.play(2000, WIN, "daily"));
  carry(early, late);
  const stars = [...late.store.games.all()].map(([id, { ms }]) => [
    ms,
    kept.isStarred(late.store, kept.keptId(id, ms)),
  ]);
  assert.deepEqual(stars.sort(), [
    [1000, false],
    [2000, true],
  ]);
  assert.deepEqual(late.keptTimes(), [1000, 2000]);
});

test("two tabs keep one log, and neither drops the other's best before it hears of it", async () => {
  const other = await newTab();
  await other.play(9000);
  const one = await newTab(other.device);
  const id = await one.play(5000);
  kept.keepBests(booksOf(other.store), other.log.all());
  assert.deepEqual(other.keptTimes(), [5000, 9000]);
  await one.device.settle();
  assert.equal(other.log.all().get(id).speed, 1.6);
  one.store.results.delete(id);
  await one.device.settle();
  assert.equal(other.log.all().size, 1);
});

test("with a long history, no game walks through the results", async (t) => {
  const device = new Device();
  const lost = JSON.stringify({ won: false, ms: 1, at: 1, mode: "expert" });
  for (let n = 0; n < 1000; n++) device.entries[`sapper/1/results/${n}`] = lost;
  const walks = t.mock.method(Object, "getOwnPropertyNames");
  const walksFor = async (run) => {
    walks.mock.resetCalls();
    await run();
    return walks.mock.calls.filter(({ arguments: [of] }) => of.getItem).length;
  };
  const tab = await newTab(device);
  const waiting = () => tab.store.saves.waiting().length;
  await tab.play(10);
  assert.equal(await walksFor(() => tab.play(10, [])), 0);

  // A change that leaves as many keys as before, and one by a tab of 1.0.0.
  const [save] = tab.store.saves.waiting();
  tab.store.saves.put({ ...save, id: "second" });
  tab.store.results.delete("0");
  assert.equal(waiting(), 2);
  device.entries["sapper/1/saves/2026-11-03"] = JSON.stringify({
    ...save,
    id: "2026-11-03",
    date: "2026-11-03",
  });
  assert.equal(await walksFor(() => assert.equal(waiting(), 3)), 1);
});
