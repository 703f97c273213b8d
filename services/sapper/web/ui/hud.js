/**
 * The label, counter and clock over the board, and the line of guidance under it.
 * @import { Session } from "../play/session.js"
 */
import { startNew } from "../play/dealer.js";
import { current, on } from "../play/table.js";
import { minesLeft } from "../rules/game.js";
import { isStandard, KIND_TITLES, sizeTitle } from "../rules/mode.js";
import { byId, el, fill } from "./dom.js";
import { openSettings } from "./settings.js";
import { counted, dateText, duration } from "./words.js";

/** Moves after which a player no longer needs telling how to flag. */
const TIP_MOVES = 4;
const touchFirst = matchMedia("(pointer: coarse)");
let ticker = 0;

/** @type {(id: string, text: string) => void} */
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {Session} session */
function subtitle({ date, mode, practice, game }) {
  if (date) return dateText(date) + (practice ? " · Practice" : "");
  if (practice || !mode) return "Practice";
  return KIND_TITLES[mode.kind] + (isStandard(game) ? "" : ` · ${counted(game.mines, "mine")}`);
}

/** @param {Session} session */
function caption({ game, mode, grade, isDailyRun }) {
  if (game.status === "playing") {
    if (game.moves.length > TIP_MOVES || game.placedFlag) return "";
    return touchFirst.matches ? "Hold a tile to flag a mine" : "Right-click to flag a mine";
  }
  if (game.status !== "ready") return "";
  if (!game.layout) return mode?.kind === "classic" ? "Dig anywhere: the first dig is safe" : "";
  if (!game.layout.start) return "No start tile: the first dig may hit a mine";
  if (grade === "guess") return "This board needs a guess. Start at the ring";
  if (grade === "unknown") return "This board may need a guess. Start at the ring";
  if (isDailyRun) return "Start at the ring. One run, three strikes";
  return mode || grade ? "Start at the ring. No guess is ever needed" : "Start at the ring";
}

/** @param {Session} session */
function drawStrikes({ game: { strikes, strikeLimit } }) {
  const dots = byId("strikes");
  dots.hidden = strikeLimit === 1;
  dots.ariaLabel = `${strikes} of ${strikeLimit} strikes`;
  for (const [n, dot] of [...dots.children].entries()) dot.classList.toggle("struck", n < strikes);
}

function tick() {
  const session = current();
  setText("clock", duration(session.ms));
  clearTimeout(ticker);
  if (session.game.status !== "playing") return;
  ticker = setTimeout(
    () => {
      if (!document.hidden) session.saveClock();
      tick();
    },
    1000 - (session.ms % 1000),
  );
}

/** @param {Session} session */
function draw(session) {
  const { game, date } = session;
  setText("board-size", date ? `Daily ${game.width} × ${game.height}` : sizeTitle(game));
  setText("board-kind", subtitle(session));
  setText("counter", String(minesLeft(game)));
  setText("caption", caption(session));
  drawStrikes(session);
  tick();
}

export function startHud() {
  on("change", draw);
  on("move", ({ game }, before) => {
    if (game.strikes === before.strikes || game.status === "lost") return;
    fill(byId("penalty"), el("span", {}, "+15 s"));
  });
  on("seat", () => fill(byId("penalty")));
  byId("label").addEventListener("click", openSettings);
  byId("new").addEventListener("click", startNew);
}
