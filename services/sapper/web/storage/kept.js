/**
 * Games that outlast the recent ones: those that hold a personal best, and those with a star. They
 * are copies in a section of their own, because 1.0.0 cuts `games` down to the latest.
 * @import { Measured } from "../rules/measures.js"
 * @import { Books } from "./draft.js"
 * @import { PastGame } from "./history.js"
 * @import { Definition } from "./section.js"
 * @import { Store } from "./store.js"
 */
import { holdersOf } from "../rules/measures.js";
import { isCount } from "./checks.js";
import { GAMES } from "./history.js";

/** @type {Definition<PastGame>} By `keptId`. */
export const KEPT = { ...GAMES, name: "kept" };

/**
 * By `keptId`. A star that is taken off stays on record, or an old file would put it back.
 * @type {Definition<{on: boolean, at: number}>}
 */
export const STARS = {
  name: "stars",
  exported: true,
  isValid: ({ on, at }) => typeof on === "boolean" && isCount(at),
  replaces: (theirs, ours) => theirs.at > ours.at,
};

/**
 * Two devices' runs of a Daily share an id, and an import may rename either. Their times tell them
 * apart for good.
 * @type {(id: string, ms: number) => string}
 */
export const keptId = (id, ms) => `${id.split("_")[0]}-${ms}`;

/** @type {(store: Store, id: string) => PastGame | undefined} By its own id or its `keptId`. */
export function findGame(store, id) {
  const kept = store.section(KEPT);
  const copyId = () => kept.ids().find((it) => it === keptId(id, kept.get(it)?.ms ?? 0));
  return store.games.get(id) ?? kept.get(id) ?? kept.get(copyId() ?? "");
}

/** @type {(store: Store, id: string) => boolean} By `keptId`. */
export const isStarred = (store, id) => store.section(STARS).get(id)?.on ?? false;

/** @type {(store: Store, id: string, game: PastGame, on: boolean, now: number) => void} By `keptId`. */
export function setStar(store, id, game, on, now) {
  const stars = store.section(STARS);
  // Later than the last change, even if the device's clock was set back.
  stars.set(id, { on, at: Math.max(now, (stars.get(id)?.at ?? 0) + 1) });
  if (on) store.section(KEPT).set(id, { ...game, ticket: null });
}

/**
 * Copies each recent game that holds a best, and drops the copies that have neither best nor star.
 * @param {Books} books
 * @param {Map<string, Measured>} results All of them, by id.
 */
export function keepBests(books, results) {
  const holders = new Set();
  for (const { id, time } of holdersOf(results.values())) {
    const [game, copyId] = [books.get("games", id), keptId(id, time)];
    holders.add(copyId);
    if (game?.ms !== time || books.get("kept", copyId)) continue;
    books.set("kept", copyId, { ...game, ticket: null });
  }
  for (const id of books.ids("kept")) {
    const star = books.get("stars", id);
    // With neither a star nor a result, it may be part of an import that another tab is making.
    const isKnown = star || results.has(id.slice(0, id.lastIndexOf("-")));
    if (isKnown && !star?.on && !holders.has(id)) books.set("kept", id, undefined);
  }
}
