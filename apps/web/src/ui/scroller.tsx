import type { ComponentChildren, VNode } from "preact";

export function Scroller({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus.
    <section class="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
