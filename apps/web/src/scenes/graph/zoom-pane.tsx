import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point, Size } from "../../ui/geometry.ts";

const STEP = 1.3;
const LARGEST_SCALE = 3;
/** Names of 14 pixels are then 12. */
const READABLE_SCALE = 0.86;
/** The point of interest is kept at least this share of the pane from its sides. */
const BORDER = 0.25;

interface Props {
  room: Size;
  content: Size;
  /** A point of the content to keep in sight. */
  interest?: Point;
  children(scale: number): VNode;
}

/** Shows the whole of its content if that can be read, and otherwise a part. It is scrolled or dragged to move about. */
export function ZoomPane({ room, content, interest, children }: Props): VNode {
  const whole = Math.min(room.width / content.width, room.height / content.height);
  const [chosen, setChosen] = useState<number | undefined>(undefined);
  const scale = Math.max(whole, chosen ?? READABLE_SCALE);
  const pane = useRef<HTMLDivElement>(null);

  const shownScale = useRef(scale);
  useLayoutEffect(() => {
    const { scrollLeft = 0, scrollTop = 0 } = pane.current ?? {};
    const growth = scale / shownScale.current;
    shownScale.current = scale;
    const scroll = (before: number, side: number, point: number | undefined): number => {
      const centred = (before + side / 2) * growth - side / 2;
      if (point === undefined) return centred;
      return Math.min(Math.max(centred, point * scale - side * (1 - BORDER)), point * scale - side * BORDER);
    };
    pane.current?.scrollTo(scroll(scrollLeft, room.width, interest?.x), scroll(scrollTop, room.height, interest?.y));
  }, [scale, interest?.x, interest?.y]);

  const zoomTo = (wanted: number): void => setChosen(Math.min(LARGEST_SCALE, Math.max(whole, wanted)));
  // A pinch on a touchpad comes as a wheel with Ctrl.
  const onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomTo(scale * STEP ** Math.max(-1, Math.min(1, -event.deltaY / 40)));
  };
  const onDrag = ({ buttons, pointerType, movementX, movementY }: PointerEvent): void => {
    if (buttons === 1 && pointerType === "mouse") pane.current?.scrollBy(-movementX, -movementY);
  };
  const control = (label: string, sign: string, wanted: number, isDisabled: boolean): VNode => (
    <button type="button" aria-label={label} title={label} aria-disabled={isDisabled} onClick={() => zoomTo(wanted)}>
      {sign}
    </button>
  );
  const isWhole = scale <= whole;
  return (
    <>
      <div
        ref={pane}
        class={isWhole ? "pane" : "pane zoomed"}
        tabIndex={isWhole ? undefined : 0}
        onWheel={onWheel}
        onPointerMove={onDrag}
      >
        {children(scale)}
      </div>
      <div class="zoom">
        {control("Zoom in", "+", scale * STEP, scale >= LARGEST_SCALE)}
        {control("Zoom out", "−", scale / STEP, isWhole)}
        {control("Fit the whole graph", "Fit", 0, isWhole)}
      </div>
    </>
  );
}
