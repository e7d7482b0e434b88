/**
 * Wraps a closure that is assigned to a field of a search. V8 takes one that is assigned directly to be long-lived, and
 * it then keeps its finished search from the quick collector. A run of small searches is a fifth faster without that.
 */
export function shortLived<Closure>(closure: Closure): Closure {
  return closure;
}
