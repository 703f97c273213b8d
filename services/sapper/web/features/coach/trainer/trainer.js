/** @import { App } from "../../../shell/app.js" */
import { Mistakes } from "./mistakes.js";
import { Stock } from "./stock.js";
import { Tallies } from "./tallies.js";

/**
 * What the trainer's pages, the review and the result card share.
 * @param {App} app
 */
export const load = (app) => ({
  settings: app.store.settings,
  time: app.time,
  mistakes: new Mistakes(app),
  tallies: new Tallies(app),
  stock: new Stock(app),
});

/** @typedef {ReturnType<typeof load>} Trainer */
