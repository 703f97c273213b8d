/** @import { Game } from "../../rules/game.js" */

import { openDialog } from "../../lib/dialog.js";
import { button, el } from "../../lib/dom.js";
import { download, toClipboard, toShareSheet } from "../../lib/send.js";
import { counted, dateText, exactTime } from "../../lib/words.js";
import { beatsOf, figuresOf } from "../../rules/figures.js";
import { DIAL_PX, drawDial } from "./dial.js";

/**
 * Shows the dial first: a browser shares a file only if it is ready when the player taps.
 * @param {Game} game
 * @param {string} date
 */
async function shareRun(game, date) {
  const { ms, percentCleared } = figuresOf(game);
  const won = game.status === "won";
  const heading = `Daily Minefield · ${dateText(date, { dateStyle: "medium" })}`;
  const strikes = game.strikes ? counted(game.strikes, "strike") : "No strikes";
  const run = {
    heading,
    won,
    time: exactTime(ms),
    outcome: won ? strikes : `${percentCleared}% cleared`,
  };
  const label = `A dial of your moves. ${run.time}, ${run.outcome}.`;
  const canvas = el("canvas", {
    class: "dial",
    width: DIAL_PX,
    height: DIAL_PX,
    role: "img",
    "aria-label": label,
  });
  drawDial(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), {
    ...run,
    beats: beatsOf(game),
  });
  /** @type {Blob} */
  const picture = await new Promise((done) => canvas.toBlob((blob) => blob && done(blob)));
  const file = new File([picture], `sapper-${date}.png`, { type: picture.type });

  const status = el(
    "p",
    { class: "muted", role: "status" },
    "It shows your pace, and gives no tile away.",
  );
  const save = () => {
    download(file, file.name);
    status.textContent = "Picture saved.";
  };
  const share = async () => {
    if (await toShareSheet({ files: [file] })) return;
    if (await toClipboard(picture)) status.textContent = "Picture copied.";
    else save();
  };
  const actions = el(
    "div",
    { class: "actions" },
    button("Save", save),
    button("Share picture", share, "primary"),
  );
  openDialog("Share your run", canvas, status, actions);
}

export const load = () => shareRun;
