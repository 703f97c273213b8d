/**
 * The label, counter and clock over the board.
 * @import { Session } from "../play/session.js"
 * @import { App } from "./app.js"
 */
import { byId, el, fill, setText } from "../lib/dom.js";
import { counted, dateText, duration } from "../lib/words.js";
import { minesLeft } from "../rules/game.js";
import { isStandard, KIND_TITLES, sizeTitle } from "../rules/mode.js";

/** @type {(session: Session, difficulty?: string) => string} */
function subtitle({ date, mode, practice, game }, difficulty) {
  const word = difficulty?.replace(/^./, (first) => ` · ${first.toUpperCase()}`) ?? "";
  if (date) return dateText(date) + word;
  if (practice || !mode) return "Practice";
  return KIND_TITLES[mode.kind] + (isStandard(game) ? "" : ` · ${counted(game.mines, "mine")}`);
}

/** @param {Session} session */
function drawStrikes({ game: { strikes, strikeLimit } }) {
  const dots = byId("strikes");
  dots.hidden = strikeLimit === 1;
  dots.ariaLabel = `${strikes} of ${strikeLimit} strikes`;
  for (const [n, dot] of [...dots.children].entries()) dot.classList.toggle("struck", n < strikes);
}

/** @param {App} app */
function draw({ table: { session }, boards }) {
  const { game, date, practice } = session;
  const daily = practice ? "Daily Practice" : `Daily ${game.width} × ${game.height}`;
  setText("board-size", date ? daily : sizeTitle(game));
  setText("board-kind", subtitle(session, date ? boards.difficultyOf(date) : undefined));
  setText("counter", String(minesLeft(game)));
  drawStrikes(session);
}

/** @param {App} app */
export function startGauges(app) {
  const { table, boards } = app;
  table.on("change", () => draw(app));
  table.on("load", ({ date, game }) => {
    // A board that came from 1.0.0 or from an import has no difficulty yet.
    if (!date || !game.layout || boards.difficultyOf(date)) return;
    boards.fetchDaily(date).then(() => draw(app), console.debug);
  });
  table.on("tick", ({ ms }) => setText("clock", duration(ms)));
  table.on("move", ({ game }, before) => {
    if (game.strikes === before.strikes || game.status === "lost") return;
    fill(byId("penalty"), el("span", {}, "+15 s"));
  });
  table.on("load", () => fill(byId("penalty")));
}
