import { newGame, play } from "../../services/sapper/web/rules/game.js";
import { planImport } from "../../services/sapper/web/storage/transfer.js";

/** Agrees to an import, and gives the entries that it changed. */
export function importText(store, text) {
  const { changes, apply } = planImport(store, text);
  apply();
  return changes;
}

/** Plays moves written as "dig 0 0", a second apart. */
export function played(layout, script, strikeLimit = 1) {
  const moves = script.map((line, n) => {
    const [action, row, col] = line.split(" ");
    return { ms: 1000 * n, action, row: Number(row), col: Number(col) };
  });
  return moves.reduce(play, newGame(layout, strikeLimit));
}

/** Whole numbers below a bound, the same on every run. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
}
