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
    this.#storage = storage;
    onStorage((key) => {
      const isThere = key && this.#attempt((stored) => stored.getItem(key) !== null);
      if (!key || isThere !== this.#keys.has(key)) this.#length = -1;
      this.emit("outside", key?.replace(PREFIX, "") ?? null);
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
      return access(this.#storage());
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

  /** @param {Storage} storage */
  #fewKeys(storage) {
    if (storage.length !== this.#length) {
      this.#keys = new Set(Object.keys(storage).filter((key) => !key.startsWith(RESULTS)));
      this.#length = storage.length;
    }
    return [...this.#keys];
  }

  /**
   * What follows `folder` in each key that starts with it.
   * @param {string} folder
   */
  list(folder) {
    const start = PREFIX + folder;
    const unwritten = [...this.#unwritten.keys()].map((key) => PREFIX + key);
    const stored = this.#attempt((it) => (start === RESULTS ? Object.keys(it) : this.#fewKeys(it)));
    const keys = (stored ?? []).concat(unwritten);
    return [...new Set(keys.filter((key) => key.startsWith(start)))].map((key) =>
      key.slice(start.length),
    );
  }
}
