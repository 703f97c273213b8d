import { el } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} href */
function loadSheet(href) {
  if (!sheets.has(href)) {
    const loading = new Promise((onload, fail) => {
      const onerror = () => {
        link.remove();
        sheets.delete(href);
        fail(new Error(`${href} could not be loaded.`));
      };
      const link = document.head.appendChild(
        el("link", { rel: "stylesheet", href, onload, onerror }),
      );
    });
    sheets.set(href, loading);
  }
  return sheets.get(href);
}

/**
 * Adds style sheets to the page, each only once. One that fails can be asked for again.
 * @param {string} moduleUrl The caller's `import.meta.url`.
 * @param {string[]} paths
 */
export const loadStyles = (moduleUrl, ...paths) =>
  Promise.all(paths.map((path) => loadSheet(new URL(path, moduleUrl).href)));
