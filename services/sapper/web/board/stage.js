/**
 * The board of the game on the table: kept drawn, fitted to the room, and animated.
 * @import { Session } from "../play/session.js"
 * @import { Game } from "../rules/game.js"
 */
import { on } from "../play/table.js";
import { tileAt } from "../rules/grid.js";
import { MINE } from "../rules/layout.js";
import { looksOf } from "../rules/looks.js";
import { followSettings, setting } from "../storage/settings.js";
import { byId } from "../ui/dom.js";
import { Effects } from "./effects.js";
import { BoardView } from "./view.js";

export const board = new BoardView("Minefield");
export const frame = byId("frame");
const effects = new Effects(board);

/** The frame's padding on both sides together. */
const FRAME_PX = 8;

function fit() {
  const stage = byId("stage");
  if (board.cells.length === 0 || stage.clientWidth === 0) return;
  const room = {
    width: stage.clientWidth - FRAME_PX,
    height: stage.clientHeight - byId("hud").offsetHeight - byId("caption").offsetHeight - FRAME_PX,
  };
  board.fit(room, setting("tileSize") === "large");
  const { drawn, side } = board;
  frame.classList.toggle(
    "scrolls",
    drawn.width * side > room.width || drawn.height * side > room.height,
  );
}

/** @param {Session} session */
function show({ game }) {
  effects.stop();
  board.clearMarks();
  board.draw(game, looksOf(game));
  fit();
  const middle = { row: game.height >> 1, col: game.width >> 1 };
  const tile = game.moves.at(-1) ?? game.layout?.start ?? middle;
  board.setCursor({ row: tile.row, col: tile.col }, board.grid.contains(document.activeElement));
  if (frame.classList.contains("scrolls")) {
    board.cell(tile).scrollIntoView({ block: "center", inline: "center" });
  }
}

/** @type {(session: Session, before: Game) => void} */
function animate({ game }, before) {
  const move = game.moves[game.moves.length - 1];
  if (game.opened.length > 0)
    effects.ripple(
      move,
      game.opened.map((index) => tileAt(game, index)),
    );
  if (game.strikes > before.strikes)
    effects.wave(move, "#ff5a3c", game.status === "lost" ? 8 : 3, 550);
  if (game.status === "won") {
    const mines = [...game.counts.keys()].filter((index) => game.counts[index] === MINE);
    effects.celebrate(
      move,
      mines.map((index) => tileAt(game, index)),
    );
  }
}

export function startStage() {
  byId("field").append(board.grid, effects.canvas);
  on("seat", show);
  on("change", ({ game, mode }) => {
    board.draw(game, looksOf(game));
    board.grid.ariaBusy = String(!game.layout && mode?.kind !== "classic");
    frame.dataset.status = game.status;
  });
  on("move", animate);
  on("ignore", ({ game }) => {
    if (!game.layout?.start) return;
    board.cell(game.layout.start).scrollIntoView({ block: "nearest", inline: "nearest" });
    effects.wave(game.layout.start, "#ffc53d", 2.5, 500);
  });
  followSettings(fit);
  new ResizeObserver(fit).observe(byId("stage"));
}
