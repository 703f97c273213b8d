import { Section } from "./section.js";

/** The values that each setting takes, its default first. */
const CHOICES = /** @type {const} */ ({
  holdMs: [300, 200, 450],
  tileSize: ["fit", "large"],
  leftClickChords: [true, false],
  vibrate: [true, false],
  theme: ["system", "light", "dark"],
  openStart: [false, true],
});

/**
 * @typedef {keyof typeof CHOICES} Name
 * @typedef {{[N in Name]: (typeof CHOICES)[N][number]}} Settings
 */

/** @type {Section<unknown>} */
const stored = new Section("settings", {
  exported: true,
  // A later release may add settings: theirs are kept, unread.
  isValid: (value, name) =>
    !Object.hasOwn(CHOICES, name) || CHOICES[/** @type {Name} */ (name)].some((v) => v === value),
});

/** @type {(() => void)[]} */
const listeners = [];

export function settingsChanged() {
  for (const listener of listeners) listener();
}

/** @type {<N extends Name>(name: N) => Settings[N]} */
export const setting = (name) => /** @type {any} */ (stored.get(name) ?? CHOICES[name][0]);

/** @type {<N extends Name>(name: N, value: Settings[N]) => void} */
export function changeSetting(name, value) {
  stored.set(name, value);
  settingsChanged();
}

/** @param {() => void} listener Called now, and after each change here or in another tab. */
export function followSettings(listener) {
  listeners.push(listener);
  stored.watch(listener);
  listener();
}
