/**
 * Brings two versions of a game together. They arise when a Daily is run on two devices, or a game
 * that a file carried across is played on in both.
 *
 * If one version continues the other, it takes its place. Otherwise both stay: the one that ended
 * first keeps the id and counts, and the other becomes a practice copy with the id `ID_TAG`.
 *
 * @import { Move } from "../rules/game.js"
 * @import { Result } from "../rules/records.js"
 * @import { Draft } from "./draft.js"
 * @import { PastGame } from "./history.js"
 * @import { Save } from "./saves.js"
 *
 * @typedef {{get: (section: string, id: string) => any}} Source A file, or a draft of the store.
 *
 * @typedef {object} Version All that one source holds of a game. Old games have only a result.
 * @property {string} id
 * @property {Result} [result]
 * @property {PastGame} [past]
 * @property {Save} [save]
 * @property {number} [clock]
 *
 * @typedef {object} Clash
 * @property {Version} winner
 * @property {Version} loser
 * @property {boolean} isWinnerOurs
 * @property {string | null} copyId Null if the loser's moves are not known.
 */
import { crc32 } from "../rules/code.js";
import { isDate } from "../rules/dates.js";
import { isOver, penaltyMs } from "../rules/game.js";
import { diverge, sharedLength } from "../rules/moves.js";
import { movesOf, pastGame } from "./history.js";
import { gameOf, SHARED_SLOT } from "./saves.js";

export const GAME_SECTIONS = ["results", "dailies", "games", "saves", "unfinished", "clocks"];

/** @param {string} id */
const sectionsOf = (id) =>
  isDate(id) ? { results: "dailies", saves: "saves" } : { results: "results", saves: "unfinished" };

/** @param {Version} version */
export const endOf = ({ result, past }) => result ?? past;

/** @type {(version: Version) => readonly Move[] | undefined} */
const movesIn = ({ past, save }) => (past ? movesOf(past) : save?.moves);

/** @type {(one?: Result, other?: Result) => boolean} */
const endAlike = (one, other) => Boolean(one && one.won === other?.won && one.ms === other.ms);

/** @type {(longer: Version, shorter: Version) => boolean} Or is the same. */
function continues(longer, shorter) {
  const [all, some] = [movesIn(longer), movesIn(shorter)];
  if (all && some) return sharedLength(all, some) === some.length;
  return endAlike(endOf(longer), endOf(shorter));
}

/** @type {(source: Source, id: string) => Version | null} */
function savedVersion(source, id) {
  const own = source.get(sectionsOf(id).saves, id);
  const shared = source.get("saves", SHARED_SLOT);
  /** @type {Save | undefined} */
  const save = shared?.id === id && shared.moves.length > (own?.moves.length ?? 0) ? shared : own;
  if (!save) return null;
  const game = gameOf(save);
  const clocks = [id, SHARED_SLOT].map((slot) => source.get("clocks", slot));
  const clock = Math.max(...clocks.map((it) => (it?.id === id ? it.ms : 0)));
  if (!isOver(game)) return { id, save, clock };
  const ms = (game.moves.at(-1)?.ms ?? 0) + penaltyMs(game);
  const at = save.at ?? source.get(sectionsOf(id).results, id)?.at ?? 0;
  const past = pastGame(save, { won: game.status === "won", ms, at });
  return { id, past, save: isDate(id) ? save : undefined, clock };
}

/**
 * The version that counts and, where an import by 1.0.0 left one behind, a save that is not of it.
 * @type {(source: Source, id: string) => Version[]}
 */
export function versionsIn(source, id) {
  const [result, past] = [source.get(sectionsOf(id).results, id), source.get("games", id)];
  const saved = savedVersion(source, id);
  if (!result && !past) return saved ? [saved] : [];
  const ended = { id, result, past };
  if (!saved) return [ended];
  if (!continues(ended, saved)) return [ended, saved];
  return [saved.past ? { ...saved, result, past: past ?? saved.past } : ended];
}

/** @type {(draft: Draft, version: Version) => void} Replaces all that is stored under its id. */
function write(draft, { id, result, past, save, clock }) {
  const { results, saves } = sectionsOf(id);
  draft.set("games", id, past);
  draft.set(saves, id, save);
  draft.set("clocks", id, save && clock ? { id, ms: clock } : undefined);
  draft.set(results, id, result);
  const shared = draft.get("saves", SHARED_SLOT);
  const isOutdated = shared?.id === id && diverge(shared.moves, movesIn({ id, past, save }) ?? []);
  if (isOutdated) draft.set("saves", SHARED_SLOT, undefined);
}

