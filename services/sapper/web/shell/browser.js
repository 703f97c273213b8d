/** @import { Platform } from "../lib/platform.js" */
import { today } from "../rules/dates.js";

/** @type {Platform} */
export const browser = {
  storage: () => localStorage,
  onStorage: (listener) => addEventListener("storage", ({ key }) => listener(key)),
  fetch: (url, options) => fetch(url, options),
  isOnline: () => navigator.onLine,
  random: (bound) => Math.floor(Math.random() * bound),
  time: {
    now: () => Date.now(),
    monotonic: () => performance.now(),
    today,
    after(ms, run) {
      const timer = setTimeout(run, ms);
      return () => clearTimeout(timer);
    },
  },
};
