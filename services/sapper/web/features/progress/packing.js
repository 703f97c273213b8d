/**
 * @import { App } from "../../shell/app.js"
 * @import { ResultLog } from "./log.js"
 */
import { PACK_SIZE } from "../../storage/packed-section.js";
import { isNearlyFull } from "./room.js";

const LEFT_UNPACKED = 200;

/**
 * Packs all but the latest results, a pack at a time, and never in the middle of a game.
 * @type {(app: App, log: ResultLog, pause: () => Promise<unknown>) => Promise<void>}
 */
export async function packOldResults({ store, table }, log, pause) {
  await pause();
  if (store.results.places().ids.length < PACK_SIZE + LEFT_UNPACKED) return;
  const packable = new Set(store.results.packable());
  const oldestFirst = [...log.all().keys()].filter((id) => packable.has(id));
  while (oldestFirst.length >= PACK_SIZE + LEFT_UNPACKED) {
    if (table.session.game.status === "playing") {
      const over = new AbortController();
      await new Promise((go) => table.on("end", go, over.signal));
      over.abort();
    }
    await pause();
    // For a moment the entries are stored twice.
    if (isNearlyFull() || !store.results.pack(oldestFirst.splice(0, PACK_SIZE))) return;
  }
}
