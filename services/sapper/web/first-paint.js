// A plain script, which the page waits for: a module would run after the first paint.
try {
  const theme = JSON.parse(localStorage["sapper/1/settings/theme"]);
  document.documentElement.dataset.theme = theme;
  // Of the two colours for the browser's own bars, the first that applies is used.
  const chosen = document.querySelector(`meta[media$="${theme})"]`);
  if (chosen) {
    chosen.removeAttribute("media");
    document.head.prepend(chosen);
  }
} catch {
  // None is chosen, or storage is blocked.
}
