/**
 * @import { Api } from "../../net/api.js"
 * @import { Board, Position } from "../../net/schemas.js"
 * @typedef {{boards: Board[], positions: Position[], problems: string[]}} Reading
 */
import { Emitter } from "../../lib/emitter.js";
import { notify } from "../../lib/notices.js";
import { ApiError } from "../../net/api.js";

const LARGEST_BYTES = 1024 * 1024;

/** @type {() => Reading} */
const nothing = () => ({ boards: [], positions: [], problems: [] });

/** @type {(api: Api, file: File, mines?: number) => Promise<Reading>} */
async function read(api, file, mines) {
  /** @param {string} problem */
  const named = (problem) => (file.name ? `${file.name}: ${problem}` : problem);
  /** @param {string} problem */
  const failed = (problem) => ({ ...nothing(), problems: [named(problem)] });
  if (file.size > LARGEST_BYTES) return failed("This is over 1 MB, the most that opens here.");
  if (file.size === 0) return failed("This file is empty.");
  try {
    const request = { params: { mines }, bytes: file };
    const { boards, position, problems } = await api.request("POST boards/import", request);
    const positions = position && boards.length === 0 ? [position] : [];
    return { boards, positions, problems: problems.map(named) };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return failed(error.isRefusal ? error.message : `${error.message} Reading a board needs it.`);
  }
}

/** @typedef {{read: []}} Events */

/**
 * Has the server read what the player brought, so that one set of parsers serves every program.
 * @extends {Emitter<Events>}
 */
export class BoardReader extends Emitter {
  /** The latest. The event `read` says that it has been replaced. */
  reading = nothing();
  /** @type {File[]} */
  #lastFiles = [];
  #api;

  /** @param {Api} api */
  constructor(api) {
    super();
    this.#api = api;
  }

  /**
   * One board opens at once; anything else is listed in the Open view.
   * @param {File[]} files
   * @param {number} [mines] For a position that does not state its total.
   */
  async openFiles(files, mines) {
    this.#lastFiles = files;
    const found = nothing();
    for (const file of files) {
      const { boards, positions, problems } = await read(this.#api, file, mines);
      found.boards = found.boards.concat(boards);
      found.positions.push(...positions);
      found.problems = found.problems.concat(problems);
    }
    if (files !== this.#lastFiles) return;
    const isOneBoard =
      found.boards.length === 1 && found.positions.length + found.problems.length === 0;
    this.reading = isOneBoard ? nothing() : found;
    location.hash = isOneBoard ? `board/${found.boards[0].code}` : "open";
    this.emit("read");
  }

  /** @type {(text: string, mines?: number) => unknown} */
  openText(text, mines) {
    const link = /^\S*#((?:board|daily)\/\S+)$/.exec(text.trim());
    if (link) return location.assign(`#${link[1]}`);
    if (!text.trim()) return notify("Paste a board first.");
    return this.openFiles([new File([text], "")], mines);
  }
}
