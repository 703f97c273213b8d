/**
 * @import { Platform } from "../lib/platform.js"
 * @import { Definition } from "./section.js"
 */
import { isDate } from "../rules/dates.js";
import { GAMES } from "./history.js";
import { SafeStorage } from "./local.js";
import { PackedSection } from "./packed-section.js";
import { DAILIES, RESULTS } from "./results.js";
import { RECENT, Saves } from "./saves.js";
import { Section } from "./section.js";
import { SETTINGS, Settings } from "./settings.js";

/** What a device keeps, as one tab sees it. */
export class Store {
  /** @type {Map<string, Section<any>>} */
  sections = new Map();

  /** @param {Platform} platform */
  constructor(platform) {
    this.local = new SafeStorage(platform);
    this.results = new PackedSection(this.local, RESULTS);
    this.sections.set(RESULTS.name, this.results);
    this.dailies = this.section(DAILIES);
    this.games = this.section(GAMES);
    /** @type {Saves} */
    this.saves = new Saves(this);
    this.recent = this.section(RECENT);
    this.settings = new Settings(this.section(SETTINGS));
  }

  /** @param {string} id Of a game. */
  resultsOf(id) {
    return isDate(id) ? this.dailies : this.results;
  }

  /**
   * Opens a section. Only those that have been opened are exported and imported.
   * @type {<T>(definition: Definition<T>) => Section<T>}
   */
  section(definition) {
    const section = this.sections.get(definition.name) ?? new Section(this.local, definition);
    this.sections.set(definition.name, section);
    return section;
  }
}
