import { loadPuzzleOrAlgorithm, namesModule } from "@statespace/catalog/node";
import { addFlags, createCommand, type Invocation, unjudged } from "../command.ts";
import type { ExitCode } from "../exit.ts";
import { sendConsoleToStderr } from "../terminal/output.ts";
import { algorithmFlags, examineAlgorithms } from "./doctor/algorithms.ts";
import { examinePuzzle } from "./doctor/puzzle.ts";

/** One file is examined as whichever it holds. Several are algorithms. */
export async function run(invocation: Invocation): Promise<ExitCode> {
  const operands = invocation.puzzleId === undefined ? operandsOf(invocation) : [];
  if (!namesModule(operands[0] ?? "")) return examinePuzzle(invocation);
  if (new Set(operands.filter(namesModule)).size > 1) return examineAlgorithms(invocation);
  sendConsoleToStderr();
  const loaded = await loadPuzzleOrAlgorithm(operands[0]);
  return "algorithm" in loaded ? examineAlgorithms(invocation, loaded) : examinePuzzle(invocation, loaded);
}

/** A puzzle's parameter may have the name of one of these flags, so their values can't be judged yet. */
function operandsOf(invocation: Invocation): string[] {
  const command = createCommand(invocation);
  addFlags(command, unjudged(algorithmFlags));
  return command.parseOptions(invocation.args).operands;
}
