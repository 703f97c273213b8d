/**
 * What a challenge's link opens, at `#challenge/LINK`. No game is touched until the player accepts.
 * @import { App } from "../../shell/app.js"
 * @import { Render } from "../../shell/router.js"
 * @import { Challenge } from "./challenge.js"
 */

import { t } from "../../lib/catalogue.js";
import { button, el, fill } from "../../lib/dom.js";
import { loadStyles } from "../../lib/styles.js";
import { dateText, exactTime } from "../../lib/words.js";
import { encode } from "../../rules/code.js";
import { sizeOf } from "../../rules/layout.js";
import { sizeTitle } from "../../rules/mode.js";
import { gameOf, hasMoves } from "../../storage/game.js";
import { readChallenge, runOf } from "./challenge.js";
import { challengeBackButton, challengeButton, challengeOf, nicknameField } from "./challenger.js";
import { comparison, nameOf } from "./comparison.js";
import { noteRivalry, rivalryAt } from "./rivals.js";

/** @param {Challenge} challenge */
const fragmentOf = ({ date, layout }) =>
  date || !layout ? `daily/${date}` : `board/${encode(layout)}`;

/** @param {Challenge} challenge */
function headline(challenge) {
  const { date, layout, run } = challenge;
  const [name, time] = [nameOf(challenge), exactTime(run.ms)];
  if (!date && layout)
    return t("invitation-board", { name, size: sizeTitle(sizeOf(layout)), time });
  const day = dateText(date ?? "", { dateStyle: "long" });
  return run.won
    ? t("invitation-daily", { name, date: day, time })
    : t("invitation-lost", { name, date: day, time });
}

/** @type {(app: App, challenge: Challenge, link: string) => void} */
function accept({ store, time, launcher, router }, challenge, link) {
  const { date, layout } = challenge;
  const fragment = fragmentOf(challenge);
  noteRivalry(store, fragment, { at: time.now(), link });
  const isWaiting = store.saves.waiting().some((it) => it.fragment === fragment);
  // A past Daily may not be on the device. One that is still current here is played as the run.
  if (layout && date && date < time.today() && !isWaiting) {
    launcher.startPractice({ layout, date });
    router.showGame();
  } else location.replace(`#${fragment}`);
}

/** @type {(app: App, challenge: Challenge) => Promise<import("./challenger.js").Played | null>} */
async function ownGame({ store }, challenge) {
  const { date } = challenge;
  await store.games.dailiesRead;
  const noted = rivalryAt(store, fragmentOf(challenge))?.game;
  const id = date && store.games.dailies.has(date) ? date : noted;
  const stored = id ? await store.games.get(id) : undefined;
  return hasMoves(stored) ? { id: stored.id, game: gameOf(stored), date } : null;
}

/** @type {(app: App, link: string) => Promise<import("../../lib/dom.js").Child[]>} */
async function invitation(app, link) {
  const challenge = readChallenge(link);
  const { date, run, isReplayed } = challenge;
  const today = app.time.today();
  const own = await ownGame(app, challenge);
  const play = () => accept(app, challenge, link);
  const head = [
    el("h3", {}, headline(challenge)),
    date && el("p", {}, t("invitation-strikes", { count: run.strikes })),
  ];
  if (own && challengeOf(app, own) === link) {
    return [el("p", {}, t("invitation-own")), challengeButton(app, own)];
  }
  if (own) {
    const again = date !== today && button(t("play-again"), play);
    const actions = el("div", { class: "actions" }, challengeBackButton(app, own), again);
    return [...head, comparison(runOf(own.game), challenge), nicknameField(app), actions];
  }
  if (date && date > today) {
    return [...head, el("p", {}, t("invitation-early"))];
  }
  const terms = date === today ? t("invitation-run") : t("invitation-practice");
  return [
    ...head,
    el("p", {}, terms),
    !isReplayed && el("p", { class: "muted" }, t("sender-word")),
    nicknameField(app),
    button(t("take-challenge"), play, "primary"),
  ];
}

/** @type {(app: App) => Promise<Render>} */
export async function load(app) {
  await loadStyles(import.meta.url, "./challenge.css");
  return async (root, link) => {
    const content = await invitation(app, link).catch((error) => {
      if (!(error instanceof RangeError)) throw error;
      return [el("p", { role: "alert" }, error.message)];
    });
    fill(root, el("div", { class: "card stack" }, ...content));
  };
}
