/**
 * "Why?" beside a verdict: its proof, on the board as it stood before the fatal dig.
 * @import { Session } from "../../play/session.js"
 * @import { Card } from "../../ui/result.js"
 * @import { Verdict } from "../../verdict/verdict.js"
 */
import { board } from "../../board/stage.js";
import { replay } from "../../rules/game.js";
import { looksOf } from "../../rules/looks.js";
import { byId, el } from "../../ui/dom.js";
import { askForProof } from "./ask.js";
import { proofFrames } from "./frames.js";
import { showLesson } from "./lesson.js";

/** @type {(verdict: Verdict, session: Session, card: Card) => void} */
export function offerWhy({ verdict, line, dig, mark }, { game }, { signal }) {
  if (signal.aborted || !game.layout) return;
  if (verdict !== "certain_mine" && verdict !== "safe_elsewhere") return;
  const before = replay(game.layout, game.moves.slice(0, -1));

  function restore() {
    byId("game").classList.remove("explaining");
    if (signal.aborted) return;
    board.draw(game, looksOf(game));
    byId("caption").textContent = "";
    mark();
    why.focus();
  }

  async function explain() {
    why.ariaBusy = "true";
    const answer = await askForProof(before, verdict === "certain_mine" ? dig : undefined);
    why.ariaBusy = null;
    if (signal.aborted) return;
    byId("game").classList.add("explaining");
    board.clearMarks();
    byId("caption").textContent = "The board before your last dig";
    board.draw(before, looksOf(before));
    byId("hint").focus();
    const frames = "failure" in answer ? [answer.failure] : proofFrames(before, answer.steps);
    showLesson(frames, { onClose: restore });
  }

  const why = el("button", { type: "button", class: "button why", onclick: explain }, "Why?");
  line.append(why);
}
