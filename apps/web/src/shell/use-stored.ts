import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { load, onStorageChange, revisionOf, save, saveOver } from "./storage.ts";

/** What `read` gives, read again whenever the storage changes. The component is redrawn only if that is not `===`. */
export function useStorageReading<Value>(read: () => Value): Value {
  const [, redraw] = useState({});
  const value = read();
  const shown = useRef({ read, value });
  shown.current = { read, value };
  useLayoutEffect(() => {
    const check = (): void => {
      if (shown.current.read() !== shown.current.value) redraw({});
    };
    check();
    return onStorageChange(check);
  }, []);
  return value;
}

/** A function is given the latest data. `undefined` forgets the entry. */
export type Store<Data> = (next: Data | undefined | ((latest: Data | undefined) => Data | undefined)) => void;

/**
 * As `useState`, for an entry in the browser's storage. It follows the other tabs. Data that would replace a change
 * which this component has not yet shown is refused, and the page says so.
 */
export function useStored<Data>(
  name: string,
  isValid: (data: unknown) => data is Data,
): [Data | undefined, Store<Data>] {
  const revision = useStorageReading(() => revisionOf(name));
  const data = useMemo(() => load(name, isValid), [name, revision]);
  const seen = useMemo(() => ({ revision }), [name]);
  // Loading sets a damaged entry aside, so this may not be `revision`.
  seen.revision = revisionOf(name);
  const store: Store<Data> = (next) => {
    if (next instanceof Function) save(name, next(load(name, isValid)));
    else saveOver(seen.revision, name, next);
    seen.revision = revisionOf(name);
  };
  return [data, store];
}
