/** Two devices with two tabs each, and all that a player can do with them. */
import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import * as outbox from "../../../services/sapper/web/features/leaderboard/outbox.js";
import { POSTS } from "../../../services/sapper/web/features/leaderboard/sections.js";
import { ApiError } from "../../../services/sapper/web/net/api.js";
import { addDays } from "../../../services/sapper/web/rules/dates.js";
import { isOver } from "../../../services/sapper/web/rules/game.js";
import { tileAt } from "../../../services/sapper/web/rules/grid.js";
import { MINE } from "../../../services/sapper/web/rules/layout.js";
import { parseMode } from "../../../services/sapper/web/rules/mode.js";
import { exportText } from "../../../services/sapper/web/storage/transfer.js";
import { Device } from "../devices.js";
import { importText } from "../support.js";
import { familyOf, Ledger, lineOf, stored, storedGames } from "./ledger.js";
import { BAD_NAME, Server } from "./server.js";

const HOUR = 3_600_000;

function unlessOffline(error) {
  if (!(error instanceof ApiError)) throw error;
}

/** One device, and the player at it. Each method that takes a tab's number is a step of a history. */
class Seat {
  ledger = new Ledger();
  fault = "none";
  tabs = [];
  files = [];

  constructor(world, seed) {
    this.world = world;
    this.device = new Device({ server: world.server.behind(() => this.fault), seed });
  }

  get today() {
    return new Date(this.device.now).toISOString().slice(0, 10);
  }

  async #openTab(n, fragment, id) {
    this.tabs[n]?.close();
    const tab = this.device.openTab();
    this.tabs[n] = tab;
    tab.store.section(POSTS);
    tab.table.on("move", (session, before) => this.#moved(session, before));
    await tab.launcher.open(fragment || tab.launcher.firstFragment(), id);
    await outbox.settle(tab, () => {});
    await setImmediate();
    return tab;
  }

  #moved({ id, game, practice, mode, ms, ticket }, before) {
    this.ledger.played(id, game.moves);
    if (before.status === "ready" && mode) assert.ok(!practice, "A new game does not count");
    if (before.status === "ready" && ticket) {
      assert.ok(!this.world.dugBoards.has(ticket), "A board was dealt twice");
      this.world.dugBoards.add(ticket);
    }
    if (!isOver(game) || practice) return;
    assert.ok(
      !this.ledger.results.has(id),
      "A game that is in the records was played for them again",
    );
    this.ledger.ended(id, { won: game.status === "won", ms, at: this.device.now });
    this.world.count("results");
  }

  async visit(n) {
    await this.#openTab(n);
    if (this.fault !== "none") return;
    const public_ = new Date(this.device.now + 14 * HOUR).toISOString().slice(0, 10);
    const held = stored(this.device, "daily-boards");
    assert.ok(held.has(this.today) && held.has(public_), "A public Daily was not fetched ahead");
  }

  async reload(n) {
    await this.device.settle();
    const { id, fragment, game } = this.tabs[n].table.session;
    const isKept = storedGames(this.device).has(id);
    const isRun = this.tabs[n].table.session.isDailyRun;
    const { session } = (await this.#openTab(n, fragment, id)).table;
    if (!isKept || (isOver(game) && !isRun)) return;
    assert.deepEqual([session.id, session.game.tiles], [id, game.tiles], "A reload lost its game");
  }

  async follow(n, address) {
    const fragment = address.replace("yesterday", addDays(this.today, -1));
    await this.tabs[n].launcher.open(fragment);
  }

  async resume(n, choice) {
    const waiting = [...storedGames(this.device).values()].filter((game) => !game.isOver);
    const game = waiting[choice % waiting.length];
    if (!game) return;
    await this.device.settle();
    await this.tabs[n].launcher.open(`game/${game.id}`);
    assert.equal(lineOf(this.tabs[n].table.session.game.moves), game.line, "A game did not resume");
  }

  async retry(n, moveCount) {
    const { launcher, table } = this.tabs[n];
    const [game] = [...stored(this.device, "games").values()].sort((a, b) => b.at - a.at);
    if (!game) return;
    const moves = game.moves
      .slice(0, -1)
      .slice(0, moveCount)
      .map(([ms, action, row, col]) => ({ ms, action, row, col }));
    await launcher.startPractice({ layout: game.layout, date: game.date, moves });
    if (moves.length > 0) this.ledger.played(table.session.id, table.session.game.moves);
  }

  /** New, or the picker: the two ways in which the player gives up the game on view. */
  async leave(n, mode, agrees) {
    const tab = this.tabs[n];
    await this.device.settle();
    const { id, game, isDailyRun, clock, fragment } = tab.table.session;
    const isMeant = (agrees || clock.ms <= 20_000) && mode !== fragment;
    tab.agrees = agrees;
    if (game.status === "playing" && !isDailyRun && isMeant) this.ledger.abandoned(id, game.moves);
    await (mode ? tab.launcher.pick(parseMode(mode)) : tab.launcher.startNew());
  }

  press(n, kind, choice) {
    const { table } = this.tabs[n];
    const { game } = table.session;
    this.world.wait(100 + choice);
    if (game.status === "ready")
      return table.press("dig", game.layout?.start ?? { row: 0, col: 0 });
    const fits = (index) => kind === "flag" || (kind === "mine") === (game.counts[index] === MINE);
    const tiles = [...game.tiles.keys()].filter(
      (index) => game.tiles[index] === "covered" && fits(index),
    );
    if (tiles.length === 0) return;
    table.press(kind === "flag" ? "flag" : "dig", tileAt(game, tiles[choice % tiles.length]));
  }

  finish(n, kind) {
    for (let presses = 0; presses < 25 && !isOver(this.tabs[n].table.session.game); presses++) {
      const { game } = this.tabs[n].table.session;
      this.press(n, kind, 0);
      if (this.tabs[n].table.session.game === game) return;
    }
  }

  export(n) {
    this.files.push({ text: exportText(this.tabs[n].store), owed: this.ledger.copy() });
  }

  /** Imports the other device's records as they are now, or any file that either has made. */
  import(n, oldFile) {
    const other = this.world.seats.find((seat) => seat !== this);
    other.export(0);
    const files = [...this.files, ...other.files];
    const { text, owed } = oldFile === null ? files.at(-1) : files[oldFile % files.length];
    importText(this.tabs[n].store, text);
    this.ledger.imported(owed);
    assert.deepEqual(importText(this.tabs[n].store, text), [], "A second import doubled something");
    if ([...storedGames(this.device).keys()].some((id) => id.includes("_")))
      this.world.count("clashes");
  }

  async post(n, name, choice) {
    const wins = [...stored(this.device, "games")].filter(([, game]) => game.won && game.ticket);
    if (wins.length === 0) return;
    const [id, game] = wins[choice % wins.length];
    if (name !== BAD_NAME) this.ledger.asked.add(game.ticket);
    const { entry } = (await outbox.post(this.tabs[n], id, game, name).catch(unlessOffline)) ?? {};
    if (entry) assert.equal(entry.name, this.world.server.entries.get(game.ticket).name);
    this.world.count(this.fault === "none" ? "posts" : "posts in doubt");
  }

  async withdraw(n) {
    const [id, post] = [...stored(this.device, "posts")].find(([, { entry }]) => entry) ?? [];
    if (!post) return;
    this.world.withdrawn.add(post.key);
    await outbox.withdraw(this.tabs[n], id, post.key, post.entry).catch(unlessOffline);
  }

  network(_, fault) {
    this.fault = fault;
  }

  think() {
    this.world.wait(21_000);
  }

  midnight() {
    for (const { device } of this.world.seats)
      device.now = Date.parse(addDays(this.today, 1)) - 500;
    this.world.wait(1500);
  }

  /** Once each tab has heard the news, none shows as counted a game that the records deny. */
  checkTabs() {
    for (const { table } of this.tabs) {
      const { id, game, practice, ms } = table.session;
      const result = this.ledger.results.get(id);
      if (practice || !result) continue;
      const shown = [game.status, ms];
      assert.deepEqual(
        shown,
        [result.won ? "won" : "lost", result.ms],
        "A tab and the records disagree",
      );
    }
  }

  checkNoGameIsDoubled() {
    const games = [...storedGames(this.device).values()];
    for (const copy of games.filter(({ id }) => id.includes("_"))) {
      const twins = games.filter(
        (it) => familyOf(it.id) === familyOf(copy.id) && it.line === copy.line,
      );
      assert.equal(twins.length, 1, "A game doubled");
    }
  }

  /** A board leaves the stock when it is dug, or when a fresh one replaces it. */
  checkStock() {
    const stock = stored(this.device, "stock");
    for (const [code, { board, at }] of this.stock ?? []) {
      const isSpent = this.world.dugBoards.has(board.ticket) || this.device.now - at >= 12 * HOUR;
      assert.ok(stock.has(code) || isSpent, "An unplayed board was thrown away");
    }
    this.stock = stock;
  }
}

