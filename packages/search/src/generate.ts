let isAllowed = true;
let copies = 0;

/**
 * The value of an expression, compiled afresh, or `undefined` where code can't be generated, as under a page's content
 * security policy. It is tried only once there, since a browser reports every refusal.
 */
export function generate<Value>(expression: string): Value | undefined {
  if (!isAllowed) return undefined;
  try {
    // The number keeps V8 from handing back its copy of the same text, with all that it has learnt of other problems.
    return new Function(`"use strict"; return (${expression}); // ${copies++}`)();
  } catch (error) {
    if (!(error instanceof EvalError)) throw error;
    isAllowed = false;
    return undefined;
  }
}

/**
 * Calls a copy of a function that is compiled afresh from its text, so that V8 tunes whatever it makes for one use alone.
 * The function must use nothing from outside itself. If a bundler has made it do so, the original is called.
 */
export function afresh<Parts, Made>(make: (parts: Parts) => Made, parts: Parts): Made {
  try {
    return (generate<typeof make>(String(make)) ?? make)(parts);
  } catch {
    return make(parts);
  }
}
