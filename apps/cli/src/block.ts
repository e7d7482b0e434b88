const neverNotified = /* @__PURE__ */ new Int32Array(new SharedArrayBuffer(4));

/** Stops the whole thread for a time, its event loop too. */
export function blockFor(ms: number): void {
  Atomics.wait(neverNotified, 0, 0, ms);
}
