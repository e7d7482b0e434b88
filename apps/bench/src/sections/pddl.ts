import { readdirSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { catalog } from "@statespace/catalog";
import { InputError } from "@statespace/puzzle-kit";
import type { Report } from "@statespace/puzzle-runner";
import { packagePath, run } from "../processes.ts";
import { figure, type Section, type Settings, sum } from "../section.ts";

const TITLE = "Planning: optimal plans for PDDL tasks";

/** Each task has a process of its own and no cached table. Its time runs from Node's start to the printed plan. */
export async function pddl({ tasks: folder, seconds: limit }: Settings): Promise<Section> {
  if (folder === undefined)
    return { title: TITLE, columns: [], rows: [], notes: ["Left out: name a folder of tasks with --tasks."] };
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => path.replaceAll(sep, "/"));
  const tasks = Object.entries((await catalog.pddl()).instancesIn?.(paths.sort()) ?? {});
  if (tasks.length === 0) throw new InputError(`${folder} has no PDDL problems.`);
  const runs = tasks.map(([id, { domain = "", problem = "" }]) => {
    const args = ["solve", "pddl", join(folder, domain), join(folder, problem), "--format", "json"];
    const { stdout, stderr, seconds, timedOut } = run(
      process.execPath,
      [packagePath("../../dist/cli/statespace.js"), ...args],
      { timeoutSeconds: limit, allow: [0, 1, 2, 3] },
    );
    const report: Partial<Report> = timedOut || !stdout ? {} : JSON.parse(stdout);
    const isSolved = report.guarantee === "cheapest" || report.status === "unsolvable";
    return { id, seconds, isSolved, refusal: timedOut || report.stats ? undefined : stderr.trim() };
  });
  const row = (name: string, group: typeof runs): string[] => {
    const solved = group.filter(({ isSolved }) => isSolved);
    return [name, `${solved.length} of ${group.length}`, figure(sum(solved.map(({ seconds }) => seconds)))];
  };
  const groups = [...new Set(runs.map(({ id }) => dirname(id)))];
  const unsolved = runs.filter(({ isSolved }) => !isSolved).map(({ id }) => id);
  return {
    title: `${TITLE}, in ${limit} seconds each`,
    columns: ["folder", "solved", "seconds for those"],
    rows: [
      ...groups.map((name) =>
        row(
          name,
          runs.filter(({ id }) => dirname(id) === name),
        ),
      ),
      row("all", runs),
    ],
    notes: [
      ...(unsolved.length > 0 ? [`Not solved: ${unsolved.join(", ")}.`] : []),
      ...runs.flatMap(({ refusal }) => refusal ?? []),
    ],
  };
}
