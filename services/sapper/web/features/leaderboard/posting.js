/**
 * "Post this time". Nothing leaves the device until the player presses Post.
 * @import { Context } from "../../play/context.js"
 * @import { Session } from "../../play/session.js"
 * @import { Mode } from "../../rules/mode.js"
 * @import { App } from "../../shell/app.js"
 * @import { Card } from "../../shell/result.js"
 * @import { Entry } from "./sections.js"
 */

import { openDialog } from "../../lib/dialog.js";
import { button, el, fill, icon } from "../../lib/dom.js";
import { loadStyles } from "../../lib/styles.js";
import { exactTime } from "../../lib/words.js";
import { ApiError } from "../../net/api.js";
import { figuresOf } from "../../rules/figures.js";
import { modeTitle, sizeName } from "../../rules/mode.js";
import { LAST_KNOWN, POSTS } from "./sections.js";

/** @type {Record<string, number>} */
const MIN_BBBV = { beginner: 2, intermediate: 30, expert: 100 };
const MAX_NAME_LENGTH = 32;

/** @type {(session: Session, mode: Mode) => string | null} */
function whyNotPostable({ game, ticket }, { size }) {
  const least = MIN_BBBV[sizeName(size)];
  if (!ticket) return "the server gave no ticket for this game";
  return figuresOf(game).bbbv < least ? `it takes a 3BV of ${least} or more` : null;
}

/** @type {(entry: Entry, label: string, style?: string) => HTMLElement} */
const linkTo = ({ mode, week }, label, style = "") =>
  el(
    "a",
    { class: `button ${style}`, href: `#leaderboard/${mode}/${week}` },
    icon("trophy"),
    label,
  );

/** @type {(app: App, session: Session, mode: Mode, card: Card) => void} */
function offer(app, session, mode, { actions, notes }) {
  const reason = whyNotPostable(session, mode);
  if (reason) {
    notes.append(el("p", { class: "muted" }, `This time cannot be posted: ${reason}.`));
    return;
  }
  const { entry, deleted } = app.store.section(POSTS).get(session.id) ?? {};
  if (deleted) return;
  /** @param {Entry} posted */
  const rankLink = (posted) => linkTo(posted, `Rank ${posted.rank}`);
  const ask = button("Post this time", () =>
    openSheet(app, session, mode, (posted) => ask.replaceWith(rankLink(posted))),
  );
  actions.append(entry ? rankLink(entry) : ask);
}

const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/**
 * The key is kept before it is sent: with it, the server knows a second try for the first one.
 * @type {(context: Context, session: Session, name: string) => Promise<Entry>}
 */
async function post({ api, store }, { id, ticket, game }, name) {
  const posts = store.section(POSTS);
  const earlier = posts.get(id);
  const key = earlier?.key ?? newKey();
  if (!earlier) posts.set(id, { key });
  const json = { ticket: ticket ?? "", name, moves: game.moves, key };
  const { key: _, ...entry } = await api.request("POST leaderboard", { json });
  posts.set(id, { key, entry });
  store.section(LAST_KNOWN).set("name", name);
  return entry;
}

/** @type {(app: App, session: Session, mode: Mode, onPosted: (entry: Entry) => void) => void} */
function openSheet(app, session, mode, onPosted) {
  const name = el("input", {
    type: "text",
    value: app.store.section(LAST_KNOWN).get("name") ?? "",
    required: true,
    dir: "auto",
    autocomplete: "nickname",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  const trouble = el("p", { class: "post-trouble", role: "alert" });
  const submit = el("button", { type: "submit", class: "button primary" }, "Post");

  /** @param {Entry} entry */
  function showRank(entry) {
    const link = linkTo(entry, "See the leaderboard", "primary");
    link.addEventListener("click", () => dialog.close());
    const done = button("Done", () => dialog.close());
    const rank = el("p", { class: "post-rank", tabindex: -1 }, `Rank ${entry.rank} this week`);
    fill(form, rank, el("div", { class: "actions" }, done, link));
    rank.focus();
    onPosted(entry);
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    trouble.textContent = "";
    try {
      showRank(await post(app, session, name.value.trim()));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      trouble.textContent = error.message;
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
    el("div", { class: "actions" }, submit),
  );
  const summary = el("p", {}, el("b", {}, exactTime(session.ms)), ` on ${modeTitle(mode)}`);
  const dialog = openDialog("Post this time", summary, form);
  name.focus();
}

/** @type {(app: App) => Promise<(session: Session, mode: Mode, card: Card) => void>} */
export async function load(app) {
  await loadStyles(import.meta.url, "./leaderboard.css");
  return (...win) => offer(app, ...win);
}
