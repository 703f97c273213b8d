/**
 * A position to change tile by tile. Its chances, proof and best guess follow, and so does the address.
 * @import { Position } from "../../net/schemas.js"
 * @import { Tile } from "../../rules/grid.js"
 * @import { App } from "../../shell/app.js"
 */
import { BoardInput } from "../../board/input.js";
import { BoardView } from "../../board/view.js";
import { button, el, fill, isBrowserShortcut } from "../../lib/dom.js";
import { choice } from "../../lib/forms.js";
import { notify } from "../../lib/notices.js";
import { toClipboard } from "../../lib/send.js";
import { counted } from "../../lib/words.js";
import { ApiError } from "../../net/api.js";
import { MAX_HEIGHT, MAX_WIDTH } from "../../rules/mode.js";
import { addressOf, areAllowed, sidesOf } from "./address.js";
import { isTotal, MOST_MINES, TOTAL_RULE, withSides, withTile } from "./edits.js";
import { findChances, findProof } from "./findings.js";

/** After an edit, so that a run of them is one request and one change of address. */
const REST_MS = 150;
/** Below the first a chance cannot be read, so the board scrolls rather than shrink further. */
const [LEGIBLE_PX, LARGEST_PX] = [16, 44];
const EXPLAIN = "";
const DIGITS = [..."012345678"];
const SIDES_RULE = `A grid is from 1 × 1 to ${MAX_WIDTH} × ${MAX_HEIGHT} tiles, either way up.`;

/** @type {Record<string, string>} */
const LOOKS = { "?": "covered", "*": "defused" };
/** @type {Record<string, string>} What a key sets, besides the digits. */
const KEYS = { "?": "?", h: "?", backspace: "?", delete: "?", "*": "*", m: "*" };
/** @type {[string, string][]} */
const TOOLS = [
  [EXPLAIN, "Explain"],
  ["?", "Covered"],
  ["*", "Mine"],
  ...DIGITS.map((digit) => /** @type {[string, string]} */ ([digit, digit])),
];

/** @type {(min: number, max: number) => HTMLInputElement} */
const numberField = (min, max) => el("input", { type: "number", inputmode: "numeric", min, max });

