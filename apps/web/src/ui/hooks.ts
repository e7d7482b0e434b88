import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Size } from "./geometry.ts";

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Statespace` : "Statespace";
  }, [title]);
}

/** A ref for an element, and that element's size as it changes. */
export function useSize<Target extends Element>(): [RefObject<Target | null>, Size] {
  const target = useRef<Target>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setSize({ width: contentRect.width, height: contentRect.height }),
    );
    if (target.current) observer.observe(target.current);
    return () => observer.disconnect();
  }, []);
  return [target, size];
}
