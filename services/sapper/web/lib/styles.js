import { el } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} href */
function loadSheet(href) {
  if (!sheets.has(href)) {
    const loading = new Promise((done) => {
      document.head.append(el("link", { rel: "stylesheet", href, onload: done, onerror: done }));
    });
    sheets.set(href, loading);
  }
  return sheets.get(href);
}

/**
 * Adds style sheets to the page, each only once.
 * @param {string} moduleUrl The caller's `import.meta.url`.
 * @param {string[]} paths
 */
export const loadStyles = (moduleUrl, ...paths) =>
  Promise.all(paths.map((path) => loadSheet(new URL(path, moduleUrl).href)));
