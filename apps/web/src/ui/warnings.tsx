import type { VNode } from "preact";
import { Notice } from "./notice.tsx";

/** What the command line would warn of. Several answers may bring the same warning, which is shown once. */
export function Warnings({ texts }: { texts: (string | undefined)[] }): VNode | null {
  const distinct = [...new Set(texts)].filter(Boolean);
  if (distinct.length === 0) return null;
  return (
    <Notice tone="info">
      {distinct.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </Notice>
  );
}
