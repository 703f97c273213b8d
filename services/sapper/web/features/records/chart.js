/** @import { Result } from "../../rules/records.js" */
import { el, svg } from "../../lib/dom.js";
import { exactTime } from "../../lib/words.js";

const MOST_WINS = 20;
const HEIGHT = 56;

/**
 * The times of the latest wins as bars, oldest first. Null until there are two to compare.
 * @param {string} title
 * @param {Result[]} results
 */
export function timesChart(title, results) {
  const wins = results.filter(({ won }) => won).sort((a, b) => a.at - b.at);
  const times = wins.slice(-MOST_WINS).map(({ ms }) => ms);
  if (times.length < 2) return null;
  const [fastest, slowest] = [Math.min(...times), Math.max(...times, 1)];
  const bars = times.map((ms, n) => {
    const height = Math.max((HEIGHT * ms) / slowest, 2);
    const place = {
      x: `${(100 * n) / MOST_WINS}%`,
      y: HEIGHT - height,
      width: `${80 / MOST_WINS}%`,
      height,
    };
    return svg(
      "rect",
      { ...place, rx: 2, class: ms === fastest ? "fastest" : "" },
      svg("title", {}, exactTime(ms)),
    );
  });
  const label = `Times, oldest first: ${times.map(exactTime).join(", ")}`;
  return el(
    "figure",
    { class: "times" },
    el(
      "figcaption",
      { class: "muted" },
      `${title}: last ${times.length} wins, ${exactTime(fastest)} to ${exactTime(slowest)}`,
    ),
    svg("svg", { width: "100%", height: HEIGHT, role: "img", "aria-label": label }, ...bars),
  );
}
