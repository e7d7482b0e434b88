import { useLayoutEffect, useRef } from "preact/hooks";
import { isBrowserShortcut } from "../ui/keys.ts";

/** Where a key has a meaning of its own. */
const KEEPS_ITS_KEYS = "input, select, textarea, [contenteditable], dialog, .scroller";
const PRESSED_BY_KEY = "button, a, summary, [role=button]";

/**
 * Gives a game the keys that nothing else on the page wants, wherever the focus is, so that they work without a click
 * on the board. The browser's own, such as Alt+Left, stay the browser's. `take` returns whether the key was its own.
 */
export function useKeys(take: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(take);
  latest.current = take;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const isWithin = (selector: string): boolean =>
        event.target instanceof Element && event.target.closest(selector) !== null;
      if (event.defaultPrevented || isBrowserShortcut(event) || isWithin(KEEPS_ITS_KEYS)) return;
      if ([" ", "Enter"].includes(event.key) && isWithin(PRESSED_BY_KEY)) return;
      if (latest.current(event)) event.preventDefault();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}
