/**
 * A position from a file: no game to play, so each covered tile shows its chance of a mine.
 * @import { Position } from "./reader.js"
 */
import { showChances } from "../board/chances.js";
import { BoardView } from "../board/view.js";
import { steer } from "../input/keyboard.js";
import { ApiError, api } from "../net/api.js";

import { el } from "../ui/dom.js";
import { counted } from "../ui/words.js";

/** @type {Record<string, string>} */
const LOOKS = { "?": "covered", "*": "defused" };

/** @type {(root: HTMLElement, position: Position) => Promise<void>} */
export async function showPosition(root, position) {
  const sides = { width: position.rows[0].length, height: position.rows.length };
  const view = new BoardView("Position");
  const summary = el("p", { role: "status" }, "Working out the chances…");
  const heading = el(
    "h3",
    {},
    `Position: ${sides.width} × ${sides.height}, ${counted(position.mines, "mine")}`,
  );
  const holder = el("div", { class: "position" }, view.grid);
  root.append(el("section", { class: "card stack" }, heading, summary, holder));
  const looks = [...position.rows.join("")].map((tile) => LOOKS[tile] ?? tile);
  view.draw(sides, looks);
  view.fit({ width: holder.clientWidth, height: 40 * Math.max(sides.width, sides.height) });
  view.grid.addEventListener("keydown", (event) => steer(view, event));
  try {
    const answer = await api("analysis", { json: position });
    if (answer.complete) showChances(view, answer);
    summary.textContent = answer.complete
      ? `${counted(answer.safe.length, "tile")} certainly safe, ${counted(answer.mined.length, "certain mine")}. The others show their chance of a mine, in percent.`
      : "This position is too tangled to work out in time.";
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    summary.textContent = error.message;
  }
}
