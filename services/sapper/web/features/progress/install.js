/** @import { App } from "../../shell/app.js" */

/** @param {App} app */
export function install(app) {
  const keeper = app.lazy(() => import("./keeper.js"));
  const view = app.lazy(() => import("./view.js"));
  const load = () => Promise.all([keeper(), view()]).then(([kept, viewOf]) => viewOf(kept));
  app.router.addView({ name: "progress", title: "Progress", icon: "trend", load });
  app.soon.push(load);
  app.result.addPart((session, card) =>
    keeper().then((loaded) => loaded.addToCard(session, card), console.debug),
  );
  app.gameActions.push(async () => (await keeper()).gameAction);
}
