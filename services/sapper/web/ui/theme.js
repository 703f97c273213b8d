import { restyleTiles } from "../board/canvas.js";
import { followSettings, setting } from "../storage/settings.js";

function applyTheme() {
  document.documentElement.dataset.theme = setting("theme");
  const { backgroundColor } = getComputedStyle(document.documentElement);
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", backgroundColor);
  restyleTiles();
}

export function startTheme() {
  followSettings(applyTheme);
  for (const query of ["(prefers-color-scheme: dark)", "(forced-colors: active)"]) {
    matchMedia(query).addEventListener("change", applyTheme);
  }
  // Digits drawn before the typeface came are in the system's own.
  document.fonts.load("700 1em Outfit").then(restyleTiles, console.debug);
}
