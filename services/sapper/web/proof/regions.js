/**
 * Outlines regions on a board, each with a tag that gives its letter and its count.
 * @import { BoardView } from "../board/view.js"
 * @import { Tile } from "../rules/grid.js"
 * @import { Region } from "./frames.js"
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
 * Where a tag goes: on the two tiles side by side that are nearest its region and hide least.
 * @param {{width: number, height: number}} sides
 * @param {Tile[]} tiles The region's.
 * @param {Map<string, number>} worth Of each tile that is better left in view.
 * @returns {Tile} The first of the two.
 */
export function tagPlace(sides, tiles, worth) {
  const offsets = Array.from({ length: 2 * FARTHEST_TAG + 2 }, (_, n) => n - FARTHEST_TAG - 1);
  const places = tiles.flatMap(({ row, col }) =>
    offsets.slice(1).flatMap((down) =>
      offsets.map((across) => {
        const pair = [0, 1].map((next) => ({ row: row + down, col: col + across + next }));
        const distance = Math.hypot(down, Math.max(across, -across - 1));
        const hidden = pair.map((it) => (contains(sides, it) ? (worth.get(key(it)) ?? 0) : 99));
        return { first: pair[0], cost: distance + hidden[0] + hidden[1] };
      }),
    ),
  );
  return places.reduce((best, place) => (place.cost < best.cost ? place : best)).first;
}

/**
 * Replaces the regions that are drawn on a board.
 * @param {BoardView} view
 * @param {Region[]} regions
 * @param {Tile[]} lit Tiles that a tag should not hide.
 * @param {Tile[]} numbers Those that it must not.
 */
export function drawRegions(view, regions, lit, numbers) {
  erasers.get(view)?.();
  if (regions.length === 0) return;
  const layer = el("div", { class: "regions", "aria-hidden": "true" });

  function draw() {
    const { width, height } = view.drawn;
    /** @type {(tiles: Tile[], worth: number) => [string, number][]} */
    const rate = (tiles, worth) => tiles.map((tile) => [key(view.toDrawn(tile)), worth]);
    const covered = lit.filter((tile) => Number.isNaN(Number(view.ownLook(tile))));
    const named = [...numbers, ...regions.flatMap(({ tiles }) => tiles)];
    const worth = new Map([...rate(lit, 0.3), ...rate(covered, 5), ...rate(named, 20)]);
    const drawn = regions.map((it) => ({ ...it, tiles: it.tiles.map((t) => view.toDrawn(t)) }));
    const paths = drawn.map(({ role, tiles }) => svg("path", { class: role, d: outline(tiles) }));
    const tags = drawn.toReversed().map(({ role, name, count, tiles }) => {
      const { row, col } = tagPlace(view.drawn, tiles, worth);
      for (const next of [0, 1]) worth.set(key({ row, col: col + next }), 50);
      const tag = el("span", { class: `tag ${role}` }, `${name} ${count}`);
      tag.style.top = `${((row + 0.5) / height) * 100}%`;
      tag.style.left = `${((col + 1) / width) * 100}%`;
      return tag;
    });
    layer.replaceChildren(svg("svg", { viewBox: `0 0 ${width} ${height}` }, ...paths), ...tags);
    view.grid.append(layer);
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
