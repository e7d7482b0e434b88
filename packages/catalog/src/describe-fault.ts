import { isAbsolute, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { explainSyntax } from "@statespace/puzzle-runner/common-mistakes";
import type { AlgorithmError } from "@statespace/search";
import { describeBriefly } from "@statespace/search/internal";
import { algorithmFiles } from "./algorithm-files.ts";

interface Place {
  path: string;
  line: number;
}

const NAMED_FRAME = /^\s+at .*? \((.+):(\d+):\d+\)$/;
const BARE_FRAME = /^\s+at (?:async )?(.+):(\d+):\d+$/;

/** Errors are known by name, because a user's file may bring its own copy of the library. */
export function isBadInput(error: unknown): error is Error {
  return ["InputError", "UsageError"].includes((error as Error | undefined)?.name ?? "");
}

/**
 * What went wrong, with no stack trace. Given a user's puzzle file, it begins with the place: `jugs.ts:12: ...`. An
 * algorithm's fault is placed in the algorithm's file.
 */
export function describeFault(error: unknown, file?: string): string {
  const { name, message, stack } = Object(error) as Partial<Error>;
  if (typeof message !== "string") return located(`The puzzle threw ${describeBriefly(error)}.`, file);
  if (name === "AlgorithmError") return describeAlgorithmFault(error as AlgorithmError, file);
  const syntax = /^ParseError: (?:.*?: )?(.*?)\s*\n (.+):(\d+):\d+$/s.exec(message);
  if (syntax) return located(`SyntaxError: ${explainSyntax(syntax[1])}`, syntax[2], Number(syntax[3]));
  const isPlain = name === undefined || name === "Error" || name === "ProblemError" || isBadInput(error);
  const text = `${isPlain ? "" : `${name}: `}${message.replace(/\nRequire stack:.*/s, "")}`;
  // An algorithm's line may be on the stack of a puzzle's fault, as the one that called it.
  const place = file === undefined ? undefined : usersPlace(String(stack), file, [...algorithmFiles.values()]);
  return located(text, place?.path ?? file, place?.line);
}

/** A definition that is refused has not been loaded, so its file is the one being read. */
function describeAlgorithmFault({ message, algorithm, cause, stack }: AlgorithmError, beingRead?: string): string {
  const loaded = algorithmFiles.get(algorithm);
  const file = loaded ?? beingRead;
  const frames = loaded === undefined ? stack : (cause as Partial<Error> | undefined)?.stack;
  const place = file === undefined ? undefined : usersPlace(String(frames), file);
  return located(message, place?.path ?? file, place?.line);
}

function located(text: string, path: string | undefined, line?: number): string {
  if (path === undefined) return text;
  const nearby = relative(process.cwd(), path);
  return `${nearby.startsWith("..") ? path : nearby}${line === undefined ? "" : `:${line}`}: ${text}`;
}

/** The innermost line that is the user's: in their puzzle file, or in a file of theirs that it called. */
function usersPlace(stack: string, file: string, blameless: readonly string[] = []): Place | undefined {
  // Our own code is under dist when bundled, and under packages when run from its source.
  const ours = fileURLToPath(new URL(import.meta.url.endsWith(".ts") ? "../.." : "..", import.meta.url));
  const places = stack.split("\n").flatMap((frame) => {
    const [, path, line] = NAMED_FRAME.exec(frame) ?? BARE_FRAME.exec(frame) ?? [];
    return path ? [{ path: path.startsWith("file:") ? fileURLToPath(path) : path, line: Number(line) }] : [];
  });
  return places.find(
    ({ path }) =>
      path === file ||
      (isAbsolute(path) && !path.startsWith(ours) && !path.includes("node_modules") && !blameless.includes(path)),
  );
}
