/** Random picks from a ticket's seed, step for step as the server makes them. */

const WORDS = 2 ** 32;

/**
 * The generator is sfc32.
 * @param {string} seed 32 hex digits.
 * @returns {(bound: number) => number} A uniform whole number from 0 to `bound - 1`.
 */
export function seededPicks(seed) {
  let [a, b, c, counter] = [0, 8, 16, 24].map((at) => Number.parseInt(seed.slice(at, at + 8), 16));
  return (bound) => {
    for (;;) {
      const word = (a + b + counter++) >>> 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + word) | 0;
      // The last, partial run of remainders would favour small ones.
      if (word < WORDS - (WORDS % bound)) return word % bound;
    }
  };
}
