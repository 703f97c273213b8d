/**
 * Writes board codes, so that a board laid on the device can be linked to. The server reads them,
 * and `sapper.engine.code` describes them.
 * @import { Layout } from "./layout.js"
 */
import { sizeOf } from "./layout.js";

const VERSION = 1;
const NO_START = { row: 255, col: 255 };

/** @param {Layout} layout */
export function encode(layout) {
  const { width, height } = sizeOf(layout);
  const { row, col } = layout.start ?? NO_START;
  const bytes = [VERSION, width, height, row, col];
  const bits = layout.rows.join("").replaceAll(".", "0").replaceAll("*", "1");
  for (let at = 0; at < bits.length; at += 8) {
    bytes.push(Number.parseInt(bits.slice(at, at + 8).padEnd(8, "0"), 2));
  }
  while (bytes.length % 3) bytes.push(0);
  const text = btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_");
  return text + crc32(text).toString(16).padStart(8, "0");
}

/** @param {string} text */
export function crc32(text) {
  let crc = ~0;
  for (const character of text) {
    crc ^= character.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}
