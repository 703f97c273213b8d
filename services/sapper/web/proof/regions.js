/**
 * Outlines regions on a board, each with a tag that gives its letter and its count.
 * @import { BoardView } from "../board/view.js"
 * @import { Tile } from "../rules/grid.js"
 * @import { Frame } from "./frames.js"
 */
import { el, svg } from "../lib/dom.js";
import { contains } from "../rules/grid.js";

/** Up, right, down and left, as [down, across]. */
const SIDES = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
/** How far a tag is looked for a place, in tiles. */
const FARTHEST_TAG = 2;

/** @type {WeakMap<BoardView, () => void>} */
const erasers = new WeakMap();

/** @param {Tile} tile */
const key = ({ row, col }) => `${row} ${col}`;

/** @type {(first: number, last: number) => number[]} */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);

/**
 * An SVG path of the edges between some tiles and all others. A tile is one unit wide.
 * @param {Tile[]} tiles As they are drawn.
 */
export function outline(tiles) {
  const inside = new Set(tiles.map(key));
  const edges = tiles.flatMap(({ row, col }) =>
    SIDES.filter(([down, across]) => !inside.has(key({ row: row + down, col: col + across }))).map(
      ([down, across]) =>
        `M${col + Number(across > 0)} ${row + Number(down > 0)}${down ? "h" : "v"}1`,
    ),
  );
  return edges.join("");
}

/**
 * Where a tag goes: on the tiles in a row that are nearest its region and hide least.
 * @param {{width: number, height: number}} sides
 * @param {Tile[]} tiles The region's.
 * @param {Map<string, number>} worth Of each tile that is better left in view.
 * @param {number} span How many tiles it takes.
 * @returns {Tile[]}
 */
export function tagPlace(sides, tiles, worth, span) {
  const places = tiles.flatMap(({ row, col }) =>
    range(-FARTHEST_TAG, FARTHEST_TAG).flatMap((down) =>
      range(-span - 1, FARTHEST_TAG).map((across) => {
        const taken = range(1, span).map((n) => ({ row: row + down, col: col + across + n - 1 }));
        const distance = Math.hypot(down, Math.max(across, 1 - span - across, 0));
        const hidden = taken.map((it) => (contains(sides, it) ? (worth.get(key(it)) ?? 0) : 99));
        return { taken, cost: hidden.reduce((sum, each) => sum + each, distance) };
      }),
    ),
  );
  return places.reduce((best, place) => (place.cost < best.cost ? place : best)).taken;
}

/**
 * Replaces the regions that are drawn on a board.
 * @param {BoardView} view
 * @param {Frame} frame
 * @param {Tile[]} lit
 */
export function drawRegions(view, { regions, numbers, known }, lit) {
  erasers.get(view)?.();
  if (regions.length === 0) return;
  const layer = el("div", { class: "regions", "aria-hidden": "true" });

  function draw() {
    const { width, height } = view.drawn;
    /** @type {(tiles: Tile[], worth: number) => [string, number][]} */
    const rate = (tiles, worth) => tiles.map((tile) => [key(view.toDrawn(tile)), worth]);
    const covered = lit.filter((tile) => Number.isNaN(Number(view.ownLook(tile))));
    const named = [...numbers, ...regions.flatMap(({ tiles }) => tiles)];
    const worth = new Map([
      ...rate(known, 1),
      ...rate(lit, 0.6),
      ...rate(covered, 5),
      ...rate(named, 20),
    ]);
    const drawn = regions.map((it) => ({ ...it, tiles: it.tiles.map((t) => view.toDrawn(t)) }));
    const paths = drawn.map(({ role, tiles }) => svg("path", { class: role, d: outline(tiles) }));
    layer.replaceChildren(svg("svg", { viewBox: `0 0 ${width} ${height}` }, ...paths));
    view.grid.append(layer);
    for (const { role, name, count, tiles } of drawn.toReversed()) {
      if (role === "supposed" || !name) continue;
      const tag = layer.appendChild(el("span", { class: `tag ${role}` }, `${name}: ${count}`));
      const span = Math.min(Math.ceil(tag.offsetWidth / view.side) || 1, width);
      const taken = tagPlace(view.drawn, tiles, worth, span);
      for (const tile of taken) worth.set(key(tile), 50);
      tag.style.top = `${((taken[0].row + 0.5) / height) * 100}%`;
      tag.style.left = `${((taken[0].col + span / 2) / width) * 100}%`;
    }
  }

  // A board that is turned builds its grid anew.
  const resizes = new ResizeObserver(draw);
  resizes.observe(view.grid);
  draw();
  erasers.set(view, () => {
    resizes.disconnect();
    layer.remove();
  });
}
