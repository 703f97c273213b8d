/** @import { Render } from "../ui/router.js" */
import { paint } from "../board/view.js";
import { el, loadStyles } from "../ui/dom.js";

const [markup] = await Promise.all([
  fetch(new URL("./help.html", import.meta.url)).then((response) => response.text()),
  loadStyles(new URL("./help.css", import.meta.url)),
]);

/** @type {Record<string, string>} */
const LOOKS = { "?": "covered", F: "flagged", v: "covered" };

/** @param {string} character Of a figure's `data-tiles`, where `v` is a tile shown to be safe. */
function tile(character) {
  const cell = el("div", { class: character === "v" ? "tile mark-safe" : "tile" });
  paint(cell, LOOKS[character] ?? character);
  return cell;
}

/** @type {Render} */
export function render(root) {
  const page = new DOMParser().parseFromString(markup, "text/html");
  root.classList.add("stack");
  root.append(...page.body.children);
  for (const figure of root.querySelectorAll("[data-tiles]")) {
    const rows = figure.getAttribute("data-tiles")?.split(" ") ?? [];
    figure.append(...rows.map((row) => el("div", { class: "row" }, ...[...row].map(tile))));
  }
}
