/** Each pool's depth and traffic. */

import { meter, timeline } from "./charts.js";
import { sum, whole } from "./format.js";
import { card, figure, heading, html } from "./markup.js";

/** @import { Pool, Report } from "./report.js" */

/** @param {Pool} pool */
function depthTone({ depth, target }) {
  if (target && !depth) return "bad";
  return depth < target / 4 ? "warn" : "good";
}

/**
 * @param {Pool} pool
 * @param {number} from The first minute to draw.
 */
function poolCard(pool, from) {
  const [size = "", kind] = pool.mode.split("-");
  const title = `${size.charAt(0).toUpperCase()}${size.slice(1)}${kind === "hard" ? ", Hard" : ""}`;
  const series = [
    { name: "Made", tone: "made", values: pool.made.slice(from) },
    { name: "Handed out", tone: "taken", values: pool.handed_out.slice(from) },
    { name: "On the spot", tone: "spot", values: pool.on_the_spot.slice(from) },
  ];
  const tone = depthTone(pool);
  return card(
    title,
    pool.mode,
    html(`p.depth.${tone}`, html("b", whole(pool.depth)), ` of ${whole(pool.target)} in stock`),
    meter(pool.depth, pool.target, tone),
    timeline(series),
    html("dl.figures.legend", ...series.map((s) => figure(s.name, whole(sum(s.values)), s.tone))),
  );
}

/** @param {Report} report */
export function poolsPanel({ pools }) {
  if (!pools.length) return [];
  // Quiet tens of minutes are cut from the start, or a new server would show only a spike.
  const starts = pools
    .flatMap((pool) => [pool.made, pool.handed_out])
    .map((minutes) => {
      const first = minutes.findIndex(Boolean);
      return first < 0 ? minutes.length - 1 : Math.max(0, first - 1);
    });
  const from = 10 * Math.floor(Math.min(...starts) / 10);
  return [
    heading("Pools", "The last hour. A board is made on the spot when its pool is dry."),
    html("div.cards.thirds", ...pools.map((pool) => poolCard(pool, from))),
  ];
}
