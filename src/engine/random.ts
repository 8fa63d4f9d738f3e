/** Returns a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** A 32-bit avalanche: each input bit flips about half of the output. */
function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

/** One seed has many independent streams. Seeded games depend on these numbers, so they must never change. */
export function seededRandom(seed: number, stream = 0): Random {
  let counter = scramble(scramble(seed) + stream);
  return (bound) => {
    counter = (counter + 0x9e3779b9) >>> 0;
    return Math.floor((scramble(counter) / 2 ** 32) * bound);
  };
}

/** The face that comes up at a ply. Stream 0 of a seed draws the layout, and stream N the roll of ply N. */
export const rollDie = (seed: number | undefined, ply: number, random: Random): number =>
  1 + (seed === undefined ? random : seededRandom(seed, ply))(6);
