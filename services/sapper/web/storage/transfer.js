/**
 * The export file, which carries games, settings and the trainer's progress to another device.
 * @import { Revision } from "./database.js"
 * @import { StoredGame } from "./game.js"
 * @import { Store } from "./store.js"
 *
 * @typedef {{name: string, id: string, value: unknown}} Entry Of the section `name`.
 * @typedef {{games: StoredGame[], entries: Entry[]}} Contents Of a file that has been checked.
 *
 * @typedef {object} Plan What an import would do.
 * @property {Revision[]} revisions
 * @property {Entry[]} taken
 * @property {Entry[]} declined Those of which the device keeps its own, different, value.
 */

import { t } from "../lib/catalogue.js";
import { parseJson, passes } from "./checks.js";
import { areEqual } from "./database.js";
import { isGame } from "./game.js";
import { DAMAGED } from "./local.js";
import { gamesIn } from "./version-1.js";

export const FORMAT = "sapper-records";
const VERSION = 2;
const LONGEST_PART_NAME = 60;

/** @param {Store} store */
const exportedSections = (store) => [...store.sections].filter(([, section]) => section.exported);

/** @type {(lines: string[], rest?: object) => Blob} A line for each game, as one JSON document. */
function fileOf(lines, rest = {}) {
  const head = JSON.stringify({ format: FORMAT, version: VERSION, ...rest }).slice(0, -1);
  return new Blob([head, ',"games":[\n', lines.join(",\n"), "\n]}\n"], {
    type: "application/json",
  });
}

/** @type {(store: Store, isWanted: (id: string) => boolean) => Promise<string[]>} */
async function gameLines({ games, saves, local }, isWanted) {
  /** @type {Map<string, string>} */
  const lines = new Map();
  /** @param {StoredGame[]} some */
  const add = (some) => {
    for (const game of some) if (isWanted(game.id)) lines.set(game.id, JSON.stringify(game));
  };
  await games.idle;
  // Read first, so that a game which another tab files meanwhile is in one place or the other.
  const saved = saves.all();
  try {
    for await (const batch of games.database.batches("games")) add(batch);
  } catch (error) {
    local.reportFailure(error);
  }
  add(saved);
  return [...lines.values()];
}

/** @type {(store: Store, ids: Set<string>) => Promise<Blob>} */
export const exportGames = async (store, ids) =>
  fileOf(await gameLines(store, (id) => ids.has(id)));

/** @param {Store} store */
export async function exportAll(store) {
  const { local } = store;
  const lines = await gameLines(store, () => true);
  const sections = Object.fromEntries(
    exportedSections(store).map(([name, section]) => [name, Object.fromEntries(section.all())]),
  );
  const damaged = Object.fromEntries(
    local.list(DAMAGED).map((it) => [it, local.read(DAMAGED + it)]),
  );
  return fileOf(lines, { sections, damaged });
}

/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(...path: string[]) => never} */
function refusePart(...path) {
  throw new RangeError(t("import-bad-part", { part: path.join("/").slice(0, LONGEST_PART_NAME) }));
}

/**
 * Checks the whole of an export file, of either version.
 * @type {(store: Store, text: string) => Contents}
 * @throws {RangeError} With a sentence for the player.
 */
export function readExport(store, text) {
  const file = parseJson(text.trim());
  if (file === undefined && text.includes(FORMAT)) throw new RangeError(t("import-cut"));
  if (file?.format !== FORMAT) throw new RangeError(t("import-foreign"));
  const { version, sections = {} } = file;
  if (version > VERSION) throw new RangeError(t("import-newer"));
  if (![1, VERSION].includes(version)) refusePart("version");
  if (!isObject(sections)) refusePart("sections");
  for (const [name, section] of Object.entries(sections)) if (!isObject(section)) refusePart(name);
  const games = version === 1 ? gamesIn(sections, refusePart) : file.games;
  if (!Array.isArray(games)) refusePart("games");
  const number = 1 + games.findIndex((game) => !passes(isGame, game));
  if (number) throw new RangeError(t("import-bad-game", { number }));
  const entries = exportedSections(store).flatMap(([name, { isValid }]) =>
    Object.entries(sections[name] ?? {}).map(([id, value]) =>
      passes(isValid, value, id) ? { name, id, value } : refusePart(name, id),
    ),
  );
  return { games, entries };
}

/** @type {(store: Store, entries: Entry[]) => Pick<Plan, "taken" | "declined">} */
function sortEntries({ sections }, entries) {
  /** @param {Entry} entry */
  const ours = ({ name, id }) => sections.get(name)?.get(id);
  /** @param {Entry} it */
  const isTaken = (it) =>
    ours(it) === undefined || sections.get(it.name)?.replaces(it.value, ours(it));
  const differing = entries.filter((entry) => !areEqual(entry.value, ours(entry)));
  return { taken: differing.filter(isTaken), declined: differing.filter((it) => !isTaken(it)) };
}

/** @returns {never} */
function refuseForRoom() {
  throw new RangeError(t("import-no-room"));
}

/** @type {(store: Store, contents: Contents) => Promise<Plan>} Changes nothing. */
export async function planImport(store, { games, entries }) {
  const { revisions } = await store.games.merge(games, { isTrial: true }).catch(refuseForRoom);
  return { revisions, ...sortEntries(store, entries) };
}

/**
 * @type {(store: Store, contents: Contents, onProgress?: (share: number) => void) => Promise<boolean>}
 * @returns False if the finished games went in, but there was no room for all the rest.
 * @throws {RangeError} Having changed nothing, if there is no room for the finished games.
 */
export async function applyImport(store, { games, entries }, onProgress) {
  const { isSaved } = await store.games.merge(games, { onProgress }).catch(refuseForRoom);
  const { taken } = sortEntries(store, entries);
  const written = taken.map(({ name, id, value }) => store.sections.get(name)?.set(id, value));
  store.local.emit("outside", null);
  return isSaved && written.every(Boolean);
}
