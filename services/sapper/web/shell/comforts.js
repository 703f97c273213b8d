/**
 * What not every player uses: Classic tiles, sound and the pinch.
 * @import { App } from "./app.js"
 */
import { restyleTiles, setTileStyle } from "../board/canvas.js";
import { CLASSIC } from "../board/classic.js";
import { loadHoldStyles } from "../board/hold.js";
import { loadStyles } from "../lib/styles.js";
import { startPinch } from "./pinch.js";
import { startSound } from "./sound.js";

/** @param {App} app */
function startClassicTiles({ store: { settings } }) {
  // Only Sapper's own tiles are drawn in the system's colours.
  const forcedColours = matchMedia("(forced-colors: active)");
  const { dataset } = document.documentElement;
  const apply = () => {
    const name = forcedColours.matches ? "sapper" : settings.get("tiles");
    if (name === (dataset.tiles ?? "sapper")) return;
    dataset.tiles = name;
    setTileStyle(name === "classic" ? CLASSIC : undefined);
    restyleTiles();
  };
  settings.follow(apply);
  forcedColours.addEventListener("change", apply);
}

/** @param {App} app */
export async function load(app) {
  await Promise.all([
    loadStyles(import.meta.url, "../board/classic.css", "./pinch.css"),
    loadHoldStyles(), // so that the first hold has them already
  ]);
  startClassicTiles(app);
  startSound(app);
  startPinch(app);
}