/** @type {(version: Version, id: string) => Version} */
const asPractice = ({ past, save, clock }, id) =>
  past
    ? { id, past: { ...past, practice: true, ticket: null } }
    : { id, clock, save: save && { ...save, id, practice: true, ticket: null } };

/** @type {(ours: Version, theirs: Version) => Version} Two of which one continues the other. */
function furthest(ours, theirs) {
  const isOursAhead =
    continues(ours, theirs) && !(continues(theirs, ours) && endedFirst(theirs, ours));
  const [behind, ahead] = isOursAhead ? [theirs, ours] : [ours, theirs];
  if (endOf(ahead)) {
    if (!endOf(behind)) return ahead;
    const { past = behind.past, save = behind.save } = ahead;
    // Either may lack the figures or the verdict. Ahead's come first, so an equal one stays equal.
    const result = ahead.result
      ? { ...ahead.result, ...behind.result, ...ahead.result }
      : behind.result;
    return { ...ahead, result, past, save, clock: ahead.clock ?? behind.clock };
  }
  // A hint on either device makes it practice.
  const save = ahead.save && {
    ...ahead.save,
    practice: ahead.save.practice || !!behind.save?.practice,
  };
  return { ...ahead, save, clock: Math.max(ahead.clock ?? 0, behind.clock ?? 0) };
}

/**
 * Keeps a version as practice, unless the draft holds it already under any id.
 * @type {(draft: Draft, version: Version, except?: string) => {id: string, isNew: boolean} | null}
 */
function keepCopy(draft, version, except) {
  const moves = movesIn(version);
  if (!moves) return null;
  const [base] = version.id.split("_");
  const copies = [...draft.ids("games"), ...draft.ids("unfinished")].filter((id) =>
    id.startsWith(`${base}_`),
  );
  for (const id of [base, ...copies].filter((it) => it !== except)) {
    const [held] = versionsIn(draft, id);
    if (held && continues(held, version)) return { id, isNew: false };
    if (held && id !== base && continues(version, held)) {
      write(draft, furthest(held, asPractice(version, id)));
      return { id, isNew: false };
    }
  }
  const isFree = version.id !== base && version.id !== except;
  const id = isFree ? version.id : `${base}_${crc32(JSON.stringify(moves)).toString(36)}`;
  write(draft, asPractice(version, id));
  return { id, isNew: true };
}

/** @type {(one: Version, other: Version) => boolean} Both devices must come to the same answer. */
function endedFirst(one, other) {
  const [a, b] = [endOf(one), endOf(other)];
  if (!a || !b) return Boolean(a);
  if (Boolean(one.result) !== Boolean(other.result)) return Boolean(one.result);
  return (a.at - b.at || Number(a.won) - Number(b.won) || b.ms - a.ms) < 0;
}

/**
 * Clears away the save of a game that has ended, keeping what it alone holds as practice.
 * @type {(draft: Draft, id: string) => Version | undefined} The version that counts.
 */
export function tidy(draft, id) {
  const [counted, stray] = versionsIn(draft, id);
  if (stray) keepCopy(draft, stray, id);
  if (stray || (counted && endOf(counted) && !counted.save)) write(draft, counted);
  return counted;
}

/** @type {(draft: Draft, theirs: Version) => Clash | null} */
export function mergeVersion(draft, theirs) {
  const { id } = theirs;
  const ours = tidy(draft, id);
  if (!ours) {
    if (id.includes("_") && !theirs.result) keepCopy(draft, theirs);
    else write(draft, theirs);
    return null;
  }
  if (continues(ours, theirs) || continues(theirs, ours)) {
    write(draft, furthest(ours, theirs));
    return null;
  }
  const isWinnerOurs = !endedFirst(theirs, ours);
  const [winner, loser] = isWinnerOurs ? [ours, theirs] : [theirs, ours];
  const copy = keepCopy(draft, loser, id);
  write(draft, winner);
  if (isWinnerOurs && copy && !copy.isNew) return null;
  return { winner, loser, isWinnerOurs, copyId: copy?.id ?? null };
}
