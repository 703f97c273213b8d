/**
 * @import { FreeResult } from "../rules/records.js"
 * @import { SafeStorage } from "./local.js"
 * @import { Definition } from "./section.js"
 */
import { PACKS } from "./local.js";
import { Section } from "./section.js";
import { expand, shorten } from "./short-results.js";

export const PACK_SIZE = 500;

/** Whether a line can begin with it. @param {string} id */
export const canPack = (id) => /^[\w-]+$/.test(id);

/** @param {string} line */
const idIn = (line) => line.slice(0, line.indexOf(" "));

/** @param {string} text */
function checksum(text) {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) >>> 0;
  return sum;
}

/**
 * The results, of which the old may lie together in packs, a line each, since a browser reads every
 * key as a page opens. No entry is ever added to a pack or changed in one, so tabs cannot overwrite
 * each other. A change goes under the entry's own key, which counts first.
 * @extends {Section<FreeResult>}
 */
export class PackedSection extends Section {
  #local;
  /** The packs' names, when what follows was made. */
  #names = "";
  /** @type {Map<string, string> | null} The short text of each packed entry, once one is wanted. */
  #packed = null;
  /** @type {Set<string>} Ids that may have a key of their own too. */
  #loose = new Set();
  /** @type {Set<string>} Each move asks for its game's result, and should not search every pack. */
  #absent = new Set();
  /** @type {Set<string>} Deleted, but still in a pack until this task ends. */
  #leaving = new Set();

  /**
   * @param {SafeStorage} local
   * @param {Definition<FreeResult>} definition
   */
  constructor(local, definition) {
    super(local, definition);
    this.#local = local;
    /** @param {string | null} key */
    const hear = (key) => {
      if (key === null) this.#forgetPacks();
      else if (key.startsWith(this.folder)) this.#loose.add(key.slice(this.folder.length));
    };
    local.on("write", hear);
    local.on("outside", hear);
  }

  /** @param {string} id */
  textOf(id) {
    const isOnlyPacked = this.#packed?.has(id) && !this.#loose.has(id);
    const own = isOnlyPacked ? null : super.textOf(id);
    if (own !== null) return own;
    const short = this.#packedText(id);
    return short === null ? null : JSON.stringify(expand(short) ?? null);
  }

  ids() {
    const own = super.ids();
    if (!this.#noticePacks()) return own;
    const packed = [...this.#unpacked(own).keys()].filter((id) => !this.#leaving.has(id));
    return packed.concat(own.filter((id) => !this.#packed?.has(id) || this.#leaving.has(id)));
  }

  /** @param {string} id */
  delete(id) {
    super.delete(id);
    if (this.#packedText(id) === null) return;
    // Thousands may go at once, and each pack is written again only once.
    if (this.#leaving.size === 0) queueMicrotask(() => this.#dropLeaving());
    this.#leaving.add(id);
  }

  /** Spares a game's first dig the search of every pack. @param {string} id Has just been made up. */
  noteUnused(id) {
    this.#noticePacks();
    this.#absent.add(id);
  }

  /** Where every entry lies: for one who reads them all, this is far quicker than `ids`. */
  places() {
    return { packs: this.#local.list(PACKS), ids: super.ids() };
  }

  /**
   * @param {string} name One of the packs of `places`.
   * @param {(id: string, value: FreeResult) => void} take Not told if its own key overrules it.
   */
  readPack(name, take) {
    for (const line of this.#local.read(PACKS + name)?.split("\n") ?? []) {
      const id = idIn(line);
      if (!id || this.#leaving.has(id)) continue;
      const value = expand(line.slice(id.length + 1));
      if (this.accepts(value, id)) take(id, value);
      else this.get(id); // which reports the damage, and clears it away
    }
  }

  /** The ids that are in no pack, and could be. */
  packable() {
    const own = super.ids();
    const packed = this.#noticePacks() ? this.#unpacked(own) : null;
    return own.filter((id) => canPack(id) && !packed?.has(id));
  }

  /**
   * @param {string[]} ids Some of the `packable` ones.
   * @returns {boolean} False if there was no room, and then nothing has changed.
   */
  pack(ids) {
    /** @type {[string, FreeResult][]} */
    const entries = [];
    for (const id of ids) {
      // One with no key has been packed by another tab.
      const result = super.textOf(id) !== null && this.get(id);
      if (result) entries.push([id, result]);
    }
    if (!this.addPacks(entries)) return false;
    for (const [id] of entries) this.#local.remove(this.folder + id);
    return true;
  }

  /**
   * @param {[id: string, result: FreeResult][]} entries In no pack yet, and with ids that `canPack`.
   * @returns {(() => void) | null} What undoes it; null if there was no room, and nothing changed.
   */
  addPacks(entries) {
    /** @type {string[]} */
    const keys = [];
    const undo = () => {
      for (const key of keys) this.#local.remove(key);
      this.#forgetPacks();
    };
    for (let from = 0; from < entries.length; from += PACK_SIZE) {
      const some = entries.slice(from, from + PACK_SIZE);
      const text = some.map(([id, result]) => `\n${id} ${shorten(result)}`).join("");
      // By its content, so that two tabs which pack the same entries at once make one pack.
      const key = `${PACKS}${some[0][0]}-${checksum(text)}`;
      keys.push(key);
      if (!this.#local.write(key, text)) {
        undo();
        return null;
      }
      this.#forgetPacks();
    }
    return undo;
  }

  /** @param {string} id */
  #packedText(id) {
    if (this.#leaving.has(id)) return null;
    const known = this.#packed?.get(id);
    if (known !== undefined) return known;
    if (!this.#noticePacks() || this.#absent.has(id)) return null;
    if (this.#packed || this.#packs().some(([, text]) => text.includes(`\n${id} `))) {
      return this.#unpacked().get(id) ?? null;
    }
    this.#absent.add(id);
    return null;
  }

  /** Whether there are any. Another tab's shows in storage before the event that tells of it. */
  #noticePacks() {
    const names = this.#local.list(PACKS).sort().join();
    if (names !== this.#names) this.#forgetPacks();
    this.#names = names;
    return names !== "";
  }

  #forgetPacks() {
    this.#packed = null;
    this.#absent.clear();
  }

  /** @returns {[key: string, text: string][]} */
  #packs() {
    return this.#local.list(PACKS).map((it) => [PACKS + it, this.#local.read(PACKS + it) ?? ""]);
  }

  /** @param {string[]} [own] The ids that have a key, if they have just been listed. */
  #unpacked(own) {
    if (this.#packed) return this.#packed;
    this.#loose = new Set(own ?? super.ids());
    this.#packed = new Map();
    for (const [, text] of this.#packs()) {
      for (const line of text.split("\n")) {
        const id = idIn(line);
        if (id) this.#packed.set(id, line.slice(id.length + 1));
      }
    }
    return this.#packed;
  }

  #dropLeaving() {
    for (const [key, text] of this.#packs()) {
      const rest = text.split("\n").filter((line) => !this.#leaving.has(idIn(line)));
      const shorter = rest.join("\n");
      if (!shorter) this.#local.remove(key);
      else if (shorter !== text) this.#local.write(key, shorter);
    }
    this.#leaving.clear();
    this.#forgetPacks();
  }
}
