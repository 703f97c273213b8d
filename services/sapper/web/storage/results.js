/**
 * @import { FreeResult, Result } from "../rules/records.js"
 * @import { Definition } from "./section.js"
 */
import { isDate } from "../rules/dates.js";
import { isCount } from "./checks.js";

/** @param {any} result */
const isResult = ({ won, ms, at }) => typeof won === "boolean" && isCount(ms) && isCount(at);

/**
 * Free play, by the game's id.
 * @type {Definition<FreeResult>}
 */
export const RESULTS = {
  name: "results",
  exported: true,
  isValid: (result) => isResult(result) && typeof result.mode === "string",
};

/**
 * Dailies, by date.
 * @type {Definition<Result>}
 */
export const DAILIES = {
  name: "dailies",
  exported: true,
  isValid: (result, date) => isResult(result) && isDate(date),
};
