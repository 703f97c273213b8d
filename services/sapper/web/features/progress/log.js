/**
 * @import { Measured } from "../../rules/measures.js"
 * @import { Store } from "../../storage/store.js"
 */
import { measure } from "../../rules/measures.js";
import { oldestFirst } from "./statistics.js";

const SECTIONS = /** @type {const} */ (["results", "dailies"]);

/** Every result, read from storage once and then kept in step with it. */
export class ResultLog {
  #store;
  /** @type {Map<string, Measured>} */
  #results = new Map();
  /** @type {Record<typeof SECTIONS[number], string[]> | null} Ids to read; null before the listing. */
  #unread = null;
  /** @type {string[]} Are read before any id, which may overrule them. */
  #unreadPacks = [];
  #isInOrder = false;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    store.local.on("write", (key) => this.#hear(key));
    store.local.on("outside", (key) => this.#hear(key));
  }

  /** @param {string | null} key */
  #hear(key) {
    if (key === null) this.#unread = null;
    const name = SECTIONS.find((each) => key?.startsWith(`${each}/`));
    if (key && name) this.#unread?.[name].push(key.slice(name.length + 1));
  }

  /**
   * Reads some of what is unread, so that a long history can come in between frames.
   * @param {number} most Though a pack is read whole.
   * @returns {boolean} Whether there may be more.
   */
  readSome(most) {
    const { results, dailies } = this.#store;
    if (!this.#unread) {
      const { packs, ids } = results.places();
      this.#results = new Map();
      this.#unreadPacks = packs;
      this.#unread = { results: ids, dailies: dailies.ids() };
    }
    const pack = this.#unreadPacks.shift();
    if (pack) {
      this.#isInOrder = false;
      results.readPack(pack, (id, result) => this.#results.set(id, measure(id, result)));
      return true;
    }
    for (const name of SECTIONS) {
      for (const id of this.#unread[name].splice(-most)) {
        this.#isInOrder = false;
        const result = this.#store[name].get(id);
        if (result) this.#results.set(id, measure(id, result));
        else this.#results.delete(id);
      }
    }
    return Object.values(this.#unread).some((ids) => ids.length > 0);
  }

  /** By id, oldest first. It is the same map until a result changes. */
  all() {
    while (this.readSome(Infinity));
    if (!this.#isInOrder) {
      const sorted = [...this.#results.values()].sort(oldestFirst);
      this.#results = new Map();
      for (const result of sorted) this.#results.set(result.id, result);
      this.#isInOrder = true;
    }
    return this.#results;
  }
}
