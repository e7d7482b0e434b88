import type { VNode } from "preact";
import { numberText } from "./text.ts";

/** Labelled figures in a row. One that is undefined is left out. */
export function Counters({ values }: { values: Record<string, number | string | undefined> }): VNode {
  const texts = Object.entries(values).flatMap(([label, value]) =>
    value === undefined ? [] : [{ label, text: typeof value === "number" ? numberText(value) : value }],
  );
  return (
    <dl class="counters">
      {texts.map(({ label, text }) => (
        <div key={label} class={text.length > "99,999".length ? "long" : undefined}>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
