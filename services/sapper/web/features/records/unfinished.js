/**
 * @import { App } from "../../shell/app.js"
 * @import { Save } from "../../storage/saves.js"
 */
import { confirm } from "../../lib/dialog.js";
import { button, byId, el, iconButton } from "../../lib/dom.js";
import { announce } from "../../lib/notices.js";
import { duration } from "../../lib/words.js";
import { Session } from "../../play/session.js";
import { figuresOf } from "../../rules/figures.js";
import { gameTitle, whenText } from "../../shell/game-title.js";
import { MOST_UNFINISHED } from "../../storage/saves.js";

const SHOWN_AT_FIRST = 5;

/** @type {(app: App, save: Save) => Promise<boolean>} */
async function discard({ launcher }, save) {
  const agreed = await confirm({
    title: "Discard this game?",
    text: `${gameTitle(save)} will not be recorded, and cannot be resumed.`,
    yes: "Discard",
    no: "Keep it",
  });
  if (agreed) launcher.discard(save.id);
  return agreed;
}

/** @type {(app: App, save: Save, redraw: () => void) => HTMLElement | null} */
function item(app, save, redraw) {
  const session = Session.restore(app, save.id);
  if (!session) return null;
  const details = [save.at && whenText(save.at), save.practice && "Practice"].filter(Boolean);
  // To discard a run that can still count as today's would be to restart it.
  const isCurrentRun = session.isDailyRun && save.id >= app.time.today();
  const remove = iconButton("close", `Discard ${gameTitle(save)}`, async () => {
    if (!(await discard(app, save))) return;
    redraw();
    byId("view-title").focus();
    announce("Game discarded");
  });
  return el(
    "li",
    {},
    el(
      "a",
      { href: `#game/${save.id}` },
      el("b", {}, gameTitle(save)),
      el("b", {}, duration(session.ms)),
      el("span", { class: "muted" }, details.join(" · ")),
      el("span", { class: "muted" }, `${figuresOf(session.game).percentCleared}% cleared`),
    ),
    !isCurrentRun && remove,
  );
}

/** @type {(app: App, redraw: () => void, showsAll: {value: boolean}) => HTMLElement | null} */
export function unfinishedCard(app, redraw, showsAll) {
  const saves = app.store.saves.waiting();
  if (saves.length === 0) return null;
  /** @param {Save[]} some */
  const items = (some) => some.flatMap((save) => item(app, save, redraw) ?? []);
  const shown = showsAll.value ? saves : saves.slice(0, SHOWN_AT_FIRST);
  const list = el("ul", {}, ...items(shown));
  const more = button(`Show all ${saves.length}`, () => {
    showsAll.value = true;
    const rest = items(saves.slice(SHOWN_AT_FIRST));
    list.append(...rest);
    rest[0]?.querySelector("a")?.focus();
    more.remove();
  });
  const limit = `Press one to resume it. Up to ${MOST_UNFINISHED} wait here, besides Daily runs. None is dropped unless you agree.`;
  return el(
    "section",
    { class: "card stack unfinished", "aria-label": "Unfinished games" },
    el("h3", {}, "Unfinished games"),
    el("p", { class: "muted" }, limit),
    list,
    shown.length < saves.length && more,
  );
}
