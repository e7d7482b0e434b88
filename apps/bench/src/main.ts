import { cpus } from "node:os";
import { choose } from "@statespace/puzzle-kit/reading";
import { Command, InvalidArgumentError } from "commander";
import { type Section, type Settings, toMarkdown } from "./section.ts";
import { batch } from "./sections/batch.ts";
import { binary } from "./sections/binary.ts";
import { compact } from "./sections/compact.ts";
import { ownAlgorithm } from "./sections/own-algorithm.ts";
import { patterns } from "./sections/patterns.ts";
import { pddl } from "./sections/pddl.ts";
import { plain } from "./sections/plain.ts";
import { rules } from "./sections/rules.ts";
import { scaling } from "./sections/scaling.ts";
import { startUp } from "./sections/start-up.ts";
import { steady } from "./sections/steady.ts";
import { tiles } from "./sections/tiles.ts";

const sections: Record<string, (settings: Settings) => Section | Promise<Section>> = {
  tiles,
  steady,
  compact,
  plain,
  "own-algorithm": ownAlgorithm,
  "start-up": startUp,
  scaling,
  binary,
  batch,
  patterns,
  rules,
  pddl,
};

function positive(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number, 1 or more.");
}

const command = new Command("npm run bench --")
  .description("Measures Statespace beside its peers, and checks every answer. Run it on an otherwise idle machine.")
  .argument("[sections...]", `any of ${Object.keys(sections).join(", ")}; the default is all`)
  .option("--seed <n>", "the first seed for the instances", positive, 1)
  .option("--repeats <n>", "runs to take the median of", positive, 3)
  .option("--jobs <n>", "the workers for a batch", positive, 2)
  .option("--boards <file>", 'JSON Lines of 15-puzzles: {"tiles": [...]}, with the optimal "length" if it is known')
  .option("--grids <file>", 'JSON Lines of binary puzzles: {"grid": ["_1_0", ...], "allowRepeats": false}')
  .option("--tasks <folder>", "PDDL problems with their domains, for the pddl section")
  .option("--seconds <n>", "the time for each of those tasks", positive, 15)
  .parse();

try {
  const chosen = (command.args.length > 0 ? command.args : Object.keys(sections)).map((name) =>
    choose("section", name, sections),
  );
  console.log(`Node ${process.version} on ${cpus().length} x ${cpus()[0]?.model}`);
  for (const measure of chosen) console.log(`\n${toMarkdown(await measure(command.opts<Settings>()))}`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = (error as Error).name === "InputError" ? 2 : 1;
}
