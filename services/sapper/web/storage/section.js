import * as local from "./local.js";

/**
 * The sections that go into the export file, by name.
 * @type {Map<string, Section<any>>}
 */
export const exportedSections = new Map();

/**
 * A named set of JSON entries. Each entry has a key of its own and is read afresh every time, so
 * tabs cannot overwrite each other's entries and damage to one spares the rest.
 * @template T
 */
export class Section {
  /**
   * @param {string} name
   * @param {object} options
   * @param {(value: any, id: string) => boolean} options.isValid May throw to say no.
   * @param {boolean} [options.exported]
   * @param {(theirs: T, ours: T) => boolean} [options.replaces] Whether an imported entry takes
   *   the place of the device's own. By default it never does.
   */
  constructor(name, { isValid, exported = false, replaces = () => false }) {
    this.folder = `${name}/`;
    this.isValid = isValid;
    this.replaces = replaces;
    if (exported) exportedSections.set(name, this);
  }

  /** @type {(value: unknown, id: string) => boolean} */
  accepts(value, id) {
    try {
      return this.isValid(value, id);
    } catch {
      return false;
    }
  }

  /**
   * @param {string} id
   * @returns {T | undefined}
   */
  get(id) {
    const text = local.read(this.folder + id);
    if (text === null) return undefined;
    const value = parseJson(text);
    if (this.accepts(value, id)) return /** @type {T} */ (value);
    local.report("damaged");
    this.delete(id);
    return undefined;
  }

  /**
   * @param {string} id
   * @param {T} value
   * @returns {boolean} Whether it will outlive the page.
   */
  set(id, value) {
    return local.write(this.folder + id, JSON.stringify(value));
  }

  /** @param {string} id */
  delete(id) {
    local.remove(this.folder + id);
  }

  all() {
    /** @type {Map<string, T>} */
    const entries = new Map();
    for (const id of local.list(this.folder)) {
      const value = this.get(id);
      if (value !== undefined) entries.set(id, value);
    }
    return entries;
  }

  /** @param {() => void} listener Called when another tab changes this section. */
  watch(listener) {
    local.watch(this.folder, listener);
  }
}

/**
 * @param {string} text
 * @returns {any} Undefined if the text is not JSON.
 */
export function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
