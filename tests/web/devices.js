/** Devices, their tabs and a server, all in this process, with time that moves only when told. */
import { setImmediate } from "node:timers/promises";
import { createContext } from "../../services/sapper/web/play/context.js";
import { Launcher } from "../../services/sapper/web/play/launcher.js";
import { watchMidnight } from "../../services/sapper/web/play/midnight.js";
import { Table } from "../../services/sapper/web/play/table.js";
import { encode } from "../../services/sapper/web/rules/code.js";
import { seeded } from "./support.js";

/** The start opens the top three rows; (3, 2), (3, 4) and the last row are left to dig. */
export const LAYOUT = {
  rows: [".....", ".....", ".....", "**.*.", "....."],
  start: { row: 0, col: 0 },
};

/** A server that has one board for every purpose. */
export const oneBoard = async () =>
  Response.json({ ...LAYOUT, code: encode(LAYOUT), grade: "pair" });

/** Like the real `localStorage`, this lists its entries as its own keys. */
function storageOver(entries, room, changed) {
  const methods = {
    get length() {
      return Object.keys(entries).length;
    },
    getItem: (key) => entries[key] ?? null,
    removeItem(key) {
      if (!(key in entries)) return;
      delete entries[key];
      changed(key);
    },
    setItem(key, text) {
      const isFull = !(key in entries) && Object.keys(entries).length >= room;
      if (isFull) throw new DOMException("", "QuotaExceededError");
      if (entries[key] === text) return;
      entries[key] = text;
      changed(key);
    },
  };
  return new Proxy(entries, { get: (_, name) => methods[name] });
}

let devices = 0;

export class Device {
  /** What `localStorage` holds. */
  entries = {};
  /** The clock that the player can set. The device's time zone is UTC. */
  now = Date.parse("2026-11-03T12:00Z");
  online = true;
  #monotonic = 0;
  #timers = new Set();
  #tabs = new Set();

  /** `server` stands in for `fetch`, and `room` is the most entries that storage takes. */
  constructor({ server = oneBoard, room = Infinity, seed = ++devices } = {}) {
    Object.assign(this, { server, room, random: seeded(seed) });
  }

  /** A tab as main.js makes it, less the page. Other tabs' changes reach it in `settle`. */
  openTab() {
    const tab = { questions: [], agrees: true, errors: [], offers: [], unheard: [] };
    const closing = new AbortController();
    const context = createContext(this.#platform(tab, closing.signal));
    Object.assign(tab, context, { table: new Table(context, closing.signal) });
    tab.launcher = new Launcher(context, tab.table, async (session) => {
      tab.questions.push(session.id);
      return tab.agrees;
    });
    tab.launcher.on("error", (error) => tab.errors.push(error));
    watchMidnight(
      tab,
      () => {},
      (resume) => tab.offers.push(resume),
    );
    tab.close = () => {
      closing.abort();
      this.#tabs.delete(tab);
    };
    this.#tabs.add(tab);
    return tab;
  }

  #platform(tab, closed) {
    const storage = storageOver(this.entries, this.room, (key) => {
      for (const other of this.#tabs) if (other !== tab) other.unheard.push(key);
    });
    const fetch = async (url, options) => {
      if (!this.online) throw new TypeError("Failed to fetch");
      const response = await this.server(url, options);
      return closed.aborted ? new Promise(() => {}) : response;
    };
    const after = (ms, run) => {
      const timer = { at: this.#monotonic + ms, run: () => closed.aborted || run() };
      this.#timers.add(timer);
      return () => this.#timers.delete(timer);
    };
    return {
      storage: () => storage,
      onStorage: (hear) => Object.assign(tab, { hear }),
      fetch,
      isOnline: () => this.online,
      random: this.random,
      time: {
        now: () => this.now,
        monotonic: () => this.#monotonic,
        today: () => new Date(this.now).toISOString().slice(0, 10),
        after,
      },
    };
  }

  /** Lets time pass, and runs the timers that fall due. */
  wait(ms) {
    const end = this.#monotonic + ms;
    for (;;) {
      const [next] = [...this.#timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      const until = next?.at ?? end;
      this.now += until - this.#monotonic;
      this.#monotonic = until;
      if (!next) return;
      this.#timers.delete(next);
      next.run();
    }
  }

  /** Lets the server's answers arrive, and each tab hear what the others have stored. */
  async settle() {
    await setImmediate();
    while ([...this.#tabs].some(({ unheard }) => unheard.length > 0)) {
      for (const tab of this.#tabs) for (const key of tab.unheard.splice(0)) tab.hear(key);
    }
  }

  /** Opens a tab at an address, or where the player left off, and waits for its board. */
  async visit(fragment) {
    const tab = this.openTab();
    await tab.launcher.open(fragment ?? tab.launcher.firstFragment());
    await this.settle();
    return tab;
  }
}
