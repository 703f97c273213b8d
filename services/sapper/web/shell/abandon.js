/** @import { Session } from "../play/session.js" */
import { confirm } from "../lib/dialog.js";
import { dateText, duration } from "../lib/words.js";
import { modeTitle, sizeTitle } from "../rules/mode.js";

/** @param {Session} session */
function mayAbandon({ ms, mode, date, game }) {
  const free = mode ? modeTitle(mode) : `a practice game on ${sizeTitle(game)}`;
  const title = date ? `the Daily of ${dateText(date)}` : free;
  return confirm({
    title: "Abandon this game?",
    text: `You are ${duration(ms)} into ${title}. It will not be recorded.`,
    yes: "Abandon",
    no: "Keep playing",
  });
}

export const load = () => mayAbandon;
