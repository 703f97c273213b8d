/**
 * Ties the words of a frame to its tiles, for the eye and for the ear.
 * @import { Tile } from "../../../rules/grid.js"
 * @import { Frame } from "./frames.js"
 */

/** Longer lists are no help when heard. The tiles themselves still say what they are. */
const MOST_SPOKEN = 8;

/**
 * A sentence in pieces. The digit after "this" names the first number, after "that" the second.
 * @param {string} text
 * @returns {{text: string, names?: "this" | "that"}[]}
 */
export function pieces(text) {
  const parts = text.split(/(?<=\b(?:[Tt]his|that) )(\d|blank)\b/);
  return parts.map((part, n) =>
    n % 2
      ? { text: part, names: parts[n - 1].endsWith("that ") ? "that" : "this" }
      : { text: part },
  );
}

/**
 * All that a frame shows, in words.
 * @param {Frame} frame
 * @param {(tile: Tile) => string} placeName
 */
export function spoken(frame, placeName) {
  /** @param {Tile} tile */
  const place = (tile) => placeName(tile).toLowerCase();
  /** @type {(label: string, tiles: Tile[]) => string} */
  const list = (label, tiles) => {
    const more = tiles.length > MOST_SPOKEN ? `; and ${tiles.length - MOST_SPOKEN} more` : "";
    return tiles.length
      ? `${label}: ${tiles.slice(0, MOST_SPOKEN).map(place).join("; ")}${more}.`
      : "";
  };
  const placed = new Set();
  const sentence = pieces(frame.text).map(({ text, names }) => {
    if (!names || placed.has(names)) return text;
    placed.add(names);
    return `${text} (${place(frame.numbers[names === "this" ? 0 : 1])})`;
  });
  return [
    `${frame.title}.`,
    sentence.join(""),
    list("Numbers", placed.size > 0 ? [] : frame.numbers),
    list("Mine", frame.mined),
    list("Safe", frame.safe),
    frame.guess && list(frame.guess.name, [frame.guess.tile]),
    frame.note,
    list("Wrong flag", frame.wrong),
  ]
    .filter(Boolean)
    .join(" ");
}
