/**
 * The game on the table. Input devices press on it; everything that draws listens to it.
 * @import { Action, Game } from "../rules/game.js"
 * @import { Tile } from "../rules/grid.js"
 * @import { Layout } from "../rules/layout.js"
 * @import { Mode } from "../rules/mode.js"
 */
import { blankGame, isOver, newGame, play } from "../rules/game.js";
import { layClassic } from "../rules/layout.js";
import { STANDARD_SIZES } from "../rules/mode.js";
import { saves } from "../storage/saves.js";
import { setting } from "../storage/settings.js";
import { Session } from "./session.js";

/**
 * @typedef {object} Events
 * @property {[Session]} seat Another game is on the table.
 * @property {[Session]} change Anything changed: after `seat`, a move, or news from another tab.
 * @property {[Session, Game]} move The player moved; with the game as it was before.
 * @property {[Session]} end That move ended the game, and it is recorded. Once for a game.
 * @property {[Session]} ignore The player pressed where the first dig cannot be.
 */

/** @type {{[Name in keyof Events]: ((...details: Events[Name]) => void)[]}} */
const listeners = { seat: [], change: [], move: [], end: [], ignore: [] };

/** @type {<Name extends keyof Events>(name: Name, listener: (...details: Events[Name]) => void) => void} */
export function on(name, listener) {
  listeners[name].push(listener);
}

/** @type {<Name extends keyof Events>(name: Name, ...details: Events[Name]) => void} */
function emit(name, ...details) {
  for (const listener of listeners[name]) listener(...details);
}

let session = new Session({ game: blankGame(STANDARD_SIZES.beginner), fragment: "" });
let inSight = true;

export const current = () => session;

/** @typedef {(mode: Mode, firstDig: Tile) => {layout: Layout, ticket: string} | null} Dealer */
/** @type {Dealer} */
let dealClassic = () => null;

/** @param {Dealer} dealer Lays a Classic board at the first dig, or leaves it to chance. */
export function setClassicDealer(dealer) {
  dealClassic = dealer;
}

function changed() {
  session.clock.run(inSight && session.game.status === "playing");
  emit("change", session);
}

function openStartIfAsked() {
  const start = session.game.status === "ready" && session.game.layout?.start;
  if (start && inSight && setting("openStart")) press("dig", start);
}

/** @param {Session} next */
export function seat(next) {
  session.clock.run(false);
  if (saves.get(session.slot)?.id === session.id) session.saveClock();
  session = next;
  emit("seat", session);
  changed();
  openStartIfAsked();
}

/** @param {boolean} visible Whether the player can see the board: the clock runs only then. */
export function setInSight(visible) {
  if (visible === inSight) return;
  inSight = visible;
  catchUp();
  session.clock.run(inSight && session.game.status === "playing");
  session.saveClock();
  openStartIfAsked();
}

/** Shows what another tab has played of this game. */
export function catchUp() {
  if (session.catchUp()) changed();
}

/**
 * @param {Action} action
 * @param {Tile} tile
 */
export function press(action, { row, col }) {
  catchUp();
  if (!session.game.layout && session.mode?.kind === "classic" && action === "dig") {
    const deal = dealClassic(session.mode, { row, col });
    session.ticket = deal?.ticket ?? null;
    session.game = newGame(deal?.layout ?? layClassic(session.mode.size, { row, col }));
  }
  const before = session.game;
  session.game = play(before, { ms: session.clock.ms, action, row, col });
  if (session.game === before) {
    if (before.status === "ready") emit("ignore", session);
    return;
  }
  if (isOver(session.game)) session.record();
  session.save();
  changed();
  emit("move", session, before);
  if (isOver(session.game)) emit("end", session);
}

/** Keeps the Free play game on the table out of the records, as when it has had a hint. */
export function makePractice() {
  if (session.isDailyRun) throw new Error("The recorded run of a Daily cannot become practice.");
  session.practice = true;
  session.save();
  changed();
}
