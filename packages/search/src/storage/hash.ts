/** Folds one word into a running hash. */
export function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** Spreads a running hash over all 32 bits. */
export function finish(hash: number): number {
  const product = Math.imul(hash, 0x85ebca6b);
  return product ^ (product >>> 16);
}

export function hashWords(words: Int32Array, start: number, count: number, seed = 0): number {
  let hash = seed;
  for (let i = 0; i < count; i++) hash = mix(hash, words[start + i]);
  return finish(hash);
}
