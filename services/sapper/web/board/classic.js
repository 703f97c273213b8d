/**
 * Classic tiles: grey, square and bevelled, in the same 24 units as Sapper's own.
 * @import { Look } from "../rules/looks.js"
 * @import { TileStyle } from "./canvas.js"
 * @import { Palette, Pen } from "./faces.js"
 */
import { stroke } from "./faces.js";

const BEVEL = 2.6;
const FAR = 24 - BEVEL;
const LIT_EDGES = `M0 0h24L${FAR} ${BEVEL}H${BEVEL}V${FAR}L0 24z`;
const SHADED_EDGES = `M24 24H0L${BEVEL} ${FAR}H${FAR}V${BEVEL}L24 0z`;
const SQUARE = "M0 0h24v24H0z";
const SEAMS = "M0 0h24v1H1v23H0z";
const PENNANT = "M9 4.2v9.6l10.2-4.8z";
const STAND = "M7.6 4.2h1.7v12.6h2.5v1.3h2v1.6H4.6v-1.6h1.2v-1.3h1.8z";
const BALL = "M12.5 6.7a5.8 5.8 0 1 0 .01 0z";
const HORNS = "M12.5 4v17M4 12.5h17M7 7l11 11m0-11L7 18";
const GLINT = "M9.6 9.6h2.3v2.3H9.6z";
const CROSS = "m5 5 15 15m0-15L5 20";

/** @type {(pen: Pen, path: string, colour: string) => void} */
function shape(pen, path, colour) {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

/** @type {(pen: Pen, colours: Palette, top?: string) => void} */
function raised(pen, colours, top = colours("cover")) {
  shape(pen, SQUARE, top);
  shape(pen, LIT_EDGES, colours("lit"));
  shape(pen, SHADED_EDGES, colours("shade"));
}

/** @type {(pen: Pen, colours: Palette, ground?: string) => void} */
function flat(pen, colours, ground = colours("ground")) {
  shape(pen, SQUARE, ground);
  shape(pen, SEAMS, colours("seam"));
}

/** @type {(pen: Pen, colours: Palette) => void} */
function flagged(pen, colours) {
  raised(pen, colours);
  shape(pen, PENNANT, colours("pennant"));
  shape(pen, STAND, "#000");
}

/** @param {Pen} pen */
function mine(pen) {
  stroke(pen, HORNS, "#000", 1.6);
  shape(pen, BALL, "#000");
  shape(pen, GLINT, "#fff");
}

/** @type {Record<Look, (pen: Pen, colours: Palette) => void>} */
const FACES = {
  covered: raised,
  start: (pen, colours) => raised(pen, colours, "#303030"),
  flagged,
  cleared: flagged,
  confirmed: flagged,
  wrong(pen, colours) {
    flat(pen, colours, colours("mined"));
    shape(pen, PENNANT, "#6a6a6a");
    shape(pen, STAND, "#6a6a6a");
    stroke(pen, CROSS, "#c00000", 2.4);
  },
  mine(pen, colours) {
    flat(pen, colours, colours("mined"));
    mine(pen);
  },
  // These two differ from a plain mine in shape as well: by a frame, and by a disc.
  hit(pen, colours) {
    flat(pen, colours, "#f00");
    stroke(pen, "M2 2h21v21H2z", "#fff", 1.4);
    mine(pen);
  },
  defused(pen, colours) {
    flat(pen, colours);
    shape(pen, "M12.5 1.7a10.8 10.8 0 1 0 .01 0z", "#ffd84a");
    mine(pen);
  },
};

/** @type {TileStyle} */
export const CLASSIC = {
  hasGaps: false,
  coverAt: () => "var(--classic-cover)",
  drawFace(pen, look, { palette, digitSize }) {
    /** @type {Palette} */
    const colours = (name) => palette(`classic-${name}`);
    if (look in FACES) return FACES[look](pen, colours);
    flat(pen, colours);
    if (look === "0") return;
    pen.font = `700 ${digitSize}px Outfit, system-ui, sans-serif`;
    pen.textAlign = "center";
    pen.lineWidth = 0.7;
    pen.fillStyle = colours(`n${look}`);
    pen.strokeStyle = pen.fillStyle;
    pen.fillText(look, 12.5, 12.5 + 0.35 * digitSize);
    pen.strokeText(look, 12.5, 12.5 + 0.35 * digitSize);
  },
};
