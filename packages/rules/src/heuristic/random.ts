/** Gives a whole number from 0 to `below - 1`. */
export type Random = (below: number) => number;

/** A counter, scrambled by the last step of MurmurHash3. */
export function seededRandom(seed: number): Random {
  let counter = Math.imul(seed, 0x632be5ab);
  return (below) => {
    counter = (counter + 0x9e3779b9) | 0;
    return Math.floor(((scramble(counter) >>> 0) / 2 ** 32) * below);
  };
}

export function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
