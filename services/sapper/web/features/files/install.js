/**
 * The Open view, and a file dropped, or a file or text pasted, anywhere on the page.
 * @import { App } from "../../shell/app.js"
 */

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
    (await files()).reader.openFiles(dropped);
  });
  addEventListener("paste", async ({ target, clipboardData }) => {
    const isElsewhere = target instanceof Element && target.closest("input, textarea, dialog");
    if (!clipboardData || isElsewhere) return;
    const pasted = [...clipboardData.files];
    const text = clipboardData.getData("text/plain");
    if (pasted.length > 0) (await files()).reader.openFiles(pasted);
    else if (text.trim()) (await files()).reader.openText(text);
  });
}
