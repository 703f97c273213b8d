/**
 * Has the server read what the player brought, so that one set of parsers serves every program.
 * @import { Board } from "../net/api.js"
 * @typedef {{rows: string[], mines: number}} Position
 * @typedef {{boards: Board[], positions: Position[], problems: string[]}} Reading
 */
import { ApiError, api } from "../net/api.js";
import { notify } from "../ui/notices.js";

const LARGEST_BYTES = 1024 * 1024;

/** @type {File[]} */
let lastFiles = [];
/** @type {Reading} */
export let reading = { boards: [], positions: [], problems: [] };
/** Sends `read` when `reading` has been replaced. */
export const readings = new EventTarget();

/** @type {(file: File, mines?: number) => Promise<Reading>} */
async function read(file, mines) {
  /** @param {string} problem */
  const named = (problem) => (file.name ? `${file.name}: ${problem}` : problem);
  /** @param {string} problem */
  const failed = (problem) => ({ boards: [], positions: [], problems: [named(problem)] });
  if (file.size > LARGEST_BYTES) return failed("This is over 1 MB, the most that opens here.");
  if (file.size === 0) return failed("This file is empty.");
  try {
    const query = mines ? `?mines=${mines}` : "";
    const { boards, position, problems } = await api(`boards/import${query}`, { bytes: file });
    const positions = position && boards.length === 0 ? [position] : [];
    return { boards, positions, problems: problems.map(named) };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return failed(error.isRefusal ? error.message : `${error.message} Reading a board needs it.`);
  }
}

/**
 * One board opens at once; anything else is listed in the Open view.
 * @param {File[]} files
 * @param {number} [mines] For a position that does not state its total.
 */
export async function openFiles(files, mines) {
  lastFiles = files;
  /** @type {Reading} */
  const found = { boards: [], positions: [], problems: [] };
  for (const file of files) {
    const { boards, positions, problems } = await read(file, mines);
    found.boards = found.boards.concat(boards);
    found.positions.push(...positions);
    found.problems = found.problems.concat(problems);
  }
  if (files !== lastFiles) return;
  const isOneBoard =
    found.boards.length === 1 && found.positions.length + found.problems.length === 0;
  reading = isOneBoard ? { boards: [], positions: [], problems: [] } : found;
  location.hash = isOneBoard ? `board/${found.boards[0].code}` : "open";
  readings.dispatchEvent(new Event("read"));
}

/** @type {(text: string, mines?: number) => unknown} */
export function openText(text, mines) {
  const link = /^\S*#((?:board|daily)\/\S+)$/.exec(text.trim());
  if (link) return location.assign(`#${link[1]}`);
  return text.trim() ? openFiles([new File([text], "")], mines) : notify("Paste a board first.");
}
