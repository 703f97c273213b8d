/**
 * What the device keeps for the leaderboard.
 * @typedef {{id: number, mode: string, week: string, rank: number, ms: number}} Entry
 * @typedef {{key: string, entry?: Entry, deleted?: boolean}} Post No entry until the server answers.
 */
import { parseMode } from "../rules/mode.js";
import { Section } from "../storage/section.js";
import { isCount } from "../storage/shapes.js";

export const WEEK = /^2\d{3}-W\d\d$/;

/** @param {any} entry */
const isEntry = ({ id, mode, week, rank, ms }) =>
  [id, rank, ms].every(isCount) && Boolean(parseMode(mode)) && WEEK.test(week);

/**
 * By the id of the game.
 * @type {Section<Post>}
 */
export const posts = new Section("posts", {
  isValid: ({ key, entry }) => typeof key === "string" && (!entry || isEntry(entry)),
  exported: true,
});

/**
 * `name` is the last nickname, and `state` is "off" if the server had no leaderboard when last asked.
 * @type {Section<string>}
 */
export const memory = new Section("leaderboard", { isValid: (text) => typeof text === "string" });

export const isOffered = () => memory.get("state") !== "off";
