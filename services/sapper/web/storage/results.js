/** @import { FreeResult, Result } from "../rules/records.js" */
import { isDate } from "../rules/dates.js";
import { Section } from "./section.js";
import { isCount } from "./shapes.js";

/** @param {any} result */
const isResult = ({ won, ms, at }) => typeof won === "boolean" && isCount(ms) && isCount(at);

/**
 * Free play, by the game's id.
 * @type {Section<FreeResult>}
 */
export const results = new Section("results", {
  exported: true,
  isValid: (result) => isResult(result) && typeof result.mode === "string",
});

/**
 * Dailies, by date. Of two devices' runs, the one that ended first counts.
 * @type {Section<Result>}
 */
export const dailies = new Section("dailies", {
  exported: true,
  isValid: (result, date) => isResult(result) && isDate(date),
  replaces: (theirs, ours) => theirs.at < ours.at,
});

/** @param {string} name As `recordName` gives it. */
export const resultsOf = (name) => [...results.all().values()].filter(({ mode }) => mode === name);
