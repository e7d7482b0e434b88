import { markdownText as plain } from "@statespace/puzzle-kit/reading";
import type { Comparison } from "../analysis/comparison.ts";
import { caseName } from "../runs/row.ts";
import { lessons } from "./lessons.ts";
import { runsTable, summaryTables, type Table } from "./tables.ts";

function list(title: string, items: readonly { name: string; text: string }[]): string[] {
  if (items.length === 0) return [];
  return [`## ${title}`, items.map(({ name, text }) => `- **${plain(name).trim()}**: ${plain(text)}`).join("\n")];
}

function drawTable({ title, caption, columns, groups }: Table): string[] {
  const row = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  const hasNotes = groups.some((group) => group.lines.some((line) => line.note));
  const all = hasNotes ? [...columns, { heading: "Note", numeric: false }] : columns;
  const lines = groups.flatMap((group) => [
    ...(group.title === undefined ? [] : [row([`**${plain(group.title).trim()}**`, ...all.slice(1).map(() => "")])]),
    ...group.lines.map(({ cells, note = "" }) =>
      row([
        ...cells.map(({ text, best }) => (best ? `**${plain(text)}**` : plain(text))),
        ...(hasNotes ? [plain(note)] : []),
      ]),
    ),
  ]);
  const head = [
    row(all.map(({ heading }) => plain(heading))),
    row(all.map(({ numeric }) => (numeric ? "--:" : ":--"))),
  ];
  return [`## ${plain(title)}`, plain(caption), [...head, ...lines].join("\n")];
}

export function toMarkdown(comparison: Comparison): string {
  const disputed = comparison.disagreements.map((entry) => ({ name: caseName(entry), text: entry.message }));
  const blocks = [
    "# Comparison of search algorithms",
    "The best of each group is in bold.",
    ...list("The algorithms disagree", disputed),
    ...comparison.warnings.map((warning) => `> **Warning:** ${plain(warning)}`),
    ...list("Where each wins, and what it pays", lessons(comparison)),
    ...[...summaryTables(comparison), runsTable(comparison)].flatMap(drawTable),
  ];
  return `${blocks.join("\n\n")}\n`;
}
