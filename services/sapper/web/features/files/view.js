/**
 * @import { Board } from "../../net/schemas.js"
 * @import { App } from "../../shell/app.js"
 * @import { Render } from "../../shell/router.js"
 */
import { loadChanceStyles } from "../../board/chances.js";
import { button, el, fill } from "../../lib/dom.js";
import { fileButton } from "../../lib/forms.js";
import { loadStyles } from "../../lib/styles.js";
import { counted } from "../../lib/words.js";
import { showPosition } from "./position.js";
import { BoardReader } from "./reader.js";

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

/** @type {(app: App, reader: BoardReader, root: HTMLElement, signal: AbortSignal) => void} */
function draw(app, reader, root, signal) {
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
      "Choose a file, drop one on the page, or paste here. Boards open as practice; a position shows every tile's chance.",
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
      fileButton("Choose files", (files) => reader.openFiles(files, total()), true),
      button("Open text", () => reader.openText(text.value, total()), "primary"),
    ),
  );
  /** Ends the boards of the reading before. */
  let shown = new AbortController();
  signal.addEventListener("abort", () => shown.abort());
  const show = () => {
    const { reading } = reader;
    shown.abort();
    shown = new AbortController();
    fill(
      problems,
      ...reading.problems.slice(0, MOST_LISTED).map((problem) => el("p", {}, problem)),
    );
    fill(found, reading.boards.length > 0 && boardList(reading.boards));
    for (const position of reading.positions) showPosition(app, found, position, shown.signal);
    root.closest("#view")?.scrollTo(0, 0);
  };
  /**
   * Text only fills the field: on Linux, a middle click pastes whatever was last selected.
   * @param {ClipboardEvent} event
   */
  const paste = ({ target, clipboardData }) => {
    const files = [...(clipboardData?.files ?? [])];
    if (target === text || target === mines) return;
    if (files.length > 0) return reader.openFiles(files, total());
    text.value = clipboardData?.getData("text/plain") || text.value;
    text.scrollIntoView({ block: "nearest" });
  };
  addEventListener("paste", paste, { signal });
  root.classList.add("stack");
  root.append(problems, found, form);
  reader.on("read", show, signal);
  show();
}

/** @type {(app: App) => Promise<{reader: BoardReader, render: Render}>} */
export async function load(app) {
  await Promise.all([loadChanceStyles(), loadStyles(import.meta.url, "./files.css")]);
  const reader = new BoardReader(app.api);
  return { reader, render: (root, _argument, signal) => draw(app, reader, root, signal) };
}
