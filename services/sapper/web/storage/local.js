/**
 * @import { Platform } from "../lib/platform.js"
 * @typedef {"blocked" | "full" | "damaged"} Trouble
 */
import { Emitter } from "../lib/emitter.js";

/** Every key starts with the format's version, so another release's data is never misread. */
export const FORMAT_VERSION = 1;
const PREFIX = `sapper/${FORMAT_VERSION}/`;
/** The one folder that grows with every game. */
const RESULTS = `${PREFIX}results/`;
/** The folder in which old results lie together. */
export const PACKS = "packs/";

/**
 * `outside` tells of a change by another tab or an import: to this key, or with null to any.
 * @typedef {{trouble: [Trouble], write: [key: string], outside: [key: string | null]}} Events
 */

/**
 * `localStorage` that never throws. What cannot be written stays in memory until the page closes,
 * so the game plays on, and each kind of trouble is reported once.
 * @extends {Emitter<Events>}
 */
export class SafeStorage extends Emitter {
  /** @type {Map<string, string>} */
  #unwritten = new Map();
  /** @type {Set<Trouble>} */
  #troubles = new Set();
  #open;
  /** @type {Storage | undefined} */
  #storage;
  /**
   * Every key but the results', so that to list a folder never costs a walk through those. It
   * holds for as long as storage has `#length` keys, and no other tab is heard to change them.
   * @type {Set<string>}
   */
  #keys = new Set();
  #length = -1;

  /** @param {Platform} platform */
  constructor({ storage, onStorage }) {
    super();
    this.#open = storage;
    onStorage((key) => {
      const isThere = key && this.#attempt((stored) => stored.getItem(key) !== null);
      if (!key || isThere !== this.#keys.has(key)) this.#length = -1;
      const isOne = key && !key.startsWith(PREFIX + PACKS);
      this.emit("outside", isOne ? key.replace(PREFIX, "") : null);
    });
  }

  /** @param {Trouble} trouble */
  report(trouble) {
    if (this.#troubles.has(trouble)) return;
    this.#troubles.add(trouble);
    this.emit("trouble", trouble);
  }

  /** @type {<T>(access: (storage: Storage) => T) => T | null} */
  #attempt(access) {
    try {
      this.#storage ??= this.#open();
      return access(this.#storage);
    } catch (error) {
      const isFull = error instanceof Error && error.name === "QuotaExceededError";
      this.report(isFull ? "full" : "blocked");
      return null;
    }
  }

  /** @param {string} key */
  read(key) {
    return this.#unwritten.get(key) ?? this.#attempt((storage) => storage.getItem(PREFIX + key));
  }

  /** @type {(key: string, text: string) => boolean} Whether it will outlive the page. */
  write(key, text) {
    this.#unwritten.set(key, text);
    if (this.#change(PREFIX + key, text)) this.#unwritten.delete(key);
    this.emit("write", key);
    return !this.#unwritten.has(key);
  }

  /** @param {string} key */
  remove(key) {
    this.#unwritten.delete(key);
    this.#change(PREFIX + key, null);
  }

  /** @type {(key: string, text: string | null) => true | null} */
  #change(key, text) {
    return this.#attempt((storage) => {
      const wasKnown = storage.length === this.#length;
      if (text === null) {
        storage.removeItem(key);
        this.#keys.delete(key);
      } else {
        storage.setItem(key, text);
        if (!key.startsWith(RESULTS)) this.#keys.add(key);
      }
      this.#length = wasKnown ? storage.length : -1;
      return true;
    });
  }

  /** Gives every key, the results' too. @param {Storage} storage */
  #walk(storage) {
    const keys = Object.getOwnPropertyNames(storage); // a third quicker than Object.keys
    this.#keys = new Set(keys.filter((key) => !key.startsWith(RESULTS)));
    this.#length = storage.length;
    return keys;
  }

  /** @param {Storage} storage */
  #fewKeys(storage) {
    if (storage.length !== this.#length) this.#walk(storage);
    return [...this.#keys];
  }

  /**
   * What follows `folder` in each key that starts with it.
   * @param {string} folder
   */
  list(folder) {
    const start = PREFIX + folder;
    const stored = this.#attempt((it) => (start === RESULTS ? this.#walk(it) : this.#fewKeys(it)));
    const ids = (stored ?? [])
      .filter((key) => key.startsWith(start))
      .map((key) => key.slice(start.length));
    const unwritten = [...this.#unwritten.keys()].filter((key) => key.startsWith(folder));
    if (unwritten.length === 0) return ids;
    return [...new Set([...ids, ...unwritten.map((key) => key.slice(folder.length))])];
  }
}
