/**
 * "Post this time". Nothing leaves the device until the player presses Post.
 * @import { App, GameAction } from "../../shell/app.js"
 * @import { Card } from "../../shell/result.js"
 * @import { PastGame } from "../../storage/history.js"
 * @import { Entry } from "./sections.js"
 */

import { openDialog } from "../../lib/dialog.js";
import { button, el, fill, icon } from "../../lib/dom.js";
import { notify } from "../../lib/notices.js";
import { loadStyles } from "../../lib/styles.js";
import { ApiError } from "../../net/api.js";
import { bbbvUnits, countMines, sizeOf } from "../../rules/layout.js";
import { isStandard, parseMode, sizeName } from "../../rules/mode.js";
import { hasExpired, post, settle, tidyName } from "./outbox.js";
import { describe } from "./own.js";
import { isOffered, LAST_KNOWN, POSTS } from "./sections.js";
import { thisWeek } from "./weeks.js";

/** @type {Record<string, number>} */
const MIN_BBBV = { beginner: 2, intermediate: 30, expert: 100 };
const MAX_NAME_LENGTH = 32;

/** @param {PastGame} game */
const isRankedWin = ({ won, practice, mode }) =>
  won && !practice && mode !== null && isStandard(parseMode(mode).size);

/** @type {(app: App, game: PastGame) => string | null} */
function whyNotPostable({ time }, { ticket, layout }) {
  const size = sizeOf(layout);
  const least = MIN_BBBV[sizeName(size)];
  if (!ticket) return "this device has no ticket for this game";
  if (hasExpired(ticket, time.now())) return "its ticket is over 7 days old";
  const bbbv = bbbvUnits(size, countMines(layout)).length;
  return bbbv < least ? `it takes a 3BV of ${least} or more` : null;
}

/** @type {(entry: Entry, label: string, style?: string) => HTMLElement} */
const linkTo = ({ mode, week }, label, style = "") =>
  el(
    "a",
    { class: `button ${style}`, href: `#leaderboard/${mode}/${week}` },
    icon("trophy"),
    label,
  );

/**
 * The button that posts a win, and then the link to its rank, until the entry is deleted.
 * @type {(app: App, id: string, game: PastGame, signal: AbortSignal) => HTMLElement}
 */
function postControl(app, id, game, signal) {
  const posts = app.store.section(POSTS);
  const place = el("span", { class: "post-control" });
  const ask = button("", () => openSheet(app, id, game));
  posts.follow(() => {
    const { entry, pending, deleted } = posts.get(id) ?? {};
    ask.textContent = pending ? "Post is waiting" : "Post this time";
    const canAsk = pending || !(deleted || whyNotPostable(app, game));
    const control = entry ? linkTo(entry, `Rank ${entry.rank}`) : canAsk && ask;
    if (place.firstChild !== control) fill(place, control);
  }, signal);
  return place;
}

/** @type {(app: App, id: string, card: Card) => void} */
function offer(app, id, { actions, notes, signal }) {
  const game = app.store.games.get(id);
  if (!game || !isRankedWin(game)) return;
  const reason = !app.store.section(POSTS).get(id) && whyNotPostable(app, game);
  if (reason) notes.append(el("p", { class: "muted" }, `This time cannot be posted: ${reason}.`));
  else actions.append(postControl(app, id, game, signal));
}

/** @type {(app: App, id: string, game: PastGame) => void} */
function openSheet(app, id, game) {
  const posts = app.store.section(POSTS);
  const lastKnown = app.store.section(LAST_KNOWN);
  const name = el("input", {
    type: "text",
    value: posts.get(id)?.pending?.names[0] ?? lastKnown.get("name") ?? "",
    required: true,
    dir: "auto",
    autocomplete: "nickname",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  const trouble = el("p", { class: "post-trouble", role: "alert" });
  const waiting = el("p", { class: "muted", role: "status" });
  const submit = el("button", { type: "submit", class: "button primary" }, "Post");

  function sayIfWaiting() {
    const [nickname] = posts.get(id)?.pending?.names ?? [];
    waiting.hidden = nickname === undefined;
    fill(
      waiting,
      "Your post as ",
      el("bdi", {}, nickname),
      " is kept, and is sent again on your next visit.",
    );
  }

  /** @type {(entry: Entry, asked: string) => void} */
  function showRank(entry, asked) {
    const link = linkTo(entry, "See the leaderboard", "primary");
    link.addEventListener("click", () => dialog.close());
    const done = button("Done", () => dialog.close());
    const hasOtherName = entry.name !== undefined && entry.name !== asked;
    const rank = `Rank ${entry.rank}${entry.week >= thisWeek() ? " this week" : " in its week"}`;
    const headline = el(
      "p",
      { class: "post-rank", tabindex: -1 },
      hasOtherName ? "Nickname not changed" : rank,
    );
    const why =
      hasOtherName &&
      el(
        "p",
        { role: "alert" },
        "An earlier try had already arrived, so this time stands as ",
        el("b", {}, el("bdi", {}, entry.name)),
        ". You can delete it on the leaderboard.",
      );
    fill(form, headline, why, el("div", { class: "actions" }, done, link));
    headline.focus();
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const asked = tidyName(name.value);
    submit.disabled = true;
    trouble.textContent = "";
    try {
      const { entry } = await post(app, id, game, asked);
      lastKnown.set("name", asked);
      if (entry) showRank(entry, asked);
      else trouble.textContent = "This time was posted and then deleted.";
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      trouble.textContent = error.message;
      if (!dialog.open) notify(`Your time is not posted yet. ${error.message}`);
      sayIfWaiting();
      submit.textContent = error.isRefusal ? "Post" : "Try again";
      submit.disabled = false;
      (error.isRefusal ? name : submit).focus();
    }
  }

  const form = el(
    "form",
    { class: "stack", onsubmit },
    el("label", { class: "post-name" }, `Nickname, up to ${MAX_NAME_LENGTH} characters`, name),
    el(
      "p",
      { class: "muted" },
      "This sends your nickname, this game’s moves and its ticket, so that the server can replay " +
        "the win. Anyone can then see the nickname, time and 3BV. You can delete the entry from " +
        "this device.",
    ),
    trouble,
    waiting,
    el("div", { class: "actions" }, submit),
  );
  const summary = el("p", {}, el("b", {}, describe({ ms: game.ms, mode: game.mode ?? "" })));
  const dialog = openDialog("Post this time", summary, form);
  sayIfWaiting();
  name.focus();
}

/** @param {App} app */
const settleAndTell = (app) =>
  settle(app, (win, { entry, refusal }) => {
    if (entry)
      notify(`${describe(win)} is posted as “${entry.name ?? win.names[0]}”: rank ${entry.rank}.`);
    if (refusal) notify(`${describe(win)} could not be posted. ${refusal}`, { sticky: true });
  });

/** @param {App} app */
export async function load(app) {
  await loadStyles(import.meta.url, "./leaderboard.css");
  let settling = Promise.resolve();
  return {
    /** @type {(id: string, card: Card) => void} */
    offer: (id, card) => offer(app, id, card),
    /** @type {GameAction} */
    gameAction: (id, game, signal) =>
      isOffered(app.store) && isRankedWin(game) ? postControl(app, id, game, signal) : null,
    settle() {
      settling = settling.then(() => settleAndTell(app));
    },
  };
}
