/** Numbers as the dashboard writes them. */

/** @param {number} value */
export function whole(value) {
  return Math.round(value).toLocaleString("en");
}

/**
 * @param {number} part
 * @param {number} total
 */
export function percent(part, total) {
  const share = total ? (100 * part) / total : 0;
  return share > 0 && share < 0.1 ? "<0.1%" : `${share.toFixed(1)}%`;
}

/** @param {number} seconds */
export function ago(seconds) {
  if (seconds < 100) return `${whole(seconds)} s ago`;
  if (seconds < 6000) return `${whole(seconds / 60)} min ago`;
  return `${whole(seconds / 3600)} h ago`;
}

/** @param {number[]} values */
export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}
