/** @import { Render } from "../../shell/router.js" */

import { TileCanvas } from "../../board/canvas.js";
import { el } from "../../lib/dom.js";
import { loadStyles } from "../../lib/styles.js";

const SIDE_PX = 32;
/** @type {Record<string, string>} */
const LOOKS = { "?": "covered", F: "flagged", v: "covered" };

/** @param {Element} figure Its `data-tiles` holds rows of tiles, where `v` is one proved safe. */
function drawTiles(figure) {
  const rows = figure.getAttribute("data-tiles")?.split(" ") ?? [];
  const faces = new TileCanvas(({ row, col }) => LOOKS[rows[row][col]] ?? rows[row][col]);
  /** @param {string} tile */
  const cell = (tile) => el("div", { class: tile === "v" ? "tile mark-safe" : "tile" });
  const lines = rows.map((row) => el("div", { class: "row" }, ...[...row].map(cell)));
  const grid = el("div", { class: "grid" }, ...lines, faces.element);
  grid.style.setProperty("--tile", `${SIDE_PX}px`);
  faces.resize({ width: rows[0].length, height: rows.length }, SIDE_PX);
  figure.append(grid);
}

/** @returns {Promise<Render>} */
export async function load() {
  const [response] = await Promise.all([
    fetch(new URL("./help.html", import.meta.url)),
    loadStyles(import.meta.url, "./help.css"),
  ]);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  const markup = await response.text();
  return (root) => {
    const page = new DOMParser().parseFromString(markup, "text/html");
    root.classList.add("stack");
    root.append(...page.body.children);
    root.querySelectorAll("[data-tiles]").forEach(drawTiles);
  };
}
