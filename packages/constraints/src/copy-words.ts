const SLAB_WORDS = 4096;

let slab = /* @__PURE__ */ new Int32Array(0);
let used = 0;

/** As `slice`, but short lists share a buffer. To make and free one of its own takes ten times as long as to fill it. */
export function copyWords(words: Int32Array): Int32Array {
  if (4 * words.length > SLAB_WORDS) return words.slice();
  if (used + words.length > slab.length) [slab, used] = [new Int32Array(SLAB_WORDS), 0];
  slab.set(words, used);
  used += words.length;
  return slab.subarray(used - words.length, used);
}
