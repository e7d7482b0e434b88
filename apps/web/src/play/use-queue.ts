import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Queue {
  isEmpty(): boolean;
  add(action: () => void): void;
}

/** Runs actions in order, each once `isReady` and after the one before has been drawn. */
export function useQueue(isReady: boolean): Queue {
  const waiting = useRef<(() => void)[]>([]).current;
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    if (!isReady || waiting.length === 0) return;
    waiting.shift()?.();
    redraw({});
  });
  return {
    isEmpty: () => waiting.length === 0,
    add(action) {
      waiting.push(action);
      redraw({});
    },
  };
}

/** The action, made to wait for its turn. It then sees what is on show at that time, not what was when it was asked. */
export function useInTurn<Inputs extends unknown[]>(
  queue: Queue,
  action: (...inputs: Inputs) => void,
): (...inputs: Inputs) => void {
  const latest = useRef(action);
  latest.current = action;
  return (...inputs) => queue.add(() => latest.current(...inputs));
}
