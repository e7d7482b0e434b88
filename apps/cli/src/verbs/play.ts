import { createInterface } from "node:readline";
import { printable } from "@statespace/puzzle-kit/reading";
import { MoveGame } from "@statespace/puzzle-runner/move-game";
import { SheetGame } from "@statespace/puzzle-runner/sheet-game";
import type { Invocation } from "../command.ts";
import { Exit, type ExitCode } from "../exit.ts";
import { durationFlag, searchFlags, searchOptionsFrom } from "../flags.ts";
import { claimStdin } from "../input/files.ts";
import { loadInstance } from "../input/load-instance.ts";
import { interruptibly, withAbortSignal } from "../interrupt.ts";
import { instanceFlags, runPuzzleVerb } from "../puzzle-command.ts";
import { oneLine, wrap } from "../terminal/layout.ts";
import { colors, outputWidth, print, printNote, printRaw, tell, warnOnce } from "../terminal/output.ts";
import { COMMANDS, commandIn, type Dialogue } from "./play/dialogue.ts";
import { MoveDialogue } from "./play/move-dialogue.ts";
import { SheetDialogue } from "./play/sheet-dialogue.ts";

const USUAL_TIMEOUT_MS = 10_000;

export function run(invocation: Invocation): Promise<ExitCode> {
  return runPuzzleVerb(invocation, {
    flags: {
      ...instanceFlags,
      ...searchFlags,
      timeout: durationFlag("how long to search for a hint, or for the best count (default: 10s)"),
    },
    examples: [],
    async run(request) {
      claimStdin();
      const instance = await loadInstance(request, request.flags.heuristic);
      const { title, id, rules, sheet } = instance.puzzle;
      if (instance.warning) warnOnce([instance.warning]);
      if (instance.impossible) {
        tell(`No solution. ${instance.impossible}`);
        return Exit.failed;
      }
      const options = searchOptionsFrom({ timeout: USUAL_TIMEOUT_MS, ...request.flags });
      const game = interruptibly(() =>
        sheet ? new SheetDialogue(new SheetGame(instance), options) : new MoveDialogue(new MoveGame(instance), options),
      );
      print(colors.bold(oneLine(title ?? id)), ...(rules ? wrap(printable(rules), outputWidth()) : []));
      printNote(instance.note);
      print(colors.dim(instructions(game)));
      await withAbortSignal((signal) => converse(game, signal));
      return Exit.done;
    },
  });
}

function instructions(game: Dialogue): string {
  return wrap(`${game.instructions} You can also type ${COMMANDS.join(", ")}.`, outputWidth()).join("\n");
}

async function converse(game: Dialogue, signal: AbortSignal): Promise<void> {
  // The terminal stays in its usual mode, where Ctrl-C can break into the search for a hint.
  const input = createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity, signal });
  const lines = input[Symbol.asyncIterator]();
  try {
    interruptibly(() => game.show());
    while (!interruptibly(() => game.isWon())) {
      printRaw("> ");
      const { value: line = "quit", done } = await lines.next();
      signal.throwIfAborted();
      // Nobody typed a piped line, so the transcript would lack it.
      if (done || !process.stdin.isTTY) print(printable(line));
      if (!interruptibly(() => obey(game, line.trim()))) return print("Left unfinished.");
    }
    interruptibly(() => game.congratulate());
  } finally {
    input.close();
    process.stdin.destroy();
  }
}

/** Returns whether to go on. A move wins over a command's first letter, as a puzzle may have a move "u". */
function obey(game: Dialogue, line: string): boolean {
  if (line === "" || game.move(line)) return true;
  const command = commandIn(line);
  if (command === "undo" && !game.undo()) print("There is nothing to undo.");
  else if (command === "hint") game.hint();
  else if (/^(help|\?)$/i.test(line)) print(instructions(game));
  else if (command === undefined) print(`"${oneLine(line.slice(0, 40))}" is not a move here.`, instructions(game));
  return command !== "quit";
}
