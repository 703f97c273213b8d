/**
 * @import { Platform } from "../lib/platform.js"
 * @import { PastGame } from "../storage/history.js"
 * @typedef {(signal: AbortSignal) => HTMLElement | null} RecordsCard
 * @typedef {(id: string, game: PastGame, signal: AbortSignal) => HTMLElement | null} GameAction
 */
import { confirm } from "../lib/dialog.js";
import { byId } from "../lib/dom.js";
import { notify } from "../lib/notices.js";
import { dateText, duration } from "../lib/words.js";
import { createContext } from "../play/context.js";
import { Launcher } from "../play/launcher.js";
import { watchMidnight } from "../play/midnight.js";
import { Table } from "../play/table.js";
import { modeTitle, sizeTitle } from "../rules/mode.js";
import { MOST_UNFINISHED } from "../storage/saves.js";
import { showBoardErrors } from "./board-error.js";
import { Caption } from "./caption.js";
import { startControls } from "./controls.js";
import { startGauges } from "./gauges.js";
import { drawDailyLink, startHeader } from "./header.js";
import { prepareForOffline } from "./offline.js";
import { ResultCard } from "./result.js";
import { Router } from "./router.js";
import { TableBoard } from "./table-board.js";
import { startTheme } from "./theme.js";

const STORAGE_TROUBLES = {
  blocked: "Storage is blocked. You can play, but nothing is kept once this page closes.",
  full: "Storage is full. You can play, but new results are lost once this page closes.",
  damaged: "Some stored data was damaged. All that could be read is kept.",
};

/** @param {Table["session"]} session */
function mayAbandon({ ms, mode, date, game }) {
  const free = mode ? modeTitle(mode) : `a practice game on ${sizeTitle(game)}`;
  const title = date ? `the Daily of ${dateText(date)}` : free;
  return confirm({
    title: "Abandon this game?",
    text: `You are ${duration(ms)} into ${title}. It will not be recorded.`,
    yes: "Abandon",
    no: "Keep playing",
  });
}

const roomForBoard = () => ({
  width: byId("stage").clientWidth,
  height: byId("stage").clientHeight - byId("hud").offsetHeight - byId("caption").offsetHeight,
});

/** The page: its main table, and all that a feature can use or add to. */
export class App {
  /** @type {Map<string, () => unknown>} Keys, in lower case, for while the game is in front. */
  shortcuts = new Map();
  /** @type {(() => Promise<RecordsCard>)[]} Features' cards for the Records view. */
  recordsCards = [];
  /** @type {(() => Promise<GameAction>)[]} What features offer for each of the recent games. */
  gameActions = [];
  /** @type {(() => Promise<unknown>)[]} */
  #loaders = [];

  /** @param {Platform} platform */
  constructor(platform) {
    const context = createContext(platform);
    const { store } = context;
    store.local.on("trouble", (trouble) => notify(STORAGE_TROUBLES[trouble], { sticky: true }));
    startTheme(store.settings);
    this.time = context.time;
    this.random = context.random;
    this.store = store;
    this.api = context.api;
    this.boards = context.boards;
    this.table = new Table(context);
    this.launcher = new Launcher(context, this.table, mayAbandon);
    this.board = new TableBoard(byId("frame"), this.table, {
      label: "Minefield",
      settings: store.settings,
      room: roomForBoard,
      signal: new AbortController().signal,
    });
    this.caption = new Caption(this.table);
    /** @type {ResultCard} */
    this.result = new ResultCard(this);
    /** @type {Router} */
    this.router = new Router(this);
  }

  /**
   * Keeps a module out of the first load. The function returned imports it, runs its `load` once,
   * and gives what that gave. After a failure, the next call tries again.
   * @template T
   * @param {() => Promise<{load: (app: App) => T | Promise<T>}>} importModule
   * @returns {() => Promise<T>}
   */
  lazy(importModule) {
    /** @type {Promise<T> | null} */
    let loading = null;
    const get = () => {
      loading ??= importModule()
        .then(({ load }) => load(this))
        .catch((error) => {
          loading = null;
          throw error;
        });
      return loading;
    };
    this.#loaders.push(get);
    return get;
  }

  /** Shows what the address names. Features are installed before this. */
  async start() {
    const sheets = this.lazy(() => import("./settings.js"));
    /** @param {"settings" | "custom"} name */
    const openSheet = (name) =>
      sheets().then(
        (open) => open(name),
        () => notify("Settings could not be loaded. Check the connection and try again."),
      );
    new ResizeObserver(() => this.board.fit()).observe(byId("stage"));
    byId("label").addEventListener("click", () => openSheet("settings"));
    startHeader(this, () => openSheet("custom"));
    startGauges(this);
    startControls(this);
    showBoardErrors(this);
    watchMidnight(
      this,
      () => {
        this.router.syncAddress();
        drawDailyLink(this);
      },
      (run) => notify("Yesterday's run is unfinished.", { action: { label: "Resume", run } }),
    );
    addEventListener("online", () => this.launcher.fetchAhead());
    const upkeep = this.lazy(() => import("./upkeep.js"));
    this.table.on("load", ({ isDailyRun }) => {
      const isFull = this.store.saves.others.ids().length >= MOST_UNFINISHED;
      if (isFull && !isDailyRun) upkeep().then((ask) => ask(), console.debug);
    });
    await this.router.start();
    // A visit that opens a view, or whose board fails, has fetched nothing ahead yet.
    if (!this.table.session.game.layout) this.launcher.fetchAhead();
    prepareForOffline(this.#loaders, upkeep);
  }
}
