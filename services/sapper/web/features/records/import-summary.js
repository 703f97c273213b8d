/**
 * Puts an import's plan into words.
 * @import { Plan } from "../../storage/transfer.js"
 * @import { Clash, Version } from "../../storage/versions.js"
 */
import { counted, dateText, exactTime } from "../../lib/words.js";
import { isDate } from "../../rules/dates.js";
import { isOver } from "../../rules/game.js";
import { gameTitle } from "../../shell/game-title.js";
import { GAMES_KEPT } from "../../storage/history.js";
import { gameOf, SHARED_SLOT } from "../../storage/saves.js";
import { endOf } from "../../storage/versions.js";

/** @param {Version} version */
function outcome(version) {
  const end = endOf(version);
  return end ? `${end.won ? "won in" : "lost after"} ${exactTime(end.ms)}` : "unfinished";
}

/** @param {Clash} clash */
function clashText({ winner, loser, isWinnerOurs, copyId }) {
  const game = winner.past ?? winner.save ?? loser.past ?? loser.save;
  const isRun = isDate(winner.id);
  const title = isRun ? `Daily, ${dateText(winner.id)}` : game ? gameTitle(game) : "Free play";
  const [first, second] = isWinnerOurs
    ? ["this device’s", "The file’s"]
    : ["the file’s", "This device’s"];
  const wins = !endOf(winner) ? "goes on" : winner.result ? "ended first, and counts" : "stays";
  const loses = copyId
    ? "is kept as practice"
    : "does not count, and is too old to be kept for review";
  return `${title}: ${first} ${isRun ? "run" : "game"} (${outcome(winner)}) ${wins}. ${second} (${outcome(loser)}) ${loses}.`;
}

/** @type {(count: number, noun: string, rest?: string) => string[]} */
const line = (count, noun, rest = "") => (count ? [counted(count, noun) + rest] : []);

/** @type {(plan: Plan) => {results: number, adds: string[], clashes: string[], notes: string[]}} */
export function summarise({ changes, clashes, differing, pushedOut }) {
  const clashing = new Set(clashes.flatMap(({ winner, copyId }) => [winner.id, copyId]));
  /** @param {string[]} names */
  const within = (...names) =>
    changes.filter(({ name, id }) => names.includes(name) && !clashing.has(id));
  /** @param {string[]} names */
  const added = (...names) => within(...names).filter(({ before }) => before === undefined).length;
  const results = added("results", "dailies");
  const saves = within("saves", "unfinished").filter(({ id }) => id !== SHARED_SLOT);
  const waiting = saves.filter(({ after }) => after && !isOver(gameOf(after)));
  const fresh = waiting.filter(({ before }) => !before).length;
  const ended = saves.filter(
    (it) => it.before && !isOver(gameOf(it.before)) && !waiting.includes(it),
  );
  const settings = differing.filter((name) => name === "settings").length;
  return {
    results,
    adds: [
      ...line(results, "new result"),
      ...line(fresh, "unfinished game"),
      ...line(waiting.length - fresh, "unfinished game", ", played further"),
      ...line(ended.length, "ending", " for what is unfinished here"),
      ...line(added("games"), "finished game", " to review"),
      ...line(within("results", "dailies").length - results, "result", " in more detail"),
      ...line(added("kept"), "game", " kept for a best or a star"),
      ...line(within("stars").length, "change", " to the stars"),
      ...line(within("posts").length, "leaderboard post"),
      ...line(added("settings"), "setting"),
    ],
    clashes: clashes.map(clashText),
    notes: [
      ...line(settings, "setting", " that you chose differently here will not change."),
      ...line(
        pushedOut,
        "older game",
        ` will leave Recent games, which holds ${GAMES_KEPT}. Results are not affected.`,
      ),
    ],
  };
}