export class World {
  dugBoards = new Set();
  /** The keys of the entries that a player asked to delete. */
  withdrawn = new Set();

  /** `count` is told of each notable thing that a history reaches. */
  constructor(count) {
    this.count = count;
    this.server = new Server(() => this.seats[0].device.now);
    this.seats = [1, 2].map((seed) => new Seat(this, seed));
  }

  async start(addresses) {
    for (const [n, address] of addresses.entries()) {
      const seat = this.seats[n >> 1];
      await seat.visit(n % 2);
      await seat.follow(n % 2, address);
      await seat.device.settle();
    }
  }

  wait(ms) {
    for (const { device } of this.seats) device.wait(ms);
  }

  /** One step by tab 0 to 3. Unless it is `heard`, the device's other tab sleeps through it. */
  async step({ tab, heard, action, details }) {
    const seat = this.seats[tab >> 1];
    await seat[action](tab % 2, ...details);
    await (heard ? seat.device.settle() : setImmediate());
    seat.ledger.check(seat.device);
    seat.checkStock();
    if (action === "import") seat.checkNoGameIsDoubled();
    if (heard) seat.checkTabs();
  }

  /** After one more visit with a network, each post stands once, and its key is in hand. */
  async end() {
    for (const seat of this.seats) {
      seat.fault = "none";
      await seat.visit(0);
      seat.ledger.check(seat.device);
    }
    const posts = this.seats.flatMap(({ device }) => [...stored(device, "posts").values()]);
    assert.ok(!posts.some(({ pending }) => pending), "A post was never settled");
    for (const ticket of this.seats.flatMap(({ ledger }) => [...ledger.asked])) {
      assert.ok(this.server.entries.has(ticket), "A post vanished");
    }
    for (const { id, key, deleted } of this.server.entries.values()) {
      const canDelete = posts.some((post) => post.key === key && post.entry?.id === id);
      assert.ok(deleted ? this.withdrawn.has(key) : canDelete, "A public entry cannot be deleted");
    }
  }
}
