/**
 * @import { App } from "../../shell/app.js"
 */

import { button, el } from "../../lib/dom.js";
import { fileButton } from "../../lib/forms.js";
import { download } from "../../lib/send.js";
import { counted } from "../../lib/words.js";
import { drawDailyLink } from "../../shell/header.js";
import { exportText, importText } from "../../storage/transfer.js";

/** Far more than a browser's storage can hold. */
const LARGEST_BYTES = 32 * 1024 * 1024;

/** @param {File} file Perhaps saved again from an editor, as UTF-16. */
async function textOf(file) {
  if (file.size > LARGEST_BYTES)
    throw new RangeError("This is too large for a Sapper records file.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * @param {App} app
 * @param {() => void} redraw Called after an import.
 */
export function transferCard(app, redraw) {
  const status = el("p", { role: "status" });
  const save = () =>
    download(
      new Blob([exportText(app.store)], { type: "application/json" }),
      `sapper-records-${app.time.today()}.json`,
    );
  /** @param {File[]} files */
  const load = async ([file]) => {
    try {
      const added = importText(app.store, await textOf(file));
      const games = added.filter(
        (section) => section === "results" || section === "dailies",
      ).length;
      status.textContent = added.length
        ? `Imported, with ${counted(games, "new result")}.`
        : "All that this file holds is here already.";
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      status.textContent = `${error.message} Nothing was changed.`;
    }
    app.store.settings.emit("change");
    drawDailyLink(app);
    redraw();
  };
  return el(
    "section",
    { class: "card stack" },
    el("h3", {}, "Move to another device"),
    el(
      "p",
      { class: "muted" },
      "Records, settings and saved games live only in this browser. Importing adds to what is here, and counts nothing twice.",
    ),
    el("div", { class: "actions" }, button("Export", save), fileButton("Import", load)),
    status,
  );
}
