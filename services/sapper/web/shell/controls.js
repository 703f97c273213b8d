/**
 * The New, Dig and Flag buttons, and the keys that work wherever the focus is.
 * @import { App } from "./app.js"
 */
import { handleKey } from "../board/keyboard.js";
import { byId, isBrowserShortcut } from "../lib/dom.js";
import { ignoreStrayPresses } from "../lib/stray-presses.js";

const TOOLS = /** @type {const} */ (["dig", "flag"]);

/** @type {(app: App, event: KeyboardEvent) => void} */
function keyDown({ board, router, shortcuts }, event) {
  const target = /** @type {Element} */ (event.target);
  const key = event.key.toLowerCase();
  if (document.querySelector("dialog[open], :popover-open")) return;
  if (key === "escape") router.showGame();
  const isElsewhere = router.isViewOpen || target.closest("input, textarea, select");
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
  const showTool = () => {
    board.input.tool = table.session.tool;
    for (const name of TOOLS) byId(`tool-${name}`).ariaPressed = String(name === board.input.tool);
  };
  for (const name of TOOLS)
    byId(`tool-${name}`).addEventListener("click", () => table.setTool(name));
  table.on("change", showTool);
  table.on("tool", showTool);

  const startNew = () => launcher.startNew();
  const fitTiles = () => store.settings.setTileSize("fit");
  byId("new").addEventListener("click", startNew);
  shortcuts.set("n", startNew).set("f2", startNew).set("-", fitTiles).set("0", fitTiles);
  shortcuts.set("+", () => store.settings.setTileSize("large"));
  addEventListener("keydown", (event) => keyDown(app, event));
  ignoreStrayPresses();
}
