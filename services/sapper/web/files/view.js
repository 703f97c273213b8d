/**
 * @import { Board } from "../net/api.js"
 * @import { Render } from "../ui/router.js"
 */
import { button, el, fill, loadStyles } from "../ui/dom.js";
import { fileButton } from "../ui/forms.js";
import { counted } from "../ui/words.js";
import { showPosition } from "./position.js";
import { openFiles, openText, reading, readings } from "./reader.js";

await loadStyles(new URL("./files.css", import.meta.url));

const MOST_LISTED = 200;

/** @type {(board: Board, index: number) => HTMLElement} */
const boardRow = ({ width, height, mines, bbbv, grade, code }, index) =>
  el(
    "tr",
    {},
    el("th", { scope: "row" }, el("a", { href: `#board/${code}` }, `Board ${index + 1}`)),
    ...[`${width} × ${height}`, mines, bbbv, grade ?? "–"].map((cell) =>
      el("td", {}, String(cell)),
    ),
  );

/** @param {Board[]} boards */
function boardList(boards) {
  const heads = ["Play", "Size", "Mines", "3BV", "Grade"].map((name) =>
    el("th", { scope: "col" }, name),
  );
  return el(
    "section",
    { class: "card stack" },
    el("h3", {}, counted(boards.length, "board")),
    el(
      "table",
      {},
      el("thead", {}, el("tr", {}, ...heads)),
      el("tbody", {}, ...boards.slice(0, MOST_LISTED).map(boardRow)),
    ),
    boards.length > MOST_LISTED &&
      el("p", { class: "muted" }, `The first ${MOST_LISTED} are listed.`),
  );
}

/** @type {Render} */
export function render(root, _argument, signal) {
  const text = el("textarea", { rows: 4, spellcheck: "false", autocapitalize: "off" });
  const mines = el("input", { type: "number", min: 1, inputmode: "numeric" });
  const total = () => mines.valueAsNumber || undefined;
  const problems = el("div", { class: "problems", role: "alert" });
  const found = el("div", { class: "stack" });
  const form = el(
    "section",
    { class: "card stack" },
    el(
      "p",
      {},
      "Choose a file, drop one on the page, or paste. Boards open as practice; a position shows every tile's chance.",
    ),
    el(
      "p",
      { class: "muted" },
      "MBF, ABF, Tatham game IDs, text grids, JSON, and JSMinesweeper .mine positions.",
    ),
    el("label", {}, "Board or position as text", text),
    el("label", {}, "Mine total, for a position that does not state it", mines),
    el(
      "div",
      { class: "actions" },
      fileButton("Choose files", (files) => openFiles(files, total()), true),
      button("Open text", () => openText(text.value, total()), "primary"),
    ),
  );
  const show = () => {
    fill(
      problems,
      ...reading.problems.slice(0, MOST_LISTED).map((problem) => el("p", {}, problem)),
    );
    fill(found, reading.boards.length > 0 && boardList(reading.boards));
    for (const position of reading.positions) showPosition(found, position);
    root.closest("#view")?.scrollTo(0, 0);
  };
  root.classList.add("stack");
  root.append(problems, found, form);
  readings.addEventListener("read", show, { signal });
  show();
}
