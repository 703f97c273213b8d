/** @import { Entry, Server } from "./server.js" */
import { openDialog } from "../lib/dialog.js";
import { button, el, fill } from "../lib/dom.js";
import { notify } from "../lib/notices.js";
import { exactTime } from "../lib/words.js";
import { addDays } from "../rules/dates.js";
import { modeTitle, parseMode } from "../rules/mode.js";
import { blockedWords } from "./blocked-words.js";
import { attempt } from "./server.js";
import { stepper } from "./stepper.js";

const TYPING_MS = 250;

/** @type {(week: string, weeks: number) => string} An ISO week belongs to the year of its Thursday. */
function addWeeks(week, weeks) {
  const fourth = `${week.slice(0, 4)}-01-04`; // is always in week 1
  const toThursday = 3 - ((new Date(fourth).getUTCDay() + 6) % 7);
  const thursday = addDays(fourth, toThursday + 7 * (Number(week.slice(6)) - 1 + weeks));
  const year = thursday.slice(0, 4);
  const number = 1 + Math.floor((Date.parse(thursday) - Date.parse(year)) / (7 * 86_400_000));
  return `${year}-W${String(number).padStart(2, "0")}`;
}

/** @param {Entry} entry */
const tableOf = ({ mode }) => modeTitle(parseMode(mode));

/** @type {(entry: Entry, week: string, remove: (path: string, query?: Record<string, string>) => unknown) => void} */
function askWhatToRemove(entry, week, remove) {
  /** @type {(label: string, path: string, query?: Record<string, string>) => HTMLElement} */
  const option = (label, path, query) =>
    button(label, () => {
      dialog.close();
      remove(path, query);
    });
  const { id, name, ms } = entry;
  const posted = ` posted ${exactTime(ms)} on ${tableOf(entry)}. What is removed is gone for good.`;
  const dialog = openDialog(
    "Remove from the leaderboard",
    el("p", {}, el("b", {}, el("bdi", {}, name)), posted),
    option("Only this entry", `entries/${id}`),
    option(`All under this nickname in ${week}`, "entries", { name, week }),
    option("All under this nickname in any week", "entries", { name, week: "all" }),
  );
}

/** @type {(entry: Entry, onRemove: () => unknown) => HTMLElement} */
function row(entry, onRemove) {
  const badge = entry.blocked && el("span", { class: "badge" }, "Blocked word");
  const figures = `${tableOf(entry)} · ${exactTime(entry.ms)} · 3BV ${entry.bbbv}`;
  const remove = button("Remove", onRemove);
  remove.ariaLabel = `Remove ${entry.name}, ${figures}`;
  const name = el("p", {}, el("b", {}, el("bdi", {}, entry.name)), " ", badge);
  return el("li", {}, el("div", {}, name, el("p", { class: "muted" }, figures)), remove);
}

/** @type {(server: Server, week: string) => Promise<HTMLElement>} */
export async function leaderboardPart(server, named) {
  let week = named;
  let [asked, typing] = [0, 0];
  const alert = el("p", { role: "alert" });
  const list = el("ul", { class: "rows", "aria-label": "Entries" });
  const foot = el("div", { class: "stack" });
  const refresh = () => attempt(alert, load);
  const oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(refresh, TYPING_MS);
  };
  const search = el("input", { type: "text", dir: "auto", maxlength: 32, oninput });

  /** @type {(path: string, query?: Record<string, string>) => Promise<void>} */
  const remove = (path, query) =>
    attempt(alert, async () => {
      const { removed } = await server.request("DELETE", path, { query }).finally(load);
      notify(`Removed ${removed} ${removed === 1 ? "entry" : "entries"}.`);
    });

  /** @param {number} [before] Adds the entries that are older than this one. */
  async function load(before) {
    const turn = ++asked;
    const query = {
      name: search.value,
      ...(week && { week }),
      ...(before && { before: `${before}` }),
    };
    /** @type {{week: string, entries: Entry[], more: boolean}} */
    const { entries, more, ...answer } = await server.request("GET", "entries", { query });
    if (turn !== asked) return;
    week = answer.week;
    if (!before) fill(list);
    list.append(...entries.map((entry) => row(entry, () => askWhatToRemove(entry, week, remove))));
    const older = () => attempt(alert, () => load(entries.at(-1)?.id));
    const none = search.value ? "No nickname of this week holds that." : "Nobody has posted.";
    fill(
      foot,
      more && button("Show older entries", older),
      !list.firstChild && el("p", { class: "muted" }, none),
    );
  }

  await load();
  const [before, after] = [-1, 1].map((step) => `#leaderboard/${addWeeks(week, step)}`);
  const entries = el(
    "section",
    { class: "card stack" },
    stepper(`Week ${Number(week.slice(6))} of ${week.slice(0, 4)}`, "week", before, after),
    el("label", {}, "Find a nickname", search),
    alert,
    list,
    foot,
  );
  return el("div", { class: "columns" }, entries, await blockedWords(server, refresh));
}
