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

/** @param {Pool} pool */
function poolCard(pool) {
  const [size = "", kind] = pool.mode.split("-");
  const title = `${size.charAt(0).toUpperCase()}${size.slice(1)}${kind === "hard" ? ", Hard" : ""}`;
  const series = [
    { name: "Made", tone: "made", values: pool.made },
    { name: "Handed out", tone: "taken", values: pool.handed_out },
    { name: "On the spot", tone: "spot", values: pool.on_the_spot },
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
  return [
    heading("Pools", "The last hour. A board is made on the spot when its pool is dry."),
    html("div.cards.thirds", ...pools.map(poolCard)),
  ];
}
