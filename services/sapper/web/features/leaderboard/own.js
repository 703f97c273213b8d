/**
 * The player's own entries, in any table and at any rank, each with a way to delete it.
 * @import { App } from "../../shell/app.js"
 * @import { Entry } from "./sections.js"
 * @typedef {{game: string, key: string, entry: Entry}} Own
 */

import { confirm } from "../../lib/dialog.js";
import { button, byId, el, fill } from "../../lib/dom.js";
import { announce, notify } from "../../lib/notices.js";
import { exactTime } from "../../lib/words.js";
import { ApiError } from "../../net/api.js";
import { modeTitle, parseMode } from "../../rules/mode.js";
import { withdraw } from "./outbox.js";
import { POSTS } from "./sections.js";
import { weekText } from "./weeks.js";

/** @type {(app: App) => Own[]} Newest first. */
export const ownEntries = ({ store }) =>
  [...store.section(POSTS).all()]
    .flatMap(([game, { key, entry }]) => (entry ? [{ game, key, entry }] : []))
    .sort((one, other) => other.entry.id - one.entry.id);

/** @param {{ms: number, mode: string}} win */
export const describe = ({ ms, mode }) => `${exactTime(ms)} on ${modeTitle(parseMode(mode))}`;

/** @type {(app: App, own: Own) => Promise<boolean>} */
async function askToWithdraw(app, { game, key, entry }) {
  const agreed = await confirm({
    title: "Delete this entry?",
    text: `${describe(entry)} leaves the leaderboard, and cannot be posted again.`,
    yes: "Delete",
    no: "Keep it",
  });
  if (!agreed) return false;
  try {
    await withdraw(app, game, key, entry);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    notify(`The entry was not deleted. ${error.message}`);
    return false;
  }
  announce("Entry deleted");
  return true;
}

/** @type {(app: App, signal: AbortSignal) => HTMLElement} */
export function ownEntriesCard(app, signal) {
  const card = el("section", { class: "card stack own-entries", "aria-label": "Your entries" });

  /** @param {Own} own */
  function line(own) {
    const { mode, week, name } = own.entry;
    const remove = button("Delete", async () => {
      if (await askToWithdraw(app, own)) byId("view-title").focus();
    });
    remove.ariaLabel = `Delete ${describe(own.entry)}`;
    const link = el("a", { href: `#leaderboard/${mode}/${week}` }, describe(own.entry));
    const dates = el(
      "p",
      { class: "muted" },
      name && el("bdi", {}, name),
      name && " · ",
      weekText(week),
    );
    return el("li", { class: "heading" }, el("div", {}, link, dates), remove);
  }

  const posts = app.store.section(POSTS);
  const waitingLines = () =>
    [...posts.all().values()].flatMap(({ pending }) => {
      if (!pending) return [];
      const state = el(
        "p",
        { class: "muted" },
        el("bdi", {}, pending.names[0]),
        " · Waiting for the server",
      );
      return el("li", {}, el("b", {}, describe(pending)), state);
    });

  function draw() {
    const lines = [...waitingLines(), ...ownEntries(app).map(line)];
    const how =
      "Win on a standard size, then choose “Post this time”. Nothing is sent until you do.";
    fill(
      card,
      el("h3", {}, "Your entries"),
      lines.length ? el("ul", { class: "stack" }, ...lines) : el("p", { class: "muted" }, how),
    );
  }

  posts.follow(draw, signal);
  return card;
}
