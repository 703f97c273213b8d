/** @import { Server } from "./server.js" */
import { el } from "../lib/dom.js";

/** @param {Server} server */
export async function changesPart(server) {
  /** @type {{changes: {at: string, source: string, text: string}[]}} */
  const { changes } = await server.request("GET", "changes");
  const rows = changes.map(({ at, source, text }) => {
    const when = new Date(at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
    const origin = el("p", { class: "muted" }, `${when} · ${source}`);
    return el("li", {}, el("div", {}, el("p", {}, text), origin));
  });
  return el(
    "section",
    { class: "card stack" },
    el("h2", {}, "Latest changes"),
    rows.length > 0
      ? el("ul", { class: "rows" }, ...rows)
      : el("p", { class: "muted" }, "Nothing has been changed yet."),
  );
}
