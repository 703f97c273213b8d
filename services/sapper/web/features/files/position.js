/**
 * A position from a file: no game to play, so each covered tile shows its chance of a mine.
 * @import { Position } from "../../net/schemas.js"
 * @import { App } from "../../shell/app.js"
 */

import { showChances } from "../../board/chances.js";
import { BoardInput } from "../../board/input.js";
import { BoardView } from "../../board/view.js";
import { el } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { ApiError } from "../../net/api.js";

/** @type {Record<string, string>} */
const LOOKS = { "?": "covered", "*": "defused" };

/** @type {(app: App, root: HTMLElement, position: Position, signal: AbortSignal) => Promise<void>} */
export async function showPosition({ api, store }, root, position, signal) {
  const sides = { width: position.rows[0].length, height: position.rows.length };
  const summary = el("p", { role: "status" }, "Working out the chances…");
  const heading = el(
    "h3",
    {},
    `Position: ${sides.width} × ${sides.height}, ${counted(position.mines, "mine")}`,
  );
  const holder = el("div", { class: "position" });
  const view = new BoardView(holder, "Position", signal);
  root.append(el("section", { class: "card stack" }, heading, summary, holder));
  const looks = [...position.rows.join("")].map((tile) => LOOKS[tile] ?? tile);
  view.draw(sides, looks);
  view.fit({ width: holder.clientWidth, height: 40 * Math.max(sides.width, sides.height) });
  new BoardInput(view, { press: () => {}, pickOnly: true, settings: store.settings, signal });
  try {
    const answer = await api.request("POST analysis", { json: position });
    if (answer.complete) showChances(view, answer);
    summary.textContent = answer.complete
      ? `${counted(answer.safe.length, "tile")} certainly safe, ${counted(answer.mined.length, "certain mine")}. The others show their chance of a mine, in percent.`
      : "This position is too tangled to work out in time.";
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    summary.textContent = error.message;
  }
}
