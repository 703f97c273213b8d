/**
 * The label, counter and clock over the board.
 * @import { Session } from "../play/session.js"
 * @import { Table } from "../play/table.js"
 */
import { byId, el, fill, setText } from "../lib/dom.js";
import { counted, dateText, duration } from "../lib/words.js";
import { minesLeft } from "../rules/game.js";
import { isStandard, KIND_TITLES, sizeTitle } from "../rules/mode.js";

/** @param {Session} session */
function subtitle({ date, mode, practice, game }) {
  if (date) return dateText(date) + (practice ? " · Practice" : "");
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

/** @param {Session} session */
function draw(session) {
  const { game, date } = session;
  setText("board-size", date ? `Daily ${game.width} × ${game.height}` : sizeTitle(game));
  setText("board-kind", subtitle(session));
  setText("counter", String(minesLeft(game)));
  drawStrikes(session);
}

/** @param {Table} table */
export function startGauges(table) {
  table.on("change", draw);
  table.on("tick", ({ ms }) => setText("clock", duration(ms)));
  table.on("move", ({ game }, before) => {
    if (game.strikes === before.strikes || game.status === "lost") return;
    fill(byId("penalty"), el("span", {}, "+15 s"));
  });
  table.on("load", () => fill(byId("penalty")));
}
