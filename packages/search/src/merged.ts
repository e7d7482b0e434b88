const NOTHING = undefined as object | undefined;

/**
 * `{ ...base, ...more }`, for code that runs once for each of many small searches. On Node 20, a literal that begins
 * with a spread of an object and then adds to it gets a hidden class of its own each time. That is eight times as slow
 * to make, and slows all code that reads it. Beginning with a spread of nothing avoids that.
 */
export function merged<Base extends object, More extends object>(base: Base, more: More): Base & More {
  return { ...NOTHING, ...base, ...more };
}
