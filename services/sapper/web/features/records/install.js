/**
 * @import { App } from "../../shell/app.js"
 * @import { Installer } from "./keeping.js"
 */

/** @param {App} app */
export function install(app) {
  /** @type {Installer} */
  const installer = { prompt: null };
  const view = app.lazy(() => import("./view.js"));
  const load = async () => (await view())(installer);
  app.router.addView({ name: "records", title: "Records", icon: "chart", load });
  addEventListener("beforeinstallprompt", (/** @type {any} */ offer) => {
    installer.prompt = () => offer.prompt();
  });

  // Firefox prompts, so wait for a win to keep. Records says so if the answer is no.
  let hasAsked = false;
  app.table.on("end", ({ game, practice }) => {
    if (hasAsked || practice || game.status !== "won") return;
    hasAsked = true;
    navigator.storage?.persist?.();
  });
}
