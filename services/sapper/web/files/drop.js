/** A file dropped, or a file or text pasted, anywhere on the page. */
import { lazy } from "../net/offline.js";

const reader = lazy(() => import("./reader.js"));

/** @param {DragEvent} event */
const carriesFiles = (event) => event.dataTransfer?.types.includes("Files");

addEventListener("dragover", (event) => carriesFiles(event) && event.preventDefault());

addEventListener("drop", async (event) => {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  const files = [...(event.dataTransfer?.files ?? [])];
  (await reader()).openFiles(files);
});

addEventListener("paste", async ({ target, clipboardData }) => {
  if (!clipboardData || (target instanceof Element && target.closest("input, textarea, dialog")))
    return;
  const files = [...clipboardData.files];
  const text = clipboardData.getData("text/plain");
  if (files.length > 0) (await reader()).openFiles(files);
  else if (text.trim()) (await reader()).openText(text);
});
