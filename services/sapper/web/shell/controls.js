/**
 * The New, Dig and Flag buttons, and the keys that work wherever the focus is.
 * @import { App } from "./app.js"
 */
import { handleKey } from "../board/keyboard.js";
import { byId, isBrowserShortcut } from "../lib/dom.js";

const TOOLS = /** @type {const} */ (["dig", "flag"]);

/** @type {(app: App, event: KeyboardEvent) => void} */
function keyDown({ board, router, shortcuts }, event) {
  const target = /** @type {Element} */ (event.target);
  const key = event.key.toLowerCase();
  if (key === "escape" && !document.querySelector("dialog[open], :popover-open")) router.showGame();
  const isElsewhere =
    router.isViewOpen ||
    document.querySelector("dialog[open]") ||
    target.closest("input, textarea, select");
  const activatesControl = (key === "enter" || key === " ") && target.closest("a, button, summary");
  if (isBrowserShortcut(event) || isElsewhere || activatesControl || event.defaultPrevented) return;
  // A board that has the focus has had its turn.
  if (!target.closest("[role=grid]")) handleKey(board.input, event);
  const run = shortcuts.get(key);
  if (!run) return;
  event.preventDefault();
  if (!event.repeat) run();
}

/** @param {App} app */
export function startControls(app) {
  const { board, table, launcher, shortcuts, store } = app;
  /** @param {"dig" | "flag"} tool */
  const pickTool = (tool) => {
    board.input.tool = tool;
    for (const name of TOOLS) byId(`tool-${name}`).ariaPressed = String(name === tool);
  };
  for (const name of TOOLS) byId(`tool-${name}`).addEventListener("click", () => pickTool(name));
  table.on("load", ({ game }) => game.status === "ready" && pickTool("dig"));

  const startNew = () => launcher.startNew();
  const fitTiles = () => store.settings.set("tileSize", "fit");
  byId("new").addEventListener("click", startNew);
  shortcuts.set("n", startNew).set("f2", startNew).set("-", fitTiles).set("0", fitTiles);
  shortcuts.set("+", () => store.settings.set("tileSize", "large"));
  addEventListener("keydown", (event) => keyDown(app, event));
}
