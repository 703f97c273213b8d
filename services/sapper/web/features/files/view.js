/**
 * The Open view. At `#open/…` it holds the position that the address names, ready to edit.
 * @import { App } from "../../shell/app.js"
 * @import { Render } from "../../shell/router.js"
 * @import { Reading } from "./reader.js"
 */
import { loadChanceStyles } from "../../board/chances.js";
import { el, fill } from "../../lib/dom.js";
import { loadStyles } from "../../lib/styles.js";
import { addressOf, positionAt } from "./address.js";
import { PositionEditor } from "./editor.js";
import { createForm } from "./form.js";
import { listsOf, MOST_LISTED } from "./lists.js";
import { BoardReader, nothing } from "./reader.js";

const DAMAGED = "This link to a position is damaged: part of it is missing or mistyped.";

/** @param {string[]} texts */
const paragraphs = (texts) => texts.slice(0, MOST_LISTED).map((text) => el("p", {}, text));

/** @type {(app: App, reader: BoardReader) => Render} */
function renderer(app, reader) {
  /** The text outlives the page that its position replaces. The total, which may not suit the next, does not. */
  let typed = "";
  return (root, argument, signal) => {
    const problems = el("div", { class: "problems", role: "alert" });
    const notes = el("div", { class: "notes", role: "status" });
    const lists = el("div", { class: "stack" });
    const form = createForm(reader, typed, signal);
    const position = positionAt(argument);
    const holder = el("div", {});
    root.classList.add("stack");
    root.append(problems, notes, holder, lists, form.element);
    if (position) new PositionEditor(app, holder, position, signal);

    /** @param {Reading} reading */
    const show = (reading) => {
      fill(problems, ...paragraphs(reading.problems));
      fill(notes, ...paragraphs(reading.notes));
      fill(lists, ...listsOf(reader, reading, position !== null));
      root.closest("#view")?.scrollTo(0, 0);
    };
    const showLatest = () => {
      if (reader.reading.problems.length === 0) form.mines.value = "";
      show(reader.reading);
    };
    reader.on("read", showLatest, signal);
    reader.on("progress", (text) => fill(notes, ...paragraphs(text ? [text] : [])), signal);
    signal.addEventListener("abort", () => {
      typed = form.text.value;
    });
    const isRead = reader.reading.positions.some((it) => addressOf(it.content) === location.hash);
    if (argument && !position) show({ ...nothing(), problems: [DAMAGED] });
    else show(!argument || isRead ? reader.reading : nothing());
  };
}

/** @type {(app: App) => Promise<{reader: BoardReader, render: Render}>} */
export async function load(app) {
  await Promise.all([loadChanceStyles(), loadStyles(import.meta.url, "./files.css")]);
  const reader = new BoardReader(app);
  return { reader, render: renderer(app, reader) };
}
