/**
 * @import { Move } from "../rules/game.js"
 * @import { Layout } from "../rules/layout.js"
 * @import { Definition } from "./section.js"
 */
import { isDate } from "../rules/dates.js";
import { parseMode } from "../rules/mode.js";
import { areMoves, isCount, isLayout } from "./checks.js";

/**
 * A game is saved as its moves, and restored by playing them again.
 * @typedef {object} Save
 * @property {string} id
 * @property {string} fragment The address that shows this game.
 * @property {string | null} mode
 * @property {string | null} date
 * @property {boolean} practice
 * @property {string | null} ticket
 * @property {Layout} layout
 * @property {readonly Move[]} moves
 */

/** A Daily run is saved under its date; every other game takes this one slot. */
export const FREE_SLOT = "free";

/** @type {Definition<Save>} */
export const SAVES = {
  name: "saves",
  exported: true,
  isValid: (save, slot) =>
    slot === (save.date && !save.practice ? save.date : FREE_SLOT) &&
    typeof save.id === "string" &&
    typeof save.fragment === "string" &&
    typeof save.practice === "boolean" &&
    (save.mode === null || Boolean(parseMode(save.mode))) &&
    (save.date === null || isDate(save.date)) &&
    (save.ticket === null || typeof save.ticket === "string") &&
    isLayout(save.layout) &&
    areMoves(save.layout, save.moves),
  replaces: (theirs, ours) =>
    theirs.moves.length > ours.moves.length &&
    theirs.id === ours.id &&
    JSON.stringify(theirs.moves.slice(0, ours.moves.length)) === JSON.stringify(ours.moves),
};

/**
 * The clock of the game in each slot. It is written every second, and so apart from the moves:
 * a tab that only watches must never write over those of the tab that plays.
 * @type {Definition<{id: string, ms: number}>}
 */
export const CLOCKS = {
  name: "clocks",
  exported: true,
  isValid: ({ id, ms }) => typeof id === "string" && isCount(ms),
  replaces: (theirs, ours) => theirs.id === ours.id && theirs.ms > ours.ms,
};

/**
 * Where the player was: the last `board` shown, and the last Free play `mode` and `custom` size.
 * @type {Definition<string>}
 */
export const RECENT = {
  name: "recent",
  isValid: (text, id) => (id === "board" ? typeof text === "string" : Boolean(parseMode(text))),
};
