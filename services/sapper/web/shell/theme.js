/** @import { Settings } from "../storage/settings.js" */
import { restyleTiles } from "../board/canvas.js";

/** @param {Settings} settings */
function applyTheme(settings) {
  document.documentElement.dataset.theme = settings.get("theme");
  const { backgroundColor } = getComputedStyle(document.documentElement);
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
    meta.setAttribute("content", backgroundColor);
  }
  restyleTiles();
}

/** @param {Settings} settings */
export function startTheme(settings) {
  const apply = () => applyTheme(settings);
  settings.follow(apply);
  for (const query of ["(prefers-color-scheme: dark)", "(forced-colors: active)"]) {
    matchMedia(query).addEventListener("change", apply);
  }
  // Digits drawn before the typeface came are in the system's own.
  document.fonts.load("700 1em Outfit").then(restyleTiles, console.debug);
}
