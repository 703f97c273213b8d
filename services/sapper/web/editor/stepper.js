import { el, icon } from "../lib/dom.js";

/**
 * A title between links to what comes before and after it.
 * @type {(title: string, unit: string, before: string, after: string) => HTMLElement}
 */
export function stepper(title, unit, before, after) {
  /** @type {(id: string, label: string, href: string) => HTMLElement} */
  const link = (id, label, href) =>
    el("a", { id, class: "icon-button", href, "aria-label": `${label} ${unit}` }, icon(id));
  const links = [link("back", "Previous", before), link("next", "Next", after)];
  return el("div", { class: "stepper" }, links[0], el("h2", {}, title), links[1]);
}
