/**
 * The export file, which carries records, settings and saved games to another device.
 * @import { Store } from "./store.js"
 * @import { Clash } from "./versions.js"
 *
 * @typedef {object} Plan What an import would do.
 * @property {Draft["changes"]} changes
 * @property {Clash[]} clashes
 * @property {string[]} differing The section of each other entry in which the device keeps its own.
 * @property {number} pushedOut Finished games that newer ones would push out of the history.
 * @property {() => void} apply Throws a RangeError, having changed nothing, if there is no room.
 */
import { measure } from "../rules/measures.js";
import { fillInFigures } from "./details.js";
import { Draft } from "./draft.js";
import { GAMES_KEPT } from "./history.js";
import { KEPT, keepBests, STARS } from "./kept.js";
import { FORMAT_VERSION } from "./local.js";
import { SHARED_SLOT } from "./saves.js";
import { parseJson } from "./section.js";
import { GAME_SECTIONS, mergeVersion, versionsIn } from "./versions.js";

export const FORMAT = "sapper-records";

/** @param {Store} store */
function exportedSections(store) {
  // The first load has no use for these two, and so has not opened them.
  store.section(STARS);
  store.section(KEPT);
  return [...store.sections].filter(([, section]) => section.exported);
}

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
 * @returns {Map<string, Map<string, any>>}
 */
function readSections(store, text) {
  const file = parseJson(text.trim());
  const damaged = new RangeError("This records file is damaged.");
  if (file === undefined && text.includes(FORMAT)) throw damaged;
  if (file?.format !== FORMAT) throw new RangeError("This is not a Sapper records file.");
  if (file.version > FORMAT_VERSION) throw new RangeError("This file is from a newer Sapper.");
  if (file.version !== FORMAT_VERSION || !isObject(file.sections)) throw damaged;
  return new Map(
    exportedSections(store).map(([name, section]) => {
      const entries = file.sections[name] ?? {};
      const isSound =
        isObject(entries) && Object.keys(entries).every((id) => section.accepts(entries[id], id));
      if (!isSound) throw damaged;
      return [name, new Map(Object.entries(entries))];
    }),
  );
}

/** @type {(draft: Draft, file: Map<string, Map<string, any>>) => Clash[]} */
function mergeGames(draft, file) {
  /** @type {(name: string, id: string) => any} */
  const get = (name, id) => file.get(name)?.get(id);
  const slots = GAME_SECTIONS.flatMap((name) => [...(file.get(name)?.keys() ?? [])]);
  const ids = new Set(slots.map((id) => (id === SHARED_SLOT ? get("saves", id)?.id : id)));
  ids.delete(undefined);
  // Sorted, a game comes before its practice copies.
  return [...ids]
    .sort()
    .flatMap((id) => versionsIn({ get }, id))
    .flatMap((version) => mergeVersion(draft, version) ?? []);
}

/** @type {(store: Store, draft: Draft, file: Map<string, Map<string, any>>) => Plan["differing"]} */
function mergeOthers(store, draft, file) {
  const differing = [];
  for (const [name, section] of exportedSections(store)) {
    if (GAME_SECTIONS.includes(name)) continue;
    for (const [id, theirs] of file.get(name) ?? []) {
      const ours = section.get(id);
      if (ours === undefined || section.replaces(theirs, ours)) draft.set(name, id, theirs);
      else if (JSON.stringify(ours) !== JSON.stringify(theirs)) differing.push(name);
    }
  }
  return differing;
}

/** Takes figures and bests from both devices' games, before the older go. @param {Draft} draft */
function drawOnGames(draft) {
  for (const id of draft.ids("games")) fillInFigures(draft, id);
  const results = ["results", "dailies"].flatMap((name) =>
    draft.ids(name).map((id) => measure(id, draft.get(name, id))),
  );
  keepBests(draft, new Map(results.map((result) => [result.id, result])));
}

/** @type {(store: Store, draft: Draft) => number} How many of the device's own games go. */
function trimHistory(store, draft) {
  const games = draft.ids("games").map((id) => ({ id, at: draft.get("games", id).at }));
  const old = games.sort((a, b) => b.at - a.at).slice(GAMES_KEPT);
  for (const { id } of old) draft.set("games", id, undefined);
  return old.filter(({ id }) => store.games.get(id)).length;
}

/**
 * Works out how an export file merges into the device's own data, and changes nothing.
 * @type {(store: Store, text: string) => Plan}
 * @throws {RangeError} With a sentence for the player.
 */
export function planImport(store, text) {
  const file = readSections(store, text);
  const draft = new Draft(store);
  const clashes = mergeGames(draft, file);
  const differing = mergeOthers(store, draft, file);
  drawOnGames(draft);
  const pushedOut = trimHistory(store, draft);
  for (const clash of clashes) {
    const isKept = ["games", "unfinished"].some((name) => draft.get(name, clash.copyId ?? ""));
    if (!isKept) clash.copyId = null;
  }
  const apply = () => {
    if (!draft.apply()) throw new RangeError("This browser's storage is full or blocked.");
  };
  return { changes: draft.changes, clashes, differing, pushedOut, apply };
}
