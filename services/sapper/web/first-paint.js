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

// Today's Daily travels beside the code, which saves a round trip, unless it is stored already.
if (location.hash === "#daily") {
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000)
    .toJSON()
    .slice(0, 10);
  const link = document.createElement("link");
  Object.assign(link, {
    rel: "preload",
    as: "fetch",
    crossOrigin: "",
    href: `api/v1/daily/${today}`,
  });
  try {
    if (!localStorage[`sapper/1/daily-boards/${today}`]) document.head.append(link);
  } catch {
    document.head.append(link);
  }
}
