/**
 * @import { Platform } from "../lib/platform.js"
 * @typedef {ReturnType<typeof createContext>} Context
 */
import { Api } from "../net/api.js";
import { BoardCache } from "../net/boards.js";
import { Store } from "../storage/store.js";

/**
 * What all the tables of one tab share.
 * @param {Platform} platform
 */
export function createContext(platform) {
  const { time, random } = platform;
  const store = new Store(platform);
  const api = new Api(platform);
  return { time, random, store, api, boards: new BoardCache({ api, store, time }) };
}
