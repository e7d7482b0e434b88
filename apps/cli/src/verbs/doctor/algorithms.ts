// The doctor for algorithms: one file in this process, or each of a class's files in a process of its own.
import { execFile } from "node:child_process";
import { Console } from "node:console";
import { Writable } from "node:stream";
import { describeFault, isFile, type LoadedAlgorithm, namesModule } from "@statespace/catalog/node";
import { doctorAlgorithm, USUAL } from "@statespace/doctor/algorithm";
import { InputError } from "@statespace/puzzle-kit";
import { parseJson } from "@statespace/puzzle-kit/reading";
import { type FlagValues, type Invocation, parseCommand } from "../../command.ts";
import { Exit, type ExitCode } from "../../exit.ts";
import { durationFlag, FORMATS, formatFlag, textFlag, wholeFlag } from "../../flags.ts";
import { interruptibly, patienceFor, ranInTime, withAbortSignal } from "../../interrupt.ts";
import { printJson } from "../../terminal/json.ts";
import { print, sendConsoleToStderr, showStatus } from "../../terminal/output.ts";
import { type FileDiagnosis, hasErrors, inFull, inLines, overview } from "./algorithm-report.ts";
import { Counterexamples } from "./counterexamples.ts";

export const algorithmFlags = {
  format: formatFlag(FORMATS),
  graphs: wholeFlag(`how many graphs of each kind to try (default: ${USUAL.graphs})`, 1),
  seed: wholeFlag(`the seed of the graphs (default: ${USUAL.seed})`, 0, 2 ** 32 - 1),
  timeout: durationFlag(`spend about this long on each file at most (default: ${USUAL.timeoutMs / 1000}s)`),
  out: textFlag("<folder>", "write the graph of each failure there, for solve to read"),
};

type Values = FlagValues<typeof algorithmFlags>;

const examples = ["statespace doctor my-search.ts --out failures", "statespace doctor homework/*.ts"];

/** `loaded` is the one file that was named, if only one was. */
export async function examineAlgorithms(invocation: Invocation, loaded?: LoadedAlgorithm): Promise<ExitCode> {
  const { flags, operands } = parseCommand(invocation, algorithmFlags, { operands: "<files...>", examples });
  const files = [...new Set(operands)];
  for (const file of files) {
    if (!namesModule(file)) throw new InputError(`${file} is not an algorithm's file, which ends in .ts or .js.`);
    if (!isFile(file)) throw new InputError(`${file}: there is no such file.`);
  }
  const { format = "pretty" } = flags;
  const counterexamples = new Counterexamples(files, flags.out);
  const all: FileDiagnosis[] = [];
  for (const [index, file] of files.entries()) {
    showStatus(files.length > 1 ? `Examining file ${index + 1} of ${files.length}…` : "Examining…");
    const diagnosis = loaded ? examineHere(file, loaded, flags) : await examineApart(file, flags);
    counterexamples.save(diagnosis);
    if (format === "json") printJson(diagnosis);
    else if (format === "plain") print(...inLines(diagnosis, counterexamples));
    else if (loaded || diagnosis.findings.length > 0) print(...inFull(diagnosis, counterexamples, !loaded));
    all.push(diagnosis);
  }
  if (format === "pretty" && !loaded) print(...overview(all));
  return all.some(hasErrors) ? Exit.failed : Exit.done;
}

function examineHere(file: string, { algorithm }: LoadedAlgorithm, { seed, graphs, timeout }: Values): FileDiagnosis {
  // What it prints would be repeated for thousands of graphs.
  globalThis.console = new Console(new Writable({ write: (_text, _encoding, done) => done() }));
  const options = { seed, graphs, timeoutMs: timeout, supervise: ranInTime, describeFault };
  const diagnosis = interruptibly(() => doctorAlgorithm(algorithm, options));
  sendConsoleToStderr();
  return { file, ...diagnosis };
}

/** Loading and starting up, on a busy machine. */
const ALLOWANCE_MS = 10_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Whatever a file does, such as to hang as it loads, exit or fill the memory, it costs only its own diagnosis. */
function examineApart(file: string, flags: Values): Promise<FileDiagnosis> {
  const { seed = USUAL.seed, graphs = USUAL.graphs, timeout: timeoutMs = USUAL.timeoutMs } = flags;
  const settings = [`--seed=${seed}`, `--graphs=${graphs}`, `--timeout=${timeoutMs}ms`, "--format=json"];
  const args = [process.argv[1], "doctor", ...settings, "--", file];
  const timeout = Math.min(Math.ceil(patienceFor(timeoutMs)) + ALLOWANCE_MS, LONGEST_TIMER_MS);
  return withAbortSignal(async (signal) => {
    const diagnosis = await new Promise<FileDiagnosis>((resolve) => {
      execFile(process.execPath, args, { signal, timeout, killSignal: "SIGKILL" }, (error, stdout, stderr) => {
        const printed = parseJson(stdout.slice(stdout.lastIndexOf('{"file":'))) as FileDiagnosis | undefined;
        if (printed?.findings) return resolve(printed);
        const message = whyNoDiagnosis(error?.code, error?.killed ?? false, stderr);
        resolve({ file, findings: [{ check: "fault", severity: "error", message }], examined: [], unchecked: [] });
      });
    });
    signal.throwIfAborted();
    return diagnosis;
  });
}

function whyNoDiagnosis(code: unknown, wasKilled: boolean, stderr: string): string {
  const complaint = stderr.lastIndexOf("error: ");
  if (code === Exit.fault && complaint >= 0) return stderr.slice(complaint + "error: ".length).trim();
  if (code === Exit.badInput) return "It holds a puzzle. Give the doctor puzzles one at a time.";
  if (code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") return "It printed too much for the tests to go on.";
  if (wasKilled) return "It didn't finish in time. It may loop for ever as it loads.";
  return code === null ? "It crashed its process. The usual cause is a lack of memory." : "It ended its process.";
}
