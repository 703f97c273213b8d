/**
 * A result as a pack holds it, in a third of the length of its JSON. A page waits about 12 ms for
 * each megabyte in `localStorage` before it can read any of it.
 * @import { FreeResult } from "../rules/records.js"
 */
import { parseJson } from "./section.js";

// Packs store places in these lists, so each may grow only at its end.
const MODES = ["", "-ng", "-hard"].flatMap((kind) =>
  ["beginner", "intermediate", "expert", "custom"].map((size) => size + kind),
);
const VERDICTS = [undefined, "certain_mine", "safe_elsewhere", "forced_guess", "wrong_flag"];
const [WON, FLAGS, VERDICT] = [1, 2, 4];
const [COMMA, ZERO, LETTER_A] = [",", "0", "a"].map((it) => it.charCodeAt(0));

/** Progress reads every result at once, and `split` and `parseInt` would take far longer. @param {string} text */
function numbersIn(text) {
  const numbers = [];
  let number = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === COMMA) {
      numbers.push(number);
      number = 0;
    } else number = 36 * number + (code < LETTER_A ? code - ZERO : code - LETTER_A + 10);
  }
  numbers.push(number);
  return numbers;
}

/** @type {(text: string) => any} Not checked, and so perhaps no result. */
export function expand(text) {
  if (!/^[0-9a-z]+(?:,[0-9a-z]+)+$/.test(text)) return parseJson(text);
  const numbers = numbersIn(text);
  const [place, marks, ms, at, bbbv, done] = numbers;
  const [mode, won, flags] = [MODES[place], Boolean(marks & WON), Boolean(marks & FLAGS)];
  const verdict = VERDICTS[Math.floor(marks / VERDICT)];
  const result =
    bbbv === undefined
      ? { won, ms, at, mode }
      : { won, ms, at, bbbv, done, clicks: numbers.slice(6), flags, mode };
  return verdict ? Object.assign(result, { verdict }) : result;
}

/** Numbers in base 36, or the JSON of a result that they would not give back. @param {FreeResult} result */
export function shorten(result) {
  const { mode, won, ms, at, bbbv, done, clicks, flags, verdict } = result;
  const marks = (won ? WON : 0) + (flags ? FLAGS : 0) + VERDICT * VERDICTS.indexOf(verdict);
  const short = [MODES.indexOf(mode), marks, ms, at, bbbv, done, clicks]
    .flat()
    .filter((number) => typeof number === "number")
    .map((number) => number.toString(36))
    .join();
  const json = JSON.stringify(result);
  return JSON.stringify(expand(short)) === json ? short : json;
}
