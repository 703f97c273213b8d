/** Finds a place for a floating card, since making room for it would move the board. */

/** As card.css lays them out, the most natural first. */
const PLACES = ["low", "right", "under", "left", "high"];

/** @type {(a: DOMRect, b: DOMRect) => number} */
const overlap = (a, b) =>
  Math.max(Math.min(a.right, b.right) - Math.max(a.left, b.left), 0) *
  Math.max(Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top), 0);

/** @type {(elements: Element[]) => DOMRect[]} */
const boxes = (elements) => elements.map((element) => element.getBoundingClientRect());

/**
 * Leaves the card where it is, unless it hides something vital or has no place yet.
 * @param {HTMLElement} card
 * @param {object} page
 * @param {Element} page.board What the side places stand next to.
 * @param {Element[]} page.vital
 * @param {Element[]} page.useful Better left in view. One listed twice counts double.
 */
export function place(card, { board, vital, useful }) {
  const { left, right, top } = board.getBoundingClientRect();
  for (const [edge, px] of Object.entries({ left, right, top })) {
    card.style.setProperty(`--board-${edge}`, `${px}px`);
  }
  const [vitalBoxes, usefulBoxes] = [boxes(vital), boxes(useful)];
  /** @param {string} name */
  const tryOut = (name) => {
    card.dataset.place = name;
    const box = card.getBoundingClientRect();
    /** @param {DOMRect[]} others */
    const hidden = (others) => others.reduce((sum, other) => sum + overlap(box, other), 0);
    return { name, harm: hidden(vitalBoxes), nuisance: hidden(usefulBoxes) };
  };
  if (card.dataset.place && tryOut(card.dataset.place).harm === 0) return;
  const [best] = PLACES.map(tryOut).sort((a, b) => a.harm - b.harm || a.nuisance - b.nuisance);
  card.dataset.place = best.name;
}
