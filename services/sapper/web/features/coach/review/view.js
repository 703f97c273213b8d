/**
 * Finds the game that `#review/ID` names.
 * @import { App } from "../../../shell/app.js"
 * @import { Render } from "../../../shell/router.js"
 * @import { Trainer } from "../trainer/trainer.js"
 */
import { loadChanceStyles } from "../../../board/chances.js";
import { el } from "../../../lib/dom.js";
import { loadStyles } from "../../../lib/styles.js";
import { DAILY_STRIKES } from "../../../rules/game.js";
import { GAMES_KEPT, latestGames, movesOf } from "../../../storage/history.js";
import { findGame } from "../../../storage/kept.js";
import { findReplay, isReplayId } from "../../../storage/replays.js";
import { loadGuessStyles } from "../guesses.js";
import { ReviewPage } from "./page.js";
import { recordingOf } from "./recording.js";
import { replayGone } from "./replays.js";

/** @type {(app: App, trainer: Trainer, ...view: Parameters<Render>) => unknown} */
function render(app, trainer, root, id, signal) {
  const find = isReplayId(id) ? findReplay : findGame;
  const game = id ? find(app.store, id) : latestGames(app.store).at(0)?.[1];
  const recording = game && recordingOf(game.layout, movesOf(game), game.date ? DAILY_STRIKES : 1);
  if (game && recording?.moves.length) {
    root.classList.add("review");
    new ReviewPage(app, trainer, root, game, recording, signal).fetchReview();
    return;
  }
  if (isReplayId(id)) return root.append(replayGone());
  const text = `This game is not on this device. The last ${GAMES_KEPT} that you finished are under `;
  root.append(el("p", { class: "card" }, text, el("a", { href: "#records" }, "Records"), "."));
}

/** @type {(app: App) => Promise<(trainer: Trainer) => Render>} */
export async function load(app) {
  await Promise.all([
    loadChanceStyles(),
    loadGuessStyles(),
    loadStyles(import.meta.url, "./layout.css", "./parts.css"),
  ]);
  return (trainer) =>
    (...view) =>
      render(app, trainer, ...view);
}
