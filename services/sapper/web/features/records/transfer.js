/** @import { App } from "../../shell/app.js" */
import { openDialog } from "../../lib/dialog.js";
import { afterNextFrame, button, el } from "../../lib/dom.js";
import { fileButton } from "../../lib/forms.js";
import { counted } from "../../lib/words.js";
import { isOver } from "../../rules/game.js";
import { exportRecords } from "../../shell/export.js";
import { planImport } from "../../storage/transfer.js";
import { summarise } from "./import-summary.js";

/** Twice the export of a full storage. */
const LARGEST_BYTES = 32 * 1024 * 1024;

/**
 * An editor may have saved the file again as UTF-16, which `file.text()` would take for UTF-8.
 * @param {File} file
 * @returns {Promise<string>}
 */
async function textOf(file) {
  if (file.size > LARGEST_BYTES)
    throw new RangeError("This is too large for a Sapper records file.");
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** @type {(title: string, lines: string[]) => HTMLElement | false} */
const listed = (title, lines) =>
  lines.length > 0 &&
  el(
    "div",
    { class: "import-list" },
    el("h3", {}, title),
    el("ul", {}, ...lines.map((line) => el("li", {}, line))),
  );

/** @type {(summary: ReturnType<typeof summarise>) => Promise<boolean>} */
function preview({ adds, clashes, notes }) {
  const cancel = button("Cancel", () => dialog.close());
  const agree = button("Import", () => dialog.close("yes"), "primary");
  const dialog = openDialog(
    "Import this file?",
    listed("It adds", adds),
    listed("Played on both devices", clashes),
    ...notes.map((note) => el("p", { class: "muted" }, note)),
    el("div", { class: "actions" }, cancel, agree),
  );
  cancel.focus({ preventScroll: true });
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/**
 * @type {(app: App, text: string, status: HTMLElement, agreedTo?: string) => Promise<string>} Says
 *   what it did.
 */
async function importText(app, text, status, agreedTo) {
  // A long history holds the page for seconds.
  status.textContent = agreedTo ? "Importing…" : "Reading the file…";
  await afterNextFrame();
  const plan = planImport(app.store, text);
  const summary = summarise(plan);
  const { results, adds, clashes, notes } = summary;
  if (adds.length === 0 && (clashes.length === 0 || plan.changes.length === 0)) {
    const differences = [...clashes, ...notes];
    if (differences.length === 0) return "All that this file holds is here already.";
    return ["There is nothing to add.", ...differences].join(" ");
  }
  // Another tab can play on while the player reads, so the plan is made again before it is applied.
  if (JSON.stringify(summary) !== agreedTo) {
    status.textContent = "";
    const agreed = await preview(summary);
    return agreed ? importText(app, text, status, JSON.stringify(summary)) : "Nothing was changed.";
  }
  plan.apply();
  // Its badges, such as the streak, may be out of date.
  if (isOver(app.table.session.game)) app.table.load(app.table.session);
  const others = adds.slice(results ? 1 : 0);
  const also = others.length ? ` Also: ${others.join("; ")}.` : "";
  return [`Imported, with ${counted(results, "new result")}.${also}`, ...clashes].join(" ");
}

/** @param {App} app */
export function transferCard(app) {
  const status = el("p", { role: "status" });
  const save = () => exportRecords(app);
  /** @param {File[]} files */
  const load = async ([file]) => {
    status.textContent = "";
    try {
      status.textContent = await importText(app, await textOf(file), status);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      status.textContent = `${error.message} Nothing was changed.`;
    }
    status.scrollIntoView({ block: "nearest" });
  };
  return el(
    "section",
    { class: "card stack" },
    el("h3", {}, "Move to another device"),
    el(
      "p",
      { class: "muted" },
      "Records, settings and saved games live only in this browser. An import shows what it would add before it changes anything, and counts nothing twice.",
    ),
    el("div", { class: "actions" }, button("Export", save), fileButton("Import", load)),
    status,
  );
}
