/**
 * `localStorage` that never throws. What cannot be written stays in memory until the page closes,
 * so the game plays on, and each kind of trouble is reported once.
 * @typedef {"blocked" | "full" | "damaged"} Trouble
 */

/** Every key starts with the format's version, so another release's data is never misread. */
export const FORMAT_VERSION = 1;
const PREFIX = `sapper/${FORMAT_VERSION}/`;

/** @type {Map<string, string>} */
const unwritten = new Map();
/** @type {Set<Trouble>} */
const troubles = new Set();
/** @type {(trouble: Trouble) => void} */
let announce = () => {};

/** @param {(trouble: Trouble) => void} listener Also told of trouble that came before. */
export function onTrouble(listener) {
  announce = listener;
  for (const trouble of troubles) listener(trouble);
}

/** @param {Trouble} trouble */
export function report(trouble) {
  if (troubles.has(trouble)) return;
  troubles.add(trouble);
  announce(trouble);
}

/**
 * @template T
 * @param {() => T} access
 */
function attempt(access) {
  try {
    return access();
  } catch (error) {
    report(error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked");
    return null;
  }
}

/** @param {string} key */
export const read = (key) =>
  unwritten.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key));

/**
 * @param {string} key
 * @param {string} text
 * @returns {boolean} Whether it will outlive the page.
 */
export function write(key, text) {
  unwritten.set(key, text);
  attempt(() => {
    localStorage.setItem(PREFIX + key, text);
    unwritten.delete(key);
  });
  return !unwritten.has(key);
}

/** @param {string} key */
export function remove(key) {
  unwritten.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}

/**
 * What follows `folder` in each key that starts with it.
 * @param {string} folder
 */
export function list(folder) {
  const stored = attempt(() => Object.keys(localStorage)) ?? [];
  const keys = new Set([...stored, ...[...unwritten.keys()].map((key) => PREFIX + key)]);
  const start = PREFIX + folder;
  return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

/**
 * Calls back when another tab changes a key in `folder`.
 * @param {string} folder
 * @param {() => void} listener
 */
export function watch(folder, listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(PREFIX + folder)) listener();
  });
}
