/**
 * The player's own entries, in any table and at any rank, each with a way to delete it.
 * @import { Entry } from "./kept.js"
 * @typedef {{game: string, key: string, entry: Entry}} Own
 */
import { ApiError, api } from "../net/api.js";
import { modeTitle, parseMode } from "../rules/mode.js";
import { confirm } from "../ui/dialog.js";
import { button, byId, el, fill } from "../ui/dom.js";
import { announce, notify } from "../ui/notices.js";
import { exactTime } from "../ui/words.js";
import { posts } from "./kept.js";
import { weekText } from "./weeks.js";

/** @type {() => Own[]} Newest first. */
export const ownEntries = () =>
  [...posts.all()]
    .flatMap(([game, { key, entry }]) => (entry ? [{ game, key, entry }] : []))
    .sort((one, other) => other.entry.id - one.entry.id);

/** @param {Entry} entry */
const describe = ({ ms, mode }) => `${exactTime(ms)} on ${modeTitle(parseMode(mode))}`;

/** @type {(own: Own) => Promise<boolean>} */
async function withdraw({ game, key, entry }) {
  const agreed = await confirm({
    title: "Delete this entry?",
    text: `${describe(entry)} leaves the leaderboard, and cannot be posted again.`,
    yes: "Delete",
    no: "Keep it",
  });
  if (!agreed) return false;
  try {
    const query = new URLSearchParams({ key });
    await api(`leaderboard/entries/${entry.id}?${query}`, { method: "DELETE" });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    // An entry that is already gone, by a moderator's hand or another device's, is as good.
    if (error.status !== 404) {
      notify(`The entry was not deleted. ${error.message}`);
      return false;
    }
  }
  posts.set(game, { key, deleted: true });
  announce("Entry deleted");
  return true;
}

/** @param {() => unknown} onDeleted */
export function ownEntriesCard(onDeleted) {
  const card = el("section", { class: "card stack own-entries", "aria-label": "Your entries" });

  /** @param {Own} own */
  function line(own) {
    const { mode, week } = own.entry;
    const remove = button("Delete", async () => {
      if (!(await withdraw(own))) return;
      draw();
      byId("view-title").focus();
      onDeleted();
    });
    remove.ariaLabel = `Delete ${describe(own.entry)}`;
    const link = el("a", { href: `#leaderboard/${mode}/${week}` }, describe(own.entry));
    const dates = el("p", { class: "muted" }, weekText(week));
    return el("li", { class: "heading" }, el("div", {}, link, dates), remove);
  }

  function draw() {
    const lines = ownEntries().map(line);
    const how =
      "Win on a standard size, then choose “Post this time”. Nothing is sent until you do.";
    fill(
      card,
      el("h3", {}, "Your entries"),
      lines.length ? el("ul", { class: "stack" }, ...lines) : el("p", { class: "muted" }, how),
    );
  }

  draw();
  return card;
}
