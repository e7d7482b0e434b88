import type { SiteFile } from "@statespace/catalog/site-files";
import { explainSyntax } from "@statespace/puzzle-runner/common-mistakes";

/** Where a puzzle or an algorithm comes from: the catalog, a file that the site was made with, or the editor. */
export interface Source extends Pick<SiteFile, "id" | "bundle" | "fault"> {
  /** The editor's code, compiled to CommonJS. */
  script?: string;
  /** Only a user's code has one. It changes with each edit. */
  edition?: string;
}

/** A line of a user's code. */
export interface Place {
  file: string;
  line: number;
}

export function draftFile(name: string): string {
  return `${name}.ts`;
}

/** Where in the user's code an error came from, if it came from there. */
export function placeOf(error: unknown): Place | undefined {
  return (error as { place?: Place } | undefined)?.place;
}

/** As the command line gives it. */
export function placeText({ file, line }: Place): string {
  return `${file}:${line}`;
}

/** For a fault that was found before the code ran. */
export function syntaxError(message: string, file: string, line: number | undefined): SyntaxError {
  return Object.assign(new SyntaxError(explainSyntax(message)), line && { place: { file, line } });
}
