/** Old results in packs: no tab can tell, and nothing is lost. */
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { ResultLog } from "../../services/sapper/web/features/progress/log.js";
import { exportText } from "../../services/sapper/web/storage/transfer.js";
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
    device.entries[key] = device.entries[key].replace('"ms":1', '"ms":');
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
  const lines = [1, 2].map((n) => `\nid${n} {"won":true,"ms":${n},"at":${n},"mode":"expert"}`);
  device.entries["sapper/1/packs/id1-123"] = lines.join("");
  assert.deepEqual([...device.openTab().store.results.all().values()], [result(1), result(2)]);
});
