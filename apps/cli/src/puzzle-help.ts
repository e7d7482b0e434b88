// A puzzle's help, made from its schema and its presets.
import type { Puzzle } from "@statespace/puzzle-kit";
import { printable } from "@statespace/puzzle-kit/reading";
import { defaultAlgorithm, heuristicNames } from "@statespace/puzzle-runner/instance";
import { type Field, fieldsOf, notesOn, type Params, positionalFields, toText } from "@statespace/puzzle-runner/params";
import type { Command } from "commander";
import { helpSection, type Invocation } from "./command.ts";
import { table, wrap } from "./terminal/layout.ts";
import { outputWidth } from "./terminal/output.ts";
import { verbs } from "./verbs/summaries.ts";

interface HelpTopic {
  invocation: Invocation;
  puzzle: Puzzle;
  commandFor(verb?: string): string;
  takesInstance: boolean;
  examples: string[];
}

const LONGEST_EXAMPLE = 40;

export function describeField(field: Field): { placeholder: string; description: string } {
  const placeholders: Record<Field["kind"], string> = {
    integer: "<n>",
    number: "<x>",
    boolean: "",
    text: field.literal ? "<text>" : "<file|text>",
    choice: "<choice>",
    list: "<a,b,...>",
    json: "<json>",
  };
  const notes = notesOn(field);
  const description = `${field.description ?? ""} ${notes.length > 0 ? `(${notes.join("; ")})` : ""}`;
  return { placeholder: placeholders[field.kind], description: printable(description.trim()) };
}

export function explainPuzzle(command: Command, topic: HelpTopic): void {
  const operands = topic.takesInstance ? positionalFields(topic.puzzle).map((field) => `[${field.flag}] `) : [];
  command.usage(`${operands.join("")}[options]`).addHelpText("after", () => printable(sections(topic).join("\n")));
}

function sections(topic: HelpTopic): string[] {
  const { invocation, puzzle, takesInstance, commandFor } = topic;
  const presets = Object.entries(puzzle.presets ?? {}).map(([name, { description = "" }]) => [name, description]);
  const others = Object.entries(verbs).filter(([verb, { takesPuzzle }]) => takesPuzzle && verb !== invocation.verb);
  const offered = others.filter(([verb]) => verb !== "generate" || puzzle.generator);
  return [
    helpSection(`${puzzle.title ?? "Rules"}:`, puzzle.rules ? wrap(puzzle.rules, outputWidth() - 2) : []),
    takesInstance && helpSection("Presets:", table(presets)),
    takesInstance &&
      helpSection("Search:", [
        `default algorithm: ${defaultAlgorithm(puzzle)}`,
        ...(puzzle.heuristics ? [`heuristics: ${heuristicNames(puzzle).join(", ")}`] : []),
      ]),
    helpSection("Examples:", examplesFor(topic)),
    invocation.puzzleId !== undefined &&
      helpSection("Other commands:", table(offered.map(([verb, { summary }]) => [commandFor(verb), summary]))),
  ].filter((section): section is string => Boolean(section));
}

function examplesFor({ puzzle, commandFor, takesInstance, examples }: HelpTopic): string[] {
  const line = (...parts: string[]): string => [commandFor(), ...parts].filter(Boolean).join(" ");
  if (!takesInstance) return examples.map((flags) => line(flags));
  const [preset] = Object.entries(puzzle.presets ?? {});
  const operands = sampleOperands(puzzle, preset?.[1].params ?? {});
  const named = preset ? `--preset ${preset[0]}` : operands;
  return [line(operands), ...examples.map((flags) => line(flags.includes("--batch") ? "" : named, flags))];
}

/** A preset as it would be typed. Long text is shown as a file. */
function sampleOperands(puzzle: Puzzle, params: Params): string {
  const typed = (field: Field): string => {
    const value = params[field.name] === undefined ? field.default : params[field.name];
    const text = value === undefined ? "" : toText(value, field);
    if (field.kind === "text" && (text.includes("\n") || text.length > LONGEST_EXAMPLE)) return `${field.flag}.txt`;
    if (value === undefined) return field.required ? `<${field.flag}>` : "";
    return /^[\w.,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
  };
  // After a value that is left out, the next would take its place, and so needs its flag.
  const inOrder = positionalFields(puzzle);
  const gap = inOrder.findIndex((field) => typed(field) === "");
  const positional = gap < 0 ? inOrder : inOrder.slice(0, gap);
  const flagged = fieldsOf(puzzle.params)
    .filter((field) => (field.name in params || field.required) && !positional.some(({ name }) => name === field.name))
    .map((field) =>
      field.kind === "boolean"
        ? `--${params[field.name] === false ? "no-" : ""}${field.flag}${params[field.name] === null ? "=null" : ""}`
        : `--${field.flag} ${typed(field)}`,
    );
  return [...positional.map(typed), ...flagged].filter(Boolean).join(" ");
}
