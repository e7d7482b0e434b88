// An algorithm's diagnosis in a terminal's words.
import type { AlgorithmDiagnosis, AlgorithmFinding } from "@statespace/doctor/algorithm";
import { printable } from "@statespace/puzzle-kit/reading";
import { countOf, grouped } from "@statespace/puzzle-kit/words";
import type { Guarantee } from "@statespace/search";
import { type Block, indent, oneLine, table, wrap } from "../../terminal/layout.ts";
import { colors, outputWidth } from "../../terminal/output.ts";
import type { Counterexamples } from "./counterexamples.ts";

type Declared = "algorithm" | "guarantee" | "complete";

/** A file that could not be examined has declared nothing. */
export interface FileDiagnosis extends Omit<AlgorithmDiagnosis, Declared>, Partial<Pick<AlgorithmDiagnosis, Declared>> {
  file: string;
}

const TITLES: Record<AlgorithmFinding["check"], string> = {
  fault: "faulty code",
  ends: "doesn't end",
  complete: "misses a solution",
  cheapest: "not the cheapest",
  "fewest-moves": "not the fewest moves",
  "within-weight": "not within the weight",
  determinism: "searches differ",
};

const PROMISES: Record<Guarantee, string> = {
  cheapest: "the cheapest solution",
  "fewest-moves": "the fewest moves",
  "within-weight": "a cost within the weight",
  none: "",
};

export function hasErrors({ findings }: FileDiagnosis): boolean {
  return findings.some(({ severity }) => severity === "error");
}

const heading = ({ severity, check }: AlgorithmFinding): string => `${severity} (${TITLES[check]})`;

const paragraph = (text: string, margin = 0): Block => wrap(printable(text), outputWidth() - margin);

function summaryOf({ findings, examined, unchecked }: FileDiagnosis): string {
  const graphs = countOf(
    examined.reduce((sum, { graphs }) => sum + graphs, 0),
    "graph",
  );
  const tally = ["error", "warning"].map((kind) =>
    countOf(findings.filter(({ severity }) => severity === kind).length, kind),
  );
  const found = `${findings.length === 0 ? "No problems found" : tally.join(" and ")} in ${graphs}`;
  return unchecked.length === 0 ? `${found}.` : `${found}, but not everything could be checked.`;
}

function promiseOf({ algorithm, guarantee = "none", complete }: FileDiagnosis): string {
  const promises = [PROMISES[guarantee], complete && "to find a solution if there is one"].filter(Boolean);
  if (promises.length > 0) return `${algorithm} promises ${promises.join(", and ")}.`;
  return `${algorithm} promises nothing, so the tests are only that it ends and that its solutions are real.`;
}

export function inLines(diagnosis: FileDiagnosis, counterexamples: Counterexamples): Block {
  const { file, findings, unchecked } = diagnosis;
  const lines = findings.map((finding) => {
    const graph = finding.counterexample;
    const command = counterexamples.folder && counterexamples.reproductionOf(file, finding)?.command;
    const shown = graph && `Graph: ${graph.graph}${graph.estimates ? `Estimates: ${graph.estimates}` : ""}`;
    return `${heading(finding)}: ${finding.message} ${command ? `To watch it: ${command}` : (shown ?? "")}`;
  });
  const gaps = unchecked.map((text) => `not checked: ${text}`);
  return [...lines, ...gaps, summaryOf(diagnosis)].map((line) => oneLine(`${file}: ${line}`));
}

/** With `isOneOfMany`, it has the findings alone, under the file's name. */
export function inFull(diagnosis: FileDiagnosis, counterexamples: Counterexamples, isOneOfMany: boolean): Block {
  const { file, findings, examined, unchecked } = diagnosis;
  const drawn = findings.flatMap((finding) => [
    (finding.severity === "error" ? colors.red : colors.yellow)(heading(finding)),
    ...indent([...paragraph(finding.message, 4), ...howToWatch(file, finding, counterexamples)]),
    "",
  ]);
  if (isOneOfMany) return [colors.bold(oneLine(file)), ...indent(drawn)];
  const extents = examined.map(({ kind, graphs, failed, gaveUp }) => [
    kind,
    countOf(graphs, "graph"),
    [failed > 0 && `${grouped(failed)} failed`, gaveUp > 0 && `gave up on ${grouped(gaveUp)}`]
      .filter(Boolean)
      .join(", "),
  ]);
  return [
    ...paragraph(promiseOf(diagnosis)),
    "",
    ...drawn,
    "Examined:",
    ...indent(table(extents, ["left", "right"])),
    ...unchecked.flatMap((text) => ["", ...paragraph(text)]),
    "",
    (findings.length + unchecked.length === 0 ? colors.green : colors.bold)(summaryOf(diagnosis)),
  ];
}

function howToWatch(file: string, finding: AlgorithmFinding, counterexamples: Counterexamples): Block {
  const reproduction = counterexamples.reproductionOf(file, finding);
  if (!reproduction) return [];
  const listings = reproduction.files.flatMap(({ path, text }) => [
    "",
    colors.dim(`# ${oneLine(path)}`),
    ...text.trimEnd().split("\n"),
  ]);
  const advice = counterexamples.folder ? "To watch it:" : "To watch it, save that or add --out FOLDER, and run:";
  return [...indent(listings), "", advice, `  ${oneLine(reproduction.command)}`];
}

/** A line for each file. What each promises is shown, since one that promises nothing has little to fail. */
export function overview(all: readonly FileDiagnosis[]): Block {
  const rows = all.map((diagnosis) => {
    const { file, algorithm = "", guarantee, complete, findings, unchecked } = diagnosis;
    const promises = [guarantee !== "none" && guarantee, complete && "complete"].filter(Boolean).join(", ");
    const found = findings.map(({ check }) => TITLES[check]).join(", ");
    const paint = hasErrors(diagnosis) ? colors.red : found || unchecked.length > 0 ? colors.yellow : colors.green;
    const outcome = found || (unchecked.length > 0 ? "passed until the time ran out" : "passed");
    return [oneLine(file), oneLine(algorithm), promises || (guarantee ? "nothing" : ""), paint(outcome)];
  });
  const [head, ...body] = table([["File", "Id", "Promises", "Result"], ...rows]);
  const failed = all.filter(hasErrors).length;
  const total = `${failed === 0 ? "None" : failed} of ${countOf(all.length, "file")} ${failed > 1 ? "have" : "has"} errors.`;
  return [colors.bold(head), ...body, "", colors.bold(total)];
}