export class PositionEditor {
  #app;
  #signal;
  #position;
  #view;
  /** @type {Position[]} */
  #earlier = [];
  #tool = EXPLAIN;
  #showsProof = false;
  /** @type {Tile | undefined} The tile that the proof is of. */
  #asked;
  /** Ends what is being worked out, and takes its marks off. */
  #work = new AbortController();
  #heading = el("h3");
  #frame = el("div", { class: "position" });
  #status = el("p", { role: "status" });
  #proof = el("div");
  #fault = el("p", { class: "fault", role: "status" });
  #fields = {
    width: numberField(1, MAX_WIDTH),
    height: numberField(1, MAX_WIDTH),
    mines: numberField(0, MOST_MINES),
  };
  #undo = button("Undo", () => this.#takeBack());
  #shown = choice(
    "Show",
    [
      [false, "Chances"],
      [true, "Proof"],
    ],
    false,
    (showsProof) => this.#switchTo(showsProof),
  );

  /**
   * @param {App} app
   * @param {HTMLElement} root
   * @param {Position} position
   * @param {AbortSignal} signal
   */
  constructor(app, root, position, signal) {
    this.#app = app;
    this.#signal = signal;
    this.#position = position;
    this.#view = new BoardView(this.#frame, "Position", signal);
    root.append(this.#card());
    const { settings } = app.store;
    const press = (/** @type {unknown} */ _, /** @type {Tile} */ tile) => this.#press(tile);
    new BoardInput(this.#view, { press, pickOnly: true, settings, signal });
    this.#view.grid.addEventListener("keydown", (event) => this.#type(event));
    addEventListener("resize", () => this.#fit(), { signal });
    addEventListener("online", () => this.#update(), { signal });
    signal.addEventListener("abort", () => this.#work.abort());
    this.#update(0);
  }

  #card() {
    const { width, height, mines } = this.#fields;
    for (const side of [width, height]) side.addEventListener("change", () => this.#resize());
    mines.addEventListener("input", () => this.#setTotal());
    return el(
      "section",
      { class: "card stack editor" },
      el("div", { class: "top" }, this.#heading, this.#shown),
      this.#frame,
      choice("A press on a tile", TOOLS, this.#tool, (tool) => {
        this.#tool = tool;
      }),
      el("div", { class: "findings" }, this.#status, this.#proof),
      el(
        "div",
        { class: "fields" },
        el("label", {}, "Width", width),
        el("label", {}, "Height", height),
        el("label", {}, "Mines", mines),
      ),
      this.#fault,
      el(
        "div",
        { class: "actions" },
        this.#undo,
        button("Copy link", () => this.#copyLink()),
      ),
      el(
        "p",
        { class: "muted" },
        "Choose what a press on a tile does: it explains the tile, or sets it.",
        el(
          "span",
          { class: "keys" },
          " You can also type on one: 0 to 8, ? for covered, * for a mine.",
        ),
      ),
    );
  }

  /** @param {Tile} tile */
  #press(tile) {
    this.#view.setCursor(tile, true);
    if (this.#tool !== EXPLAIN) return this.#change(withTile(this.#position, tile, this.#tool));
    if (this.#position.rows[tile.row][tile.col] === "?") this.#switchTo(true, tile);
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    const symbol = DIGITS.includes(event.key) ? event.key : KEYS[event.key.toLowerCase()];
    if (!symbol || isBrowserShortcut(event)) return;
    event.preventDefault();
    this.#change(withTile(this.#position, this.#view.cursor, symbol));
  }

  #resize() {
    const [width, height] = [this.#fields.width.valueAsNumber, this.#fields.height.valueAsNumber];
    this.#fault.textContent = areAllowed(width, height) ? "" : SIDES_RULE;
    if (areAllowed(width, height)) this.#change(withSides(this.#position, { width, height }));
  }

  #setTotal() {
    const mines = this.#fields.mines.valueAsNumber;
    this.#fault.textContent = isTotal(mines) ? "" : TOTAL_RULE;
    if (isTotal(mines)) this.#change({ ...this.#position, mines });
  }

  /** @param {Position} position */
  #change(position) {
    if (addressOf(position) === addressOf(this.#position)) return;
    this.#earlier.push(this.#position);
    this.#position = position;
    this.#update();
  }

  #takeBack() {
    this.#position = this.#earlier.pop() ?? this.#position;
    this.#update();
  }

  /** @type {(showsProof: boolean, tile?: Tile) => void} */
  #switchTo(showsProof, tile) {
    this.#showsProof = showsProof;
    this.#asked = tile;
    this.#shown.querySelectorAll("input")[Number(showsProof)].checked = true;
    this.#update(0);
  }

  async #copyLink() {
    const url = new URL(addressOf(this.#position), location.href).href;
    const copied = await toClipboard(new Blob([url], { type: "text/plain" }));
    notify(copied ? "Link copied." : "The page's address is the link: copy it from there.");
  }

  #fit() {
    const view = this.#view;
    view.fit({ width: this.#frame.clientWidth, height: Math.max(0.6 * innerHeight, 300) });
    const side = Math.min(Math.max(view.side, LEGIBLE_PX), LARGEST_PX);
    if (side !== view.side) view.fit(view.drawn, false, side);
  }

  #update(restMs = REST_MS) {
    this.#work.abort();
    this.#work = new AbortController();
    const { rows, mines } = this.#position;
    const { width, height } = sidesOf(this.#position);
    this.#heading.textContent = `Position: ${width} × ${height}, ${counted(mines, "mine")}`;
    for (const [name, value] of Object.entries({ width, height, mines })) {
      const field = this.#fields[/** @type {"width" | "height" | "mines"} */ (name)];
      if (field.valueAsNumber !== value) field.valueAsNumber = value;
    }
    this.#undo.ariaDisabled = String(this.#earlier.length === 0);
    if (this.#asked && rows[this.#asked.row]?.[this.#asked.col] !== "?") this.#asked = undefined;
    this.#view.clearMarks();
    this.#view.draw(
      { width, height },
      [...rows.join("")].map((tile) => LOOKS[tile] ?? tile),
    );
    this.#fit();
    this.#fault.textContent = "";
    this.#status.textContent = "Working it out…";
    fill(this.#proof);
    const { signal } = this.#work;
    setTimeout(() => signal.aborted || this.#signal.aborted || this.#find(signal), restMs);
  }

  /** @param {AbortSignal} signal */
  async #find(signal) {
    const position = this.#position;
    history.replaceState(null, "", addressOf(position));
    const question = { api: this.#app.api, view: this.#view, position, signal };
    /** @param {string} text */
    const say = (text) => {
      if (!signal.aborted) this.#status.textContent = text;
    };
    try {
      if (!this.#showsProof) return await findChances(question, say);
      const words = await findProof(question, this.#asked);
      if (!signal.aborted) fill(this.#proof, words);
      say("");
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      say(error.status ? error.message : `${error.message} Chances and proofs need the server.`);
    }
  }
}
