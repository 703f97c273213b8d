/**
 * What the device keeps for the leaderboard.
 * @import { Posted } from "../../net/schemas.js"
 * @import { Definition } from "../../storage/section.js"
 * @import { Store } from "../../storage/store.js"
 * @typedef {Omit<Posted, "key">} Entry
 * @typedef {{key: string, entry?: Entry, deleted?: boolean}} Post No entry until the server answers.
 */
import { parseMode } from "../../rules/mode.js";
import { isCount } from "../../storage/checks.js";

export const WEEK = /^2\d{3}-W\d\d$/;

/** @param {any} entry */
const isEntry = ({ id, mode, week, rank, ms }) =>
  [id, rank, ms].every(isCount) && Boolean(parseMode(mode)) && WEEK.test(week);

/**
 * By the id of the game.
 * @type {Definition<Post>}
 */
export const POSTS = {
  name: "posts",
  isValid: ({ key, entry }) => typeof key === "string" && (!entry || isEntry(entry)),
  exported: true,
};

/**
 * `name` is the last nickname, and `state` is "off" if the server had no leaderboard when last asked.
 * @type {Definition<string>}
 */
export const LAST_KNOWN = { name: "leaderboard", isValid: (text) => typeof text === "string" };

/** @param {Store} store */
export const isOffered = (store) => store.section(LAST_KNOWN).get("state") !== "off";
