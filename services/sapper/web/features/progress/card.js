/**
 * What Progress adds to the result card.
 * @import { Session } from "../../play/session.js"
 * @import { Game } from "../../rules/game.js"
 * @import { Measured } from "../../rules/measures.js"
 * @import { App } from "../../shell/app.js"
 * @import { Card } from "../../shell/result.js"
 */
import { el } from "../../lib/dom.js";
import { counted, exactTime } from "../../lib/words.js";
import { figuresOf } from "../../rules/figures.js";
import { beats, bestsOf, MEASURES } from "../../rules/measures.js";
import { hasBest } from "../../rules/records.js";
import { zini } from "../../rules/zini.js";
import { keptId } from "../../storage/kept.js";
import { starButton } from "./star.js";
import { valueText, WORDS } from "./words.js";

/**
 * The bests that a game holds, each with the value that it beat: null if it is the first.
 * @param {Measured} game
 * @param {Iterable<Measured>} results
 */
export function bestsTaken(game, results) {
  if (!game.won || !hasBest(game.group)) return [];
  const rivals = [...results].filter(({ id, group }) => group === game.group && id !== game.id);
  const before = bestsOf(rivals).get(game.group) ?? {};
  return MEASURES.filter((name) => beats(name, game, before[name])).map((name) => ({
    name,
    was: before[name]?.[name] ?? null,
  }));
}

/** The clicks by kind, ZiNi and, after a loss, the time that the pace would have given. @param {Game} game */
export function detailsOf(game) {
  const { bbbv, perSecond, clicks } = figuresOf(game);
  const [left, right, chord] = clicks;
  const parts = [
    `${left} left, ${right} right, ${counted(chord, "chord")}`,
    `ZiNi ${zini(game, game.counts)}`,
  ];
  if (game.status === "lost" && perSecond) {
    parts.push(`On pace for ${exactTime(Math.round((1000 * bbbv) / perSecond))}`);
  }
  return parts;
}

/** @type {(app: App, results: () => Map<string, Measured>, session: Session, card: Card) => void} */
export function addToCard(app, results, { game, practice }, { gameId, badges, notes, signal }) {
  if (signal.aborted) return;
  const all = game.status === "won" && !practice ? results() : null;
  const result = all?.get(gameId);
  const taken = all && result ? bestsTaken(result, all.values()) : [];
  if (taken.some(({ name }) => name === "time")) {
    badges.prepend(el("span", { class: "badge" }, "New best"));
  }
  const fallen = taken
    .filter(({ was }) => was !== null)
    .map(({ name, was }) => `${WORDS[name].noun} (${valueText(name, was)})`);
  if (fallen.length > 0) {
    notes.append(
      el(
        "p",
        { class: "fallen" },
        `Beats your best ${new Intl.ListFormat("en-GB").format(fallen)}`,
      ),
    );
  }
  const details = detailsOf(game).flatMap((part) => [" · ", el("span", {}, part)]);
  notes.append(el("p", { class: "details", "aria-live": "off" }, ...details.slice(1)));
  const past = app.store.games.get(gameId);
  if (past) badges.after(starButton(app, keptId(gameId, past.ms), past, signal));
}
