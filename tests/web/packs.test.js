/** Old results in packs: no tab can tell, and nothing is lost. */
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { ResultLog } from "../../services/sapper/web/features/progress/log.js";
import { expand, shorten } from "../../services/sapper/web/storage/short-results.js";
import { exportText, planImport } from "../../services/sapper/web/storage/transfer.js";
import { Device } from "./devices.js";

const result = (ms) => ({ won: true, ms, at: ms, mode: "expert" });
const timesIn = (log) => new Map([...log.all()].map(([id, { time }]) => [id, time]));
const keysIn = ({ entries }, folder) => Object.keys(entries).filter((key) => key.includes(folder));

function deviceWith(count, options) {
  const device = new Device(options);
  for (let n = 0; n < count; n++) {
    device.entries[`sapper/1/results/id${n}`] = JSON.stringify(result(n));
  }
  return device;
}

test("packed results leave their keys, and are read and exported as before", () => {
  const device = deviceWith(30);
  const { store } = device.openTab();
  const exported = () => JSON.parse(exportText(device.openTab().store)).sections.results;
  const before = exported();
  assert.ok(store.results.pack(store.results.packable().slice(0, 20)));
  assert.deepEqual([keysIn(device, "/results/").length, keysIn(device, "/packs/").length], [10, 1]);
  assert.deepEqual(exported(), before);
  assert.deepEqual(device.openTab().store.results.get("id1"), result(1));
  assert.equal(device.openTab().store.results.get("id"), undefined);
});

test("a tab finds what another has just packed, before it hears of that", () => {
  const device = deviceWith(30);
  const [one, other] = [device.openTab(), device.openTab()].map(({ store }) => store.results);
  const before = other.all();
  one.pack(one.packable().slice(0, 20));
  assert.deepEqual(other.get("id3"), result(3));
  assert.deepEqual(other.all(), before);
  assert.ok(other.pack([...before.keys()].slice(0, 20)));
  assert.equal(keysIn(device, "/packs/").length, 1);
});

test("a new game reads no pack, yet finds its result once another tab has packed it", async () => {
  const device = deviceWith(30);
  const before = device.openTab();
  before.store.results.pack(before.store.results.packable());
  before.close();
  const [key] = keysIn(device, "/packs/");
  const text = device.entries[key];
  let reads = 0;
  Object.defineProperty(device.entries, key, { get: () => ++reads && text });
  const { table, store } = await device.visit("beginner-ng");
  for (const row of [0, 3]) table.press("dig", { row, col: 0 });
  assert.equal(reads, 0);
  assert.ok(device.openTab().store.results.pack([table.session.id]));
  await device.settle();
  assert.equal(store.results.get(table.session.id).won, false);
});

test("without room for a pack, every result keeps its key", () => {
  const device = deviceWith(30, { room: 30 });
  const { results } = device.openTab().store;
  assert.equal(results.pack(results.packable()), false);
  assert.deepEqual([keysIn(device, "/results/").length, results.all().size], [30, 30]);
});

for (const [reader, all] of [
  ["the section", (store) => store.results.all()],
  ["Progress", (store) => new ResultLog(store).all()],
]) {
  test(`a damaged line costs ${reader} only its own result`, async () => {
    const device = deviceWith(3);
    const { results } = device.openTab().store;
    results.pack(results.packable());
    const [key] = keysIn(device, "/packs/");
    device.entries[key] = device.entries[key].replace("id1 2,1,1,1", "id1 2,1,");
    assert.deepEqual([...all(device.openTab().store).keys()], ["id0", "id2"]);
    await device.settle();
    assert.doesNotMatch(device.entries[key], /id1/);
  });
}

