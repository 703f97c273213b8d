/** @import { Render } from "../../shell/router.js" */

import { el } from "../../lib/dom.js";
import { loadStyles } from "../../lib/styles.js";
import { dateText } from "../../lib/words.js";

/**
 * @typedef {object} Check
 * @property {string} title
 * @property {string} method
 * @property {boolean} passed
 * @property {{ label: string, value: string }[]} figures
 * @property {string[]} faults
 *
 * @typedef {{date: string, version: string, seed: number, checks: Check[]}} Audit
 */

/** @param {Check} check */
const card = ({ title, method, passed, figures, faults }) =>
  el(
    "section",
    { class: "card stack", "aria-label": title },
    el(
      "div",
      { class: "heading" },
      el("h3", {}, title),
      el("span", { class: `badge ${passed ? "passed" : "failed"}` }, passed ? "Passed" : "Failed"),
    ),
    el(
      "dl",
      {},
      ...figures.map(({ label, value }) => el("div", {}, el("dt", {}, label), el("dd", {}, value))),
    ),
    ...faults.map((fault) => el("p", { class: "failed" }, fault)),
    el("p", { class: "muted" }, method),
  );

/** @type {(root: HTMLElement, audit: Audit) => void} */
function draw(root, audit) {
  const date = dateText(audit.date, { day: "numeric", month: "long", year: "numeric" });
  root.classList.add("stack");
  root.append(
    el(
      "p",
      {},
      `These figures are what the audit of Sapper ${audit.version} printed on ${date}. `,
      "Anyone can run it again, with ",
      el("code", {}, `sapper audit --seed ${audit.seed}`),
      ".",
    ),
    ...audit.checks.map(card),
  );
}

/** @returns {Promise<Render>} */
export async function load() {
  const [audit] = await Promise.all([
    fetch(new URL("../../numbers/audit.json", import.meta.url)).then((response) => response.json()),
    loadStyles(import.meta.url, "./numbers.css"),
  ]);
  return (root) => draw(root, audit);
}
