/**
 * The Open view, and a file dropped anywhere on the page.
 * @import { App } from "../../shell/app.js"
 */
import { notify } from "../../lib/notices.js";

/** @param {DragEvent} event */
const carriesFiles = (event) => event.dataTransfer?.types.includes("Files");

/** @param {App} app */
export function install(app) {
  const files = app.lazy(() => import("./view.js"));
  const load = async () => (await files()).render;
  app.router.addView({ name: "open", title: "Open a board", icon: "file", load });

  addEventListener("dragover", (event) => carriesFiles(event) && event.preventDefault());
  addEventListener("drop", async (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    const dropped = [...(event.dataTransfer?.files ?? [])];
    const loaded = await files().catch(() => null);
    if (loaded) loaded.reader.openFiles(dropped);
    else notify("The file could not be opened. Check the connection and try again.");
  });
}