test("two tabs that set, delete and pack in any order agree with a plain map", async () => {
  const step = fc.record({
    tab: fc.nat(1),
    does: fc.constantFrom("set", "set", "delete", "pack", "list"),
    n: fc.nat(7),
    isHeard: fc.boolean(),
  });
  const agrees = async (steps) => {
    const device = deviceWith(5);
    const tabs = [device.openTab(), device.openTab()].map(({ store }) => store.results);
    const model = tabs[0].all();
    for (const [at, { tab, does, n, isHeard }] of steps.entries()) {
      const [results, id] = [tabs[tab], `id${n}`];
      if (does === "set") for (const it of [results, model]) it.set(id, result(100 + at));
      if (does === "delete") for (const it of [results, model]) it.delete(id);
      if (does === "pack") results.pack(results.packable().slice(0, n));
      if (does === "list") results.all();
      // Packs this small can leave the number of keys as it was, and then only the event tells.
      await (isHeard || does === "pack" ? device.settle() : Promise.resolve());
      assert.deepEqual(device.openTab().store.results.all(), model);
      const times = new Map([...model].map(([each, { ms }]) => [each, ms]));
      assert.deepEqual(timesIn(new ResultLog(device.openTab().store)), times);
      for (const each of isHeard ? tabs : []) {
        assert.deepEqual(each.get(id), model.get(id));
        assert.deepEqual(each.all(), model);
      }
    }
  };
  const history = fc.array(step, { minLength: 10, maxLength: 25 });
  await fc.assert(fc.asyncProperty(history, agrees), { seed: 1, numRuns: 400 });
});

test("a pack as 1.1.0 writes it is read", () => {
  const device = new Device();
  const odd = { ...result(3), later: "field" };
  const figures = { bbbv: 170, done: 36, clicks: [20, 9, 0], flags: true };
  const lost = { won: false, ms: 71, at: 1296, ...figures, mode: "expert-ng" };
  const lines = ["a 2,1,1,1", "b 6,i,1z,100,4q,10,k,9,0", `c ${JSON.stringify(odd)}`];
  device.entries["sapper/1/packs/a-123"] = lines.map((line) => `\n${line}`).join("");
  const all = [...device.openTab().store.results.all().values()];
  assert.deepEqual(all, [result(1), { ...lost, verdict: "wrong_flag" }, odd]);
});

test("every result that the game makes is written short, and any other is kept whole", () => {
  const count = fc.maxSafeNat();
  const parts = fc.tuple(
    fc.record({ won: fc.boolean(), ms: count, at: count }),
    fc.option(
      fc.record({
        bbbv: count,
        done: count,
        clicks: fc.tuple(count, count, count),
        flags: fc.boolean(),
      }),
    ),
    fc.record({ mode: fc.constantFrom("beginner", "intermediate-hard", "expert-ng", "custom-ng") }),
    fc.option(fc.record({ verdict: fc.constantFrom("certain_mine", "wrong_flag") })),
  );
  const field = fc.constantFrom("bbbv", "done", "clicks", "flags", "mode", "verdict", "later");
  const comesBack = (each, name, value) => {
    const made = Object.assign({}, ...each);
    assert.doesNotMatch(shorten(made), /[{"]/);
    for (const it of [made, { ...made, [name]: value }]) {
      assert.equal(JSON.stringify(expand(shorten(it))), JSON.stringify(it));
    }
  };
  fc.assert(fc.property(parts, field, fc.jsonValue(), comesBack), { seed: 1, numRuns: 2000 });
});

function longExport() {
  const device = deviceWith(1200);
  device.entries["sapper/1/results/odd id"] = JSON.stringify(result(5));
  return exportText(device.openTab().store);
}

test("a long history is imported into packs, where its own keys would not fit", async () => {
  const device = new Device({ room: 10 });
  const [one, other] = [device.openTab().store, device.openTab().store];
  const log = new ResultLog(other);
  assert.equal(log.all().size, 0);
  planImport(one, longExport()).apply();
  await device.settle();
  assert.deepEqual(JSON.parse(exportText(other)), JSON.parse(longExport()));
  assert.equal(log.all().size, 1201);
  assert.deepEqual(planImport(one, longExport()).changes, []);
});

for (const [what, room] of [
  ["a pack", 2],
  ["what follows the packs", 3],
]) {
  test(`an import with no room for ${what} changes nothing`, () => {
    const device = new Device({ room });
    const { store } = device.openTab();
    assert.throws(planImport(store, longExport()).apply, /storage is full/);
    assert.deepEqual([device.entries, store.results.all().size], [{}, 0]);
  });
}
