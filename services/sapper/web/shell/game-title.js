/** @import { Save } from "../storage/saves.js" */
import { dateText } from "../lib/words.js";
import { sizeOf } from "../rules/layout.js";
import { modeTitle, parseMode, sizeTitle } from "../rules/mode.js";

/** @param {Pick<Save, "date" | "mode" | "layout">} game A saved or a finished one. */
export function gameTitle({ date, mode, layout }) {
  if (date) return `Daily, ${dateText(date)}`;
  return mode ? modeTitle(parseMode(mode)) : sizeTitle(sizeOf(layout));
}

/** @param {number} at */
export const whenText = (at) =>
  new Date(at).toLocaleString("en-GB", {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
