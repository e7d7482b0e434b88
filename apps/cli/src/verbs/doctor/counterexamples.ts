// The graph of a failure as files, and the command that traces the algorithm on them.
import { mkdirSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import type { AlgorithmFinding } from "@statespace/doctor/algorithm";
import { InputError } from "@statespace/puzzle-kit";
import { setting } from "@statespace/puzzle-kit/words";

export interface Reproduction {
  files: { path: string; text: string }[];
  command: string;
}

export class Counterexamples {
  /** What the files of each algorithm's failures are named after. */
  private readonly stems = new Map<string, string>();

  constructor(
    algorithmFiles: readonly string[],
    /** Where they are written. Without it they are only shown. */
    readonly folder: string | undefined,
  ) {
    for (const file of algorithmFiles) {
      const { dir, name } = parse(file);
      const isShared = algorithmFiles.some((other) => other !== file && parse(other).name === name);
      const stem = (isShared ? `${parse(dir).name}-${name}` : name).replace(/[^\p{L}\p{N}_]+/gu, "-").replace(/^-/, "");
      this.stems.set(file, [...this.stems.values()].includes(stem) ? `${stem}-${this.stems.size + 1}` : stem);
    }
  }

  reproductionOf(file: string, { check, counterexample }: AlgorithmFinding): Reproduction | undefined {
    if (!counterexample) return undefined;
    const { graph, estimates, ...flags } = counterexample;
    const stem = join(this.folder ?? "", `${this.stems.get(file)}-${check}`);
    const edges = { path: `${stem}.csv`, text: graph };
    const figures = estimates === undefined ? undefined : { path: `${stem}-estimates.csv`, text: estimates };
    const limit = check === "ends" ? { maxExpanded: 20, timeout: "2s" } : {};
    const settings = Object.entries({ estimates: figures?.path, ...flags, algorithm: file, ...limit }).flatMap(
      ([name, value]) => (value === undefined ? [] : setting(name, quoted(String(value)))),
    );
    return {
      files: figures ? [edges, figures] : [edges],
      command: `statespace solve graph ${quoted(edges.path)} ${settings.join(" ")} --trace`,
    };
  }

  save({ file, findings }: { file: string; findings: readonly AlgorithmFinding[] }): void {
    if (this.folder === undefined) return;
    for (const { path, text } of findings.flatMap((finding) => this.reproductionOf(file, finding)?.files ?? []))
      try {
        mkdirSync(this.folder, { recursive: true });
        writeFileSync(path, text);
      } catch (error) {
        throw new InputError(`${path} can't be written (${(error as NodeJS.ErrnoException).code}).`, {
          parameter: "out",
        });
      }
  }
}

/** As one word of a shell's command. */
function quoted(text: string): string {
  return /^[\p{L}\p{N}_./:-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
