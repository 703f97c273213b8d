/** @import { App } from "./app.js" */
import { download } from "../lib/send.js";
import { exportText } from "../storage/transfer.js";

/** @param {App} app */
export const exportRecords = ({ store, time }) =>
  download(
    new Blob([exportText(store)], { type: "application/json" }),
    `sapper-records-${time.today()}.json`,
  );
