/**
 * @import { Measured } from "../../rules/measures.js"
 * @import { Store } from "../../storage/store.js"
 */
import { measure } from "../../rules/measures.js";

const SECTIONS = /** @type {const} */ (["results", "dailies"]);

/** Every result, read from storage once and then kept in step with it. */
export class ResultLog {
  #store;
  /** @type {Map<string, Measured>} */
  #results = new Map();
  /** @type {Record<typeof SECTIONS[number], string[]> | null} Ids to read; null before the listing. */
  #unread = null;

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
   * @param {number} most
   * @returns {boolean} Whether there may be more.
   */
  readSome(most) {
    if (!this.#unread) {
      this.#results.clear();
      this.#unread = { results: this.#store.results.ids(), dailies: this.#store.dailies.ids() };
    }
    for (const name of SECTIONS) {
      for (const id of this.#unread[name].splice(-most)) {
        const result = this.#store[name].get(id);
        if (result) this.#results.set(id, measure(id, result));
        else this.#results.delete(id);
      }
    }
    return Object.values(this.#unread).some((ids) => ids.length > 0);
  }

  /** By id, in no order. */
  all() {
    this.readSome(Infinity);
    return this.#results;
  }
}
