/**
 * @import { Section } from "./section.js"
 * @import { Store } from "./store.js"
 * @typedef {Pick<Draft, "get" | "set" | "ids">} Books The entries of a store, or of a draft of it.
 */
import { canPack, PACK_SIZE } from "./packed-section.js";

/** @type {(store: Store) => Books} Each change is made at once. */
export function booksOf({ sections }) {
  /** @param {string} name */
  const open = (name) => /** @type {Section<any>} */ (sections.get(name));
  return {
    get: (name, id) => open(name).get(id),
    set: (name, id, it) => (it === undefined ? open(name).delete(id) : open(name).set(id, it)),
    ids: (name) => open(name).ids(),
  };
}

/** Changes to a store that can be looked at first, and are then made all together or not at all. */
export class Draft {
  /** @type {Map<string, {name: string, id: string, before: any, after: any}>} */
  #changes = new Map();
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @param {string} name */
  #section(name) {
    const section = this.#store.sections.get(name);
    if (!section) throw new Error(`The section ${name} has not been opened.`);
    return section;
  }

  get changes() {
    return [...this.#changes.values()];
  }

  /** @type {(name: string, id: string) => any} */
  get(name, id) {
    const change = this.#changes.get(`${name}/${id}`);
    return change ? change.after : this.#section(name).get(id);
  }

  /** @type {(name: string, id: string, after: unknown) => void} Undefined deletes the entry. */
  set(name, id, after) {
    const before = this.#section(name).get(id);
    if (JSON.stringify(before) === JSON.stringify(after)) this.#changes.delete(`${name}/${id}`);
    else this.#changes.set(`${name}/${id}`, { name, id, before, after });
  }

  /** @param {string} name */
  ids(name) {
    const changed = this.changes.filter((change) => change.name === name).map(({ id }) => id);
    return [...new Set([...this.#section(name).ids(), ...changed])].filter((id) =>
      this.get(name, id),
    );
  }

  /** New results that come without their games, if they are many: keys would take thrice the room. */
  #longHistory() {
    const { changes } = this;
    const others = new Set(changes.filter(({ name }) => name !== "results").map(({ id }) => id));
    const bare = changes.filter(({ id, before }) => !before && !others.has(id) && canPack(id));
    return bare.length < PACK_SIZE ? [] : bare;
  }

  /** @returns {boolean} False if storage had no room, and then nothing has changed. */
  apply() {
    /** @type {(name: string, id: string, value: unknown) => boolean} */
    const write = (name, id, value) => {
      if (value !== undefined) return this.#section(name).set(id, value);
      this.#section(name).delete(id);
      return true;
    };
    const packed = new Set(this.#longHistory());
    const unpack = this.#store.results.addPacks([...packed].map(({ id, after }) => [id, after]));
    if (!unpack) return false;
    // Other tabs hear of one entry at a time, and must find a game's new place before its old goes.
    const changes = this.changes.filter((change) => !packed.has(change));
    const inOrder = [
      ...changes.filter((it) => it.after !== undefined),
      ...changes.filter((it) => it.after === undefined),
    ];
    const failed = inOrder.findIndex(({ name, id, after }) => !write(name, id, after));
    if (failed >= 0) unpack();
    for (const { name, id, before } of inOrder.slice(0, failed + 1).reverse())
      write(name, id, before);
    this.#store.local.emit("outside", null);
    return failed < 0;
  }
}
