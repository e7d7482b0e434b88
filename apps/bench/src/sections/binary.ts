import { completesGrid, insist } from "../answer-checks.ts";
import { type Grid, readGrids, seededGrids } from "../instances.ts";
import { minisat, NO_MINISAT } from "../minisat.ts";
import type { GridAnswer } from "../probes/binary.ts";
import { isInstalled, packagePath, probe, run } from "../processes.ts";
import { figure, median, type Section, type Settings, sum } from "../section.ts";

const PROLOG_PATIENCE_SECONDS = 120;

/** As many of the grids as it finishes in its time. */
function prolog(grids: Grid[]): GridAnswer[] {
  const term = ({ grid, allowRepeats }: Grid): string =>
    `grid([${grid.map((row) => `[${[...row]}]`)}], ${allowRepeats}).\n`;
  const options = { input: grids.map(term).join(""), timeoutSeconds: PROLOG_PATIENCE_SECONDS };
  const lines = run("swipl", [packagePath("peers/binary.pl")], options)
    .stdout.replaceAll("|: ", "")
    .split("\n");
  return lines.slice(0, -1).map((line) => {
    const [seconds, ...solutions] = line.split(" ");
    return { seconds: Number(seconds), solutions: solutions.length, digits: solutions[0] };
  });
}

export async function binary(settings: Settings): Promise<Section> {
  const grids = settings.grids ? readGrids(settings.grids) : await seededGrids(settings.seed);
  const { cold, warm } = probe("binary", grids) ?? { cold: [], warm: [] };
  const solvers: [string, GridAnswer[]][] = [
    ["ours, warmed up", warm],
    ["ours, first pass", cold],
  ];
  const notes: string[] = [];
  if (isInstalled("minisat")) solvers.push(["MiniSat", grids.map(minisat)]);
  else notes.push(NO_MINISAT);
  if (isInstalled("swipl")) solvers.push(["SWI-Prolog CLP(FD)", prolog(grids)]);
  else notes.push("SWI-Prolog is not installed (Debian's package is swi-prolog-nox).");
  const rows = solvers.map(([solver, answers]) => {
    for (const [index, { solutions, digits }] of answers.entries()) {
      insist(solutions === warm[index].solutions, `${solver} and we disagree on the solutions of grid ${index + 1}`);
      insist(
        solutions === 0 || completesGrid(grids[index], digits ?? ""),
        `${solver} broke a rule in grid ${index + 1}`,
      );
    }
    const times = answers.map(({ seconds }) => 1000 * seconds);
    const ours = 1000 * sum(warm.slice(0, answers.length).map(({ seconds }) => seconds));
    const figures = [sum(times) / times.length, median(times) ?? Number.NaN, sum(times) / ours];
    return [solver, `${answers.length}`, ...figures.map(figure)];
  });
  return {
    title: "The binary puzzle: solving and proving uniqueness",
    columns: ["solver", "grids", "mean (ms)", "median (ms)", "against ours, warmed up"],
    rows,
    notes,
  };
}
