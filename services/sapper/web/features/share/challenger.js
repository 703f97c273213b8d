/**
 * Sending a challenge.
 * @import { Game } from "../../rules/game.js"
 * @import { App } from "../../shell/app.js"
 * @typedef {{id: string, game: Game, date: string | null}} Played
 */

import { t } from "../../lib/catalogue.js";
import { openDialog } from "../../lib/dialog.js";
import { button, el } from "../../lib/dom.js";
import { notify } from "../../lib/notices.js";
import { linkSender, linkTo, sendOrCopy } from "../../shell/senders.js";
import { boardCodeOf, MOST_LINK_LENGTH, MOST_NAME_LENGTH, writeChallenge } from "./challenge.js";
import { CHALLENGER, noteRivalry } from "./rivals.js";

const PLACE = "#challenge/";

/** @type {(app: App, played: Played) => boolean} */
const canChallenge = ({ time }, { game, date }) =>
  game.status === "won" || (date !== null && date >= time.today());

/** @type {(app: App, played: Played) => string} */
export function challengeOf({ store, time }, { game, date }) {
  const name = store.section(CHALLENGER).get("nickname") ?? "";
  const isSecret = date !== null && date >= time.today();
  const room = MOST_LINK_LENGTH - 1 - linkTo(PLACE).length;
  return writeChallenge(game, { name, date, isSecret, room });
}

/** @type {(app: App, played: Played) => string} Its fragment. The game is noted, to face the answer. */
function challengeWith(app, played) {
  const { id, game, date } = played;
  noteRivalry(app.store, date ? `daily/${date}` : `board/${boardCodeOf(game)}`, {
    at: app.time.now(),
    game: id,
  });
  return PLACE + challengeOf(app, played);
}

/** @type {(app: App, onChange?: () => void) => HTMLElement} */
export function nicknameField({ store }, onChange) {
  const section = store.section(CHALLENGER);
  const field = el("input", {
    type: "text",
    autocomplete: "nickname",
    maxlength: MOST_NAME_LENGTH,
    value: section.get("nickname") ?? "",
    oninput() {
      section.set("nickname", field.value);
      onChange?.();
    },
  });
  return el("label", { class: "nickname" }, t("challenge-nickname"), field);
}

/** @type {(app: App, played: Played) => void} */
function openSheet(app, played) {
  const status = el("p", { class: "muted", role: "status" });
  const sender = el("div", { class: "stack" });
  const draw = () => {
    status.textContent =
      played.date && played.date >= app.time.today()
        ? t("challenge-secret-note")
        : t("challenge-note");
    sender.replaceChildren(...linkSender(challengeWith(app, played), status));
  };
  draw();
  openDialog(t("challenge-friend"), nicknameField(app, draw), sender, status);
}

/** @type {(app: App, played: Played) => HTMLElement | false} */
export const challengeButton = (app, played) =>
  canChallenge(app, played) && button(t("challenge-friend"), () => openSheet(app, played));

/** @type {(app: App, played: Played) => HTMLElement | false} */
export const challengeBackButton = (app, played) =>
  canChallenge(app, played) &&
  button(t("challenge-back"), async () => {
    const way = await sendOrCopy({ url: linkTo(challengeWith(app, played)) });
    if (way === "clipboard") notify(t("challenge-copied"));
    if (!way) openSheet(app, played);
  });
