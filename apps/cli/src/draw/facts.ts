// A solution whose states are lists of facts: the first in full, and then only what each move changes.
import type { TextScene } from "@statespace/puzzle-kit";
import { splitLines } from "@statespace/puzzle-kit/reading";
import { type Block, oneLine, widthOf } from "../terminal/layout.ts";
import { colors } from "../terminal/output.ts";

function factsIn({ text }: TextScene): string[] {
  return splitLines(String(text)).map(oneLine).filter(Boolean);
}

/** As many to a line as fit. */
function flow(facts: readonly string[], width: number): Block {
  const lines: Block = [];
  for (const fact of facts) {
    if (lines.length > 0 && widthOf(`${lines.at(-1)}  ${fact}`) <= width) lines[lines.length - 1] += `  ${fact}`;
    else lines.push(fact);
  }
  return lines;
}

export function drawFacts(scene: TextScene, width: number): Block {
  const paragraphs = String(scene.text).split(/\n\s*\n/);
  return paragraphs.flatMap((text) => flow(factsIn({ ...scene, text }), width));
}

export function drawChanges(before: TextScene, after: TextScene, width: number): Block {
  const [old, now] = [new Set(factsIn(before)), new Set(factsIn(after))];
  const only = (facts: Set<string>, others: Set<string>): Block =>
    flow(
      [...facts].filter((fact) => !others.has(fact)),
      width - 4,
    );
  const lines = [
    ...only(now, old).map((line) => `  ${colors.green("+")} ${line}`),
    ...only(old, now).map((line) => colors.dim(`  - ${line}`)),
  ];
  return lines.length > 0 ? lines : [colors.dim("  no change")];
}
