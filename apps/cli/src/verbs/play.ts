import { createInterface } from "node:readline";
import { printable } from "@statespace/puzzle-kit/reading";
import type { Invocation } from "../command.ts";
import { Exit, type ExitCode } from "../exit.ts";
import { durationFlag, searchFlags, searchOptionsFrom } from "../flags.ts";
import { claimStdin } from "../input/read.ts";
import { interruptibly, withAbortSignal } from "../interrupt.ts";
import { openInstance } from "../opening.ts";
import { instanceFlags, runPuzzleVerb } from "../puzzle-command.ts";
import { oneLine, wrap } from "../terminal/layout.ts";
import { colors, outputWidth, print, printRaw, tell, warn } from "../terminal/output.ts";
import { COMMANDS, commandIn, type Game } from "./play/game.ts";
import { MoveGame } from "./play/move-game.ts";
import { SheetGame } from "./play/sheet-game.ts";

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
      const instance = await openInstance(request, request.flags.heuristic);
      const { title, id, rules, sheet } = instance.puzzle;
      if (instance.warning) warn(instance.warning);
      if (instance.impossible) {
        tell(`No solution. ${instance.impossible}`);
        return Exit.failed;
      }
      const options = searchOptionsFrom({ timeout: USUAL_TIMEOUT_MS, ...request.flags });
      const game = interruptibly(() =>
        sheet ? new SheetGame(instance, sheet, options) : new MoveGame(instance, options),
      );
      print(colors.bold(oneLine(title ?? id)), ...(rules ? wrap(printable(rules), outputWidth()) : []));
      print(colors.dim(instructions(game)));
      await withAbortSignal((signal) => converse(game, signal));
      return Exit.done;
    },
  });
}

function instructions(game: Game): string {
  return wrap(`${game.instructions} You can also type ${COMMANDS.join(", ")}.`, outputWidth()).join("\n");
}

async function converse(game: Game, signal: AbortSignal): Promise<void> {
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
function obey(game: Game, line: string): boolean {
  if (line === "" || game.move(line)) return true;
  const command = commandIn(line);
  if (command === "undo" && !game.undo()) print("There is nothing to undo.");
  else if (command === "hint") game.hint();
  else if (/^(help|\?)$/i.test(line)) print(instructions(game));
  else if (command === undefined) print(`"${oneLine(line.slice(0, 40))}" is not a move here.`, instructions(game));
  return command !== "quit";
}
