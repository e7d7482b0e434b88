// Parameters from a command's arguments, any of which may name a file.
import type { Puzzle } from "@statespace/puzzle-kit";
import { type Field, fieldsOf, fromText, type Params, positionalFields } from "../params/index.ts";
import { fromInstanceText } from "./instance-text.ts";
import { assignInOrder, fileFields, isNumeric, splitWords, takesFile, withoutLoneNewline } from "./values.ts";

/** The front end's files. The path `-` is standard input. */
export interface Files {
  isReadable(path: string): boolean;
  /** Throws `InputError` if it can't. */
  readText(path: string): string;
}

/** A grid may be written with dots, slashes and the letters x, o, w and b, so those alone don't make a path. */
function looksLikePath(text: string): boolean {
  if (/^[^\n{]+\.(txt|text|[ct]sv|jsonl?|dot|gv|gr|map|pl|py|md|dat|in|grid|edges|pddl|xlsx?)$/i.test(text))
    return true;
  return /^[\w.~:-]*([/\\][\w.-]*)+$/.test(text) && /[ac-np-vyz]/i.test(text);
}

/** A path that leads nowhere counts, so that the message is about the file and not about its name as a value. */
function namesFile(argument: string, files: Files): boolean {
  return files.isReadable(argument) || looksLikePath(argument);
}

function textOrFile(argument: string, files: Files): string {
  return argument === "-" || namesFile(argument, files) ? files.readText(argument) : argument;
}

/** The value of one parameter. */
export function fromArgument(field: Field, argument: string, files: Files): unknown {
  return fromText(field, takesFile(field) ? withoutLoneNewline(textOrFile(argument, files)) : argument);
}

/** The parameters that were given without flags. */
export function fromOperands(puzzle: Puzzle, operands: readonly string[], files: Files): Params {
  if (operands.length === 0) return {};
  const fields = positionalFields(puzzle);
  const [first] = operands;
  const read = (field: Field, argument: string): unknown => fromArgument(field, argument, files);
  if (fields.length > 0) {
    if (operands.length === 1 && takesFile(fields[0])) return fromInstanceText(puzzle, textOrFile(first, files));
    const isValue = fields[0].kind === "text" || fromText(fields[0], first) !== first;
    const isFile = first === "-" || (!isValue && namesFile(first, files));
    if (isFile && operands.length === 1) return fromInstanceText(puzzle, files.readText(first));
    if (isFile && puzzle.positionalFiles) return assignInOrder(puzzle, fileFields(puzzle), operands, read);
  }
  // A board or a list may be typed without quotes.
  const isSpread = fields.length === 1 && ["text", "list"].includes(fields[0].kind);
  if (isSpread && !operands.some((operand) => namesFile(operand, files)))
    return { [fields[0].name]: fromText(fields[0], operands.join(" ")) };
  const areNumbers = operands.every((operand, index) => /^[\d\s,;.+-]+$/.test(operand) && isNumeric(fields[index]));
  return assignInOrder(puzzle, fields, areNumbers ? splitWords(operands.join(" ")) : operands, read);
}

/**
 * The refused text, if it is one word, and so was probably meant for the name of a file. Unless the error names its
 * parameter, any may be at fault.
 */
export function strayWord(puzzle: Puzzle, params: Params, parameter: string | undefined): string | undefined {
  return fieldsOf(puzzle.params)
    .filter((field) => takesFile(field) && field.default === undefined && field.name === (parameter ?? field.name))
    .map(({ name }) => params[name])
    .find((text): text is string => typeof text === "string" && /^[a-z]{3}[\w.-]{0,40}$/i.test(text));
}
