import type { LoadedPuzzle } from "@statespace/catalog/node";
import type { Diagnosis, Finding } from "@statespace/doctor";
import { doctorUnder } from "@statespace/doctor/supervised";
import { describeUnchecked, isAllClear, summaryOf, titleOf } from "@statespace/doctor/wording";
import { printable } from "@statespace/puzzle-kit/reading";
import { countOf } from "@statespace/puzzle-kit/words";
import type { Invocation } from "../../command.ts";
import { Exit, type ExitCode } from "../../exit.ts";
import { durationFlag, FORMATS, formatFlag, wholeFlag } from "../../flags.ts";
import { tableCache } from "../../input/table-cache.ts";
import { interruptibly, patienceFor, ranInTime } from "../../interrupt.ts";
import { instanceFlags, runPuzzleVerb } from "../../puzzle-command.ts";
import { printJson } from "../../terminal/json.ts";
import { type Block, indent, oneLine, table, wrap } from "../../terminal/layout.ts";
import { colors, outputWidth, print, showStatus } from "../../terminal/output.ts";

export function examinePuzzle(invocation: Invocation, loaded?: LoadedPuzzle): Promise<ExitCode> {
  return runPuzzleVerb(
    invocation,
    {
      flags: {
        format: formatFlag(FORMATS),
        ...instanceFlags,
        maxExpanded: wholeFlag("examine at most this many states of each instance (default: 20000)", 1),
        timeout: durationFlag("spend about this long on each instance at most (default: 20s)"),
      },
      examples: ["--max-expanded 200000"],
      moreHelp: "\nTo test the promises of algorithms:    statespace doctor <files...>",
      async run({ puzzle, params, flags }) {
        const { format = "pretty", preset, heuristic, maxExpanded: maxStates, timeout: timeoutMs } = flags;
        const cache = tableCache();
        showStatus("Examining…");
        const chosen = preset !== undefined || Object.keys(params).length > 0 ? params : undefined;
        const options = { params: chosen, heuristic, maxStates, timeoutMs, cache };
        const diagnosis = interruptibly(() =>
          doctorUnder((work, ms) => ranInTime(work, patienceFor(ms)), puzzle, options),
        );
        if (format === "json") printJson({ puzzle: puzzle.id, ...diagnosis });
        else if (format === "plain") print(...inLines(diagnosis));
        else print(...inFull(diagnosis));
        return diagnosis.findings.some(({ severity }) => severity === "error") ? Exit.failed : Exit.done;
      },
    },
    loaded,
  );
}

function heading(finding: Finding): string {
  return `${finding.severity} (${titleOf(finding)})`;
}

function inLines(diagnosis: Diagnosis): Block {
  return [
    ...diagnosis.findings.map((finding) => `${heading(finding)}: ${oneLine(finding.message)}`),
    ...diagnosis.unchecked.map((entry) => `not checked: ${oneLine(describeUnchecked(entry, diagnosis))}`),
    ...diagnosis.suggestions.map((text) => `suggestion: ${text}`),
    summaryOf(diagnosis),
  ];
}

function inFull(diagnosis: Diagnosis): Block {
  const { findings, examined, unchecked } = diagnosis;
  const paragraph = (text: string, margin: number): Block => wrap(printable(text), outputWidth() - margin);
  const extents = examined.map(({ instance, states, complete, heuristics }) => [
    oneLine(instance),
    countOf(states, "state"),
    complete ? "the whole reachable space" : "a sample",
    heuristics.length > 0 ? `heuristics: ${oneLine(heuristics.join(", "))}` : "",
  ]);
  const gaps = unchecked.flatMap((entry) =>
    paragraph(describeUnchecked(entry, diagnosis), 4).map((line, at) => (at === 0 ? "- " : "  ") + line),
  );
  return [
    ...findings.flatMap((finding) => [
      (finding.severity === "error" ? colors.red : colors.yellow)(heading(finding)),
      ...indent(paragraph(finding.message, 2)),
      "",
    ]),
    "Examined:",
    ...indent(table(extents, ["left", "right"])),
    ...(gaps.length > 0 ? ["", "Not checked:", ...indent(gaps)] : []),
    ...diagnosis.suggestions.flatMap((text) => ["", "To go faster:", ...indent(paragraph(text, 2))]),
    "",
    (isAllClear(diagnosis) ? colors.green : colors.bold)(summaryOf(diagnosis)),
  ];
}
