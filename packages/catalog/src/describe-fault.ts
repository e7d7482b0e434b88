import { isAbsolute, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { explainSyntax } from "@statespace/puzzle-runner/common-mistakes";
import { describeBriefly } from "@statespace/search/internal";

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

/** What went wrong, with no stack trace. Given a user's puzzle file, it begins with the place: `jugs.ts:12: ...`. */
export function describeFault(error: unknown, file?: string): string {
  const { name, message, stack } = Object(error) as Partial<Error>;
  if (typeof message !== "string") return located(`The puzzle threw ${describeBriefly(error)}.`, file);
  const syntax = /^ParseError: (?:.*?: )?(.*?)\s*\n (.+):(\d+):\d+$/s.exec(message);
  if (syntax) return located(`SyntaxError: ${explainSyntax(syntax[1])}`, syntax[2], Number(syntax[3]));
  const isPlain = name === undefined || name === "Error" || name === "ProblemError" || isBadInput(error);
  const text = `${isPlain ? "" : `${name}: `}${message.replace(/\nRequire stack:.*/s, "")}`;
  const place = file === undefined ? undefined : usersPlace(String(stack), file);
  return located(text, place?.path ?? file, place?.line);
}

function located(text: string, path: string | undefined, line?: number): string {
  if (path === undefined) return text;
  const nearby = relative(process.cwd(), path);
  return `${nearby.startsWith("..") ? path : nearby}${line === undefined ? "" : `:${line}`}: ${text}`;
}

/** The innermost line that is the user's: in their puzzle file, or in a file of theirs that it called. */
function usersPlace(stack: string, file: string): Place | undefined {
  // Our own code is under dist when bundled, and under packages when run from its source.
  const ours = fileURLToPath(new URL(import.meta.url.endsWith(".ts") ? "../.." : "..", import.meta.url));
  const places = stack.split("\n").flatMap((frame) => {
    const [, path, line] = NAMED_FRAME.exec(frame) ?? BARE_FRAME.exec(frame) ?? [];
    return path ? [{ path: path.startsWith("file:") ? fileURLToPath(path) : path, line: Number(line) }] : [];
  });
  return places.find(
    ({ path }) => path === file || (isAbsolute(path) && !path.startsWith(ours) && !path.includes("node_modules")),
  );
}
