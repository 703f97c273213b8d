/**
 * Where files are chosen and text is pasted.
 * @import { BoardReader } from "./reader.js"
 */
import { button, el } from "../../lib/dom.js";
import { fileButton } from "../../lib/forms.js";
import { addressOf } from "./address.js";
import { blankPosition, isTotal, MOST_MINES, TOTAL_RULE } from "./edits.js";

/**
 * @param {BoardReader} reader
 * @param {string} typed What the field held on the page before.
 * @param {AbortSignal} signal
 */
export function createForm(reader, typed, signal) {
  const text = el("textarea", { rows: 4, spellcheck: "false", autocapitalize: "off" }, typed);
  const mines = el("input", { type: "number", min: 0, max: MOST_MINES, inputmode: "numeric" });
  const fault = el("p", { class: "fault", role: "status" });

  /** @param {(total?: number) => unknown} open */
  function withTotal(open) {
    const isEmpty = mines.value === "" && !mines.validity.badInput;
    fault.textContent = isEmpty || isTotal(mines.valueAsNumber) ? "" : TOTAL_RULE;
    if (fault.textContent) mines.focus();
    else open(isEmpty ? undefined : mines.valueAsNumber);
  }
  /** @param {File[]} files */
  const openFiles = (files) => withTotal((total) => reader.openFiles(files, total));

  /**
   * Text only fills the field: on Linux, a middle click pastes whatever was last selected.
   * @param {ClipboardEvent} event
   */
  function paste({ target, clipboardData }) {
    const files = [...(clipboardData?.files ?? [])];
    if (target === text || target instanceof HTMLInputElement) return;
    if (files.length > 0) return openFiles(files);
    text.value = clipboardData?.getData("text/plain") || text.value;
    text.scrollIntoView({ block: "nearest" });
  }
  addEventListener("paste", paste, { signal });

  const element = el(
    "section",
    { class: "card stack" },
    el(
      "p",
      {},
      "Choose a file, drop one on the page, or paste here. A board opens as practice, a replay in the review, and a position with every tile's chance.",
    ),
    el(
      "p",
      { class: "muted" },
      "Grids in any site's symbols, links and game IDs; MBF, ABF and JSON boards; AVF, EVF, RMV and RAWVF replays.",
    ),
    el("label", {}, "Board or position as text", text),
    el("label", {}, "Mine total, for a position that does not state it", mines),
    fault,
    el(
      "div",
      { class: "actions" },
      fileButton("Choose files", openFiles, true),
      button("Open text", () => withTotal((it) => reader.openText(text.value, it)), "primary"),
    ),
    el("p", {}, el("a", { href: addressOf(blankPosition()) }, "Start from a blank grid")),
  );
  return { element, text, mines };
}
