/**
 * @import { Api } from "../../net/api.js"
 * @import { Board, Position, Replay } from "../../net/schemas.js"
 * @import { App } from "../../shell/app.js"
 *
 * @typedef {object} Reading
 * @property {Named<Board>[]} boards
 * @property {Named<Position>[]} positions
 * @property {Named<Replay>[]} replays
 * @property {string[]} problems
 * @property {string[]} notes What was assumed.
 */
/**
 * @template T
 * @typedef {{name: string, content: T}} Named
 */
import { Emitter } from "../../lib/emitter.js";
import { notify } from "../../lib/notices.js";
import { ApiError } from "../../net/api.js";
import { keepReplay, replayId } from "../../storage/replays.js";
import { FORMAT } from "../../storage/transfer.js";
import { addressOf } from "./address.js";

const MOST_FILES = 200;
const MEGABYTE = 1024 * 1024;
const REPLAY_ENDING = /\.(avf|evf|rmv|rawvf|mvf)$/i;
const RECORDS = "These are Sapper records, not a board. To add them, choose Import under Records.";

/** @param {File} file An export names its format first, and is not for the server to see. */
const holdsRecords = async (file) => (await file.slice(0, 64).text()).includes(`"${FORMAT}"`);

/** @type {() => Reading} */
export const nothing = () => ({ boards: [], positions: [], replays: [], problems: [], notes: [] });

/** @type {(api: Api, file: File, total?: number) => Promise<Partial<Reading>>} */
async function ask(api, file, total) {
  const { name } = file;
  const readReplay = async () => {
    const content = await api.request("POST replays/import", { bytes: file });
    return { replays: [{ name: name || "Replay", content }] };
  };
  // The content decides. The ending only spares a request, and allows for a replay's greater size.
  if (REPLAY_ENDING.test(name)) {
    if (file.size > 2 * MEGABYTE)
      return { problems: ["This is over 2 MB, the most for a replay."] };
    try {
      return await readReplay();
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 422) || file.size > MEGABYTE) throw error;
    }
  }
  if (file.size > MEGABYTE) return { problems: ["This is over 1 MB, the most that opens here."] };
  const request = { params: { default_mines: total }, bytes: file };
  const { boards, position, replay, ...said } = await api.request("POST boards/import", request);
  if (replay) return readReplay();
  /** @param {number} index */
  const boardName = (index) =>
    name ? name + (boards.length > 1 ? `, board ${index + 1}` : "") : `Board ${index + 1}`;
  return {
    ...said,
    boards: boards.map((content, index) => ({ name: boardName(index), content })),
    positions: position ? [{ name: name || "Position", content: position }] : [],
  };
}

/** @type {(api: Api, file: File, total?: number) => Promise<Reading>} */
async function read(api, file, total) {
  const found = nothing();
  try {
    if (file.size === 0) found.problems.push("This file is empty.");
    else if (await holdsRecords(file)) found.problems.push(RECORDS);
    else Object.assign(found, await ask(api, file, total));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    found.problems.push(error.message + (error.status ? "" : " Only the server can read this."));
  }
  /** @param {string} text */
  const named = (text) => (file.name ? `${file.name}: ${text}` : text);
  return { ...found, problems: found.problems.map(named), notes: found.notes.map(named) };
}

/** @typedef {{read: [], progress: [text: string]}} Events */

/**
 * Has the server read what the player brought, so that one set of parsers serves every program.
 * @extends {Emitter<Events>}
 */
export class BoardReader extends Emitter {
  /** The latest. The event `read` says that it has been replaced while the address stayed. */
  reading = nothing();
  /** @type {File[]} */
  #lastFiles = [];
  #app;

  /** @param {App} app */
  constructor(app) {
    super();
    this.#app = app;
  }

  /**
   * A lone board or replay opens at once; anything else is shown in the Open view.
   * @param {File[]} files
   * @param {number} [total] For a position that does not state its own.
   */
  async openFiles(files, total) {
    this.#lastFiles = files;
    if (files.length > 1 && !location.hash.startsWith("#open")) location.hash = "open";
    const found = nothing();
    const chosen = files.slice(0, MOST_FILES);
    for (const [done, file] of chosen.entries()) {
      if (files.length > 1) this.emit("progress", `Reading file ${done + 1} of ${chosen.length}…`);
      const { boards, positions, replays, problems, notes } = await read(
        this.#app.api,
        file,
        total,
      );
      if (files !== this.#lastFiles) return;
      found.boards.push(...boards);
      found.positions.push(...positions);
      found.replays.push(...replays);
      found.problems.push(...problems);
      found.notes.push(...notes);
    }
    if (files.length > MOST_FILES) {
      found.problems.push(
        `Only ${MOST_FILES} files open at once. "sapper review" takes any number.`,
      );
    }
    this.emit("progress", "");
    // Whoever left during a long read finds it there on coming back.
    if (files.length > 1 && !location.hash.startsWith("#open")) this.reading = found;
    else this.#show(found);
  }

  /** @type {(text: string, total?: number) => unknown} */
  openText(text, total) {
    const link = /^\S*#((?:board|daily)\/[\w-]+)$/.exec(text.trim());
    if (link) return location.assign(`#${link[1]}`);
    if (!text.trim()) return notify("Paste a board first.");
    return this.openFiles([new File([text], "")], total);
  }

  /** @param {Replay} replay Makes it ready for its review, and gives that page's address. */
  keep(replay) {
    keepReplay(this.#app.store, replay, this.#app.time.now());
    return `#review/${replayId(replay)}`;
  }

  /** @param {Reading} found */
  #show(found) {
    const { boards, positions, replays, problems, notes } = found;
    const count = boards.length + positions.length + replays.length + problems.length;
    if (count === 1 && (boards[0] || replays[0])) {
      this.reading = nothing();
      for (const note of notes) notify(note);
      location.hash = boards[0] ? `board/${boards[0].content.code}` : this.keep(replays[0].content);
      return;
    }
    this.reading = found;
    const address = positions[0] ? addressOf(positions[0].content) : "#open";
    // A refusal leaves the page as it is: the text to mend, and any position that is being edited.
    const isRefusal = count === problems.length && location.hash.startsWith("#open");
    if (isRefusal || address === location.hash) this.emit("read");
    else location.hash = address;
  }
}
