/**
 * What one device owes its player, kept from what the player did and nothing else. It is held
 * against the raw entries of storage, which it reads without the client's help.
 */
import assert from "node:assert/strict";

/** A practice copy belongs to the game that it was made from. */
export const familyOf = (id) => id.split("_")[0];

/** Moves as text, in which a game that goes on from another starts with that one's. */
export const lineOf = (moves) =>
  moves
    .map((move) => `${Array.isArray(move) ? move : [move.ms, move.action, move.row, move.col]};`)
    .join("");

export function stored(device, section) {
  const folder = `sapper/1/${section}/`;
  const keys = Object.keys(device.entries).filter((key) => key.startsWith(folder));
  return new Map(keys.map((key) => [key.slice(folder.length), JSON.parse(device.entries[key])]));
}

/** Every game whose moves the device holds, by id. */
export function storedGames(device) {
  const saves = ["saves", "unfinished"].flatMap((section) => [...stored(device, section).values()]);
  const games = new Map(saves.map((save) => [save.id, { ...save, line: lineOf(save.moves) }]));
  for (const [id, game] of stored(device, "games")) {
    games.set(id, { ...game, id, line: lineOf(game.moves), isOver: true });
  }
  return games;
}

const endedFirst = (a, b) => (a.at - b.at || a.won - b.won || b.ms - a.ms) < 0;

export class Ledger {
  /** `{family, line}` for each way that a game was played and not given up. */
  lines = [];
  /** By the game's id: `{won, ms, at}`. */
  results = new Map();
  /** The tickets of the wins that the player asked to post. */
  asked = new Set();

  played(id, moves) {
    const [family, line] = [familyOf(id), lineOf(moves)];
    this.lines.push({ family, line });
  }

  /** The player gave up one version of a game. What it shares with the others is still owed. */
  abandoned(id, moves) {
    const [family, line] = [familyOf(id), lineOf(moves)];
    const isPart = (it) =>
      it.family === family && (line.startsWith(it.line) || it.line.startsWith(line));
    this.lines = this.lines.filter((it) => !isPart(it));
  }

  ended(id, result) {
    if (!this.results.has(id) || endedFirst(result, this.results.get(id)))
      this.results.set(id, result);
  }

  copy() {
    return structuredClone({ lines: this.lines, results: this.results });
  }

  imported({ lines, results }) {
    this.lines.push(...lines);
    for (const [id, result] of results) this.ended(id, result);
  }

  check(device) {
    const games = [...storedGames(device).values()];
    for (const { family, line } of this.lines) {
      const isKept = games.some(
        (game) => familyOf(game.id) === family && game.line.startsWith(line),
      );
      assert.ok(isKept, `A started game vanished: ${family} ${line}`);
    }
    const results = [...stored(device, "results"), ...stored(device, "dailies")];
    const figures = new Map(results.map(([id, { won, ms, at }]) => [id, { won, ms, at }]));
    assert.deepEqual(figures, this.results, "A result vanished, doubled or changed");
  }
}
