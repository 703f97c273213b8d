/**
 * The face of each kind of tile, drawn in a square of 24 units.
 * @import { Look } from "../rules/looks.js"
 * @typedef {CanvasRenderingContext2D} Pen
 * @typedef {(name: string) => string} Palette A colour of board.css, by its name without `--`.
 */

const PENNANT = "M8.5 4.6 18.6 8.8 8.5 13z";
const POLE = "M8 4.2v13.6";
const CROSS = "m5.5 5 13 13m0-13-13 13";
const SPIKES = "M12 3.6v16.8M3.6 12h16.8M6.2 6.2l11.6 11.6m0-11.6L6.2 17.8";
const BLAST =
  "M12 .5 15 4.6l5.1-.7-.7 5.1 4.1 3-4.1 3 .7 5.1-5.1-.7-3 4.1-3-4.1-5.1.7.7-5.1L.5 12l4.1-3-.7-5.1 5.1.7z";

/** @type {(pen: Pen, path: string, colour: string, width: number) => void} */
export function stroke(pen, path, colour, width) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(new Path2D(path));
}

/** @type {(pen: Pen, colour: string, radius?: number, inset?: number, height?: number) => void} */
function plate(pen, colour, radius = 4.5, inset = 0, height = 24 - 2 * inset) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(inset, inset, 24 - 2 * inset, height, radius);
  pen.fill();
}

/** A covered tile stands proud, with a darker lip. @type {(pen: Pen, palette: Palette, colour: string) => void} */
function cover(pen, palette, colour) {
  plate(pen, colour);
  plate(pen, palette("lip"));
  plate(pen, colour, 4.5, 0, 22);
}

/** @type {(pen: Pen, cloth: string, pole: string) => void} */
function flag(pen, cloth, pole) {
  pen.fillStyle = cloth;
  pen.fill(new Path2D(PENNANT));
  stroke(pen, PENNANT, cloth, 1.6);
  stroke(pen, POLE, pole, 2.2);
}

/** @type {(pen: Pen, scale: number) => void} */
function mine(pen, scale) {
  pen.transform(scale, 0, 0, scale, 12 * (1 - scale), 12 * (1 - scale));
  stroke(pen, SPIKES, "#17262b", 2.1);
  plate(pen, "#17262b", 6.2, 5.8);
  pen.translate(-2, -2);
  plate(pen, "#ffffff", 1.6, 10.4);
}

/** @type {Record<Look, (pen: Pen, palette: Palette, coverColour: string) => void>} */
const FACES = {
  covered: cover,
  start: (pen, palette) => cover(pen, palette, "#103a3b"),
  flagged: (pen, palette) => flag(pen, palette("pennant"), palette("pole")),
  cleared(pen, palette) {
    cover(pen, palette, palette("accent"));
    flag(pen, "#0c6f68", "#12302f");
  },
  confirmed(pen, palette) {
    cover(pen, palette, palette("scorched"));
    flag(pen, "#0c6f68", "#12302f");
  },
  wrong(pen, palette) {
    cover(pen, palette, palette("scorched"));
    flag(pen, "#a58a80", "#8a7770");
    stroke(pen, CROSS, "#b92c1b", 2.8);
  },
  mine(pen, palette) {
    plate(pen, palette("scorched"));
    mine(pen, 0.92);
  },
  hit(pen) {
    plate(pen, "#d92f18");
    pen.fillStyle = "#ffd95e";
    pen.fill(new Path2D(BLAST));
    mine(pen, 0.68);
  },
  defused(pen, palette) {
    plate(pen, palette("accent"), 12);
    mine(pen, 0.78);
  },
};

/**
 * @param {Pen} pen
 * @param {Look} look
 * @param {{palette: Palette, coverColour: string, digitSize: number}} style
 */
export function drawFace(pen, look, { palette, coverColour, digitSize }) {
  pen.lineCap = "round";
  pen.lineJoin = "round";
  if (look in FACES) return FACES[look](pen, palette, coverColour);
  plate(pen, palette("ground"));
  if (look === "0") return;
  pen.font = `700 ${digitSize}px Outfit, system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.fillStyle = palette(`n${look}`);
  pen.fillText(look, 12, 12 + 0.35 * digitSize);
}
