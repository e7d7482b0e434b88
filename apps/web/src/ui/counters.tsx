import type { VNode } from "preact";
import { numberText } from "./text.ts";

/** Labelled figures in a row. One that is undefined is left out. */
export function Counters({ values }: { values: Record<string, number | string | undefined> }): VNode {
  return (
    <dl class="counters">
      {Object.entries(values).map(
        ([label, value]) =>
          value !== undefined && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{typeof value === "number" ? numberText(value) : value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
