/**
 * The export file, which carries records, settings and saved games to another device.
 * @import { Store } from "./store.js"
 */
import { FORMAT_VERSION } from "./local.js";
import { parseJson } from "./section.js";

const FORMAT = "sapper-records";

/** @param {Store} store */
const exportedSections = (store) => [...store.sections].filter(([, section]) => section.exported);

/** @param {Store} store */
export function exportText(store) {
  const sections = Object.fromEntries(
    exportedSections(store).map(([name, section]) => [name, Object.fromEntries(section.all())]),
  );
  return JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, sections });
}

/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * @param {Store} store
 * @param {string} text
 */
function readSections(store, text) {
  const file = parseJson(text.trim());
  const damaged = new RangeError("This records file is damaged.");
  if (file === undefined && text.includes(FORMAT)) throw damaged;
  if (file?.format !== FORMAT) throw new RangeError("This is not a Sapper records file.");
  if (file.version > FORMAT_VERSION) throw new RangeError("This file is from a newer Sapper.");
  if (file.version !== FORMAT_VERSION || !isObject(file.sections)) throw damaged;
  return exportedSections(store).flatMap(([name, section]) => {
    const entries = file.sections[name] ?? {};
    if (!isObject(entries)) throw damaged;
    return Object.entries(entries).map(([id, value]) => {
      if (!section.accepts(value, id)) throw damaged;
      return { name, section, id, value, ours: section.get(id) };
    });
  });
}

/**
 * Merges an export file into the device's own data: all of it, or nothing.
 * @param {Store} store
 * @param {string} text
 * @returns {string[]} The section of each entry that was new.
 * @throws {RangeError} With a sentence for the player.
 */
export function importText(store, text) {
  const news = readSections(store, text).filter(
    ({ section, value, ours }) => ours === undefined || section.replaces(value, ours),
  );
  if (news.every(({ section, id, value }) => section.set(id, value))) {
    return news.map(({ name }) => name);
  }
  for (const { section, id, ours } of news) if (ours === undefined) section.delete(id);
  for (const { section, id, ours } of news) if (ours !== undefined) section.set(id, ours);
  throw new RangeError("This browser's storage is full or blocked.");
}
