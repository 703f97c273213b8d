/** @import { App } from "../../shell/app.js" */

/** @param {App} app */
export function install(app) {
  const load = app.lazy(() => import("./view.js"));
  app.router.addView({ name: "records", title: "Records", icon: "chart", load });

  // Safari clears what has not been asked to persist. Firefox prompts, so wait for a win to keep.
  let hasAsked = false;
  app.table.on("end", ({ game, practice }) => {
    if (hasAsked || practice || game.status !== "won") return;
    hasAsked = true;
    navigator.storage?.persist?.();
  });
}
