import type { Puzzle } from "@statespace/puzzle-kit";
import { commandAdvice, setting } from "@statespace/puzzle-kit/words";
import { createInstance, type Instance } from "@statespace/puzzle-runner/instance";
import type { Params } from "@statespace/puzzle-runner/params";
import type { TableCache } from "@statespace/search";
import { standingOf } from "@statespace/search/internal";
import { checkBackward } from "./checks/backward-search.ts";
import { checkCommonMistakes } from "./checks/common-mistakes.ts";
import { checkCompact } from "./checks/compact-states.ts";
import { checkHeuristic, checkHeuristicCoverage, distancesIn } from "./checks/heuristic.ts";
import { checkMergedStates } from "./checks/merged-states.ts";
import { checkStatedAnswer, type StatedAnswer } from "./checks/stated-answer.ts";
import type { Examined, Finding } from "./diagnosis.ts";
import { error, Fault, gap, isFinding, type Note, warning } from "./findings.ts";
import { Survey } from "./survey.ts";
import { Surveyor } from "./surveyor.ts";

export interface Case extends StatedAnswer {
  params: Params;
}

interface Effort {
  maxStates: number;
  timeoutMs: number;
  heuristic?: string;
  cache?: TableCache;
  supervise: Supervisor;
}

/** Runs work that should take no more than this long. It is `stuck` if it had to be broken into. */
export type Supervisor = (work: () => void, expectedMs: number) => "finished" | "stuck";

export interface Examination {
  notes: Note[];
  examined: Examined;
  hasReachedGoal: boolean;
}

const UNFINISHED = "The rest: the examination could not go on past what it found.";

class TablesWanted extends Error {}

function refuseTables(): never {
  throw new TablesWanted();
}

export function examine(puzzle: Puzzle, subject: Case, effort: Effort): Examination {
  const notes: Note[] = [];
  const examined = { instance: subject.name, states: 0, complete: false, heuristics: [], skippedHeuristics: [] };
  const examination: Examination = { notes, examined, hasReachedGoal: false };
  const endWith = (finding: Finding): unknown => notes.push(finding, gap("problem", UNFINISHED));
  let survey: Survey | undefined;
  try {
    survey = new Survey(createInstance(puzzle, subject.params, effort), effort.maxStates);
    const checks = runChecks(survey, subject, effort, examination);
    // The search for a solution has the whole time limit, and the four other phases a quarter each.
    const ending = effort.supervise(() => {
      for (const note of checks) notes.push(note);
    }, 2 * effort.timeoutMs);
    if (ending === "stuck") endWith(describeStuck(survey));
  } catch (thrown) {
    if (thrown instanceof Fault) endWith(error(thrown.check, thrown.message));
    else if (thrown instanceof Error && thrown.name === "ProblemError") endWith(error("problem", thrown.message));
    else throw thrown;
  }
  examined.states = survey?.expanded ?? 0;
  examined.complete = survey?.isComplete ?? false;
  return examination;
}

/** Gives notes as they come, so that those before a fault are kept. */
function* runChecks(survey: Survey, subject: Case, effort: Effort, examination: Examination): Iterable<Note> {
  const { instance } = survey;
  const scouting = new Surveyor(survey).gather(effort.timeoutMs);
  yield* checkCommonMistakes(survey);
  survey.allow(effort.timeoutMs / 4);
  for (const note of checkMergedStates(survey)) {
    // With different states merged, the survey is of some other puzzle.
    if (isFinding(note) && note.severity === "error") throw new Fault(note.check, note.message);
    yield note;
  }
  if (!survey.isComplete)
    yield gap("problem", "The states outside the sample: the space is larger than the limits allow.");
  const distances = distancesIn(survey);
  const cheapest = survey.leastOfStarts(distances);
  examination.hasReachedGoal = cheapest < Infinity;
  survey.allow(effort.timeoutMs / 4);
  yield* checkCompact(survey);
  yield* checkBackward(survey);
  const { examined } = examination;
  let isMisled = false;
  for (const { problem, heuristic } of withEachHeuristic(instance, subject, effort, examined)) {
    // A named heuristic that says that it can overestimate promises nothing for its estimates to break.
    const isExcused = heuristic !== undefined && standingOf(problem.heuristic) === "overestimates";
    const findings = isExcused ? [] : checkHeuristic(survey, distances, problem, heuristic);
    isMisled ||= problem === instance.problem && (isExcused || findings.some(({ severity }) => severity === "error"));
    yield* findings;
  }
  if (hasHeuristic(instance, effort)) yield* checkHeuristicCoverage(survey, distances);
  for (const name of examined.skippedHeuristics)
    yield gap(
      "heuristic",
      `The heuristic ${name}: it builds tables, so ` +
        commandAdvice(`it is examined only with ${setting("heuristic", name)}.`, "it is not examined here."),
    );
  yield* checkStatedAnswer(survey, subject, cheapest, isMisled && scouting?.isGuided ? undefined : scouting);
}

function hasHeuristic({ puzzle, problem }: Instance, { heuristic }: Effort): boolean {
  const named = Object.keys(puzzle.heuristics ?? {});
  return problem.heuristic !== undefined || named.some((name) => heuristic === undefined || heuristic === name);
}

function describeStuck(survey: Survey): Finding {
  const overdue = "was still running long after the time limit";
  return survey.expanding === undefined
    ? warning("problem", `The puzzle's code ${overdue}, so the examination is unfinished. Allow more time.`)
    : error("problem", `At ${survey.name(survey.expanding)}, the puzzle's code ${overdue}. It may loop for ever.`);
}

/** The instance's own heuristic, then each other that it could have had. */
function* withEachHeuristic(
  instance: Instance,
  { params }: Case,
  effort: Effort,
  examined: Examined,
): Iterable<Instance> {
  if (instance.problem.heuristic) {
    if (instance.heuristic !== undefined) examined.heuristics.push(instance.heuristic);
    yield instance;
  }
  if (effort.heuristic !== undefined || instance.impossible !== undefined) return;
  for (const heuristic of Object.keys(instance.puzzle.heuristics ?? {})) {
    if (heuristic === instance.heuristic) continue;
    try {
      yield createInstance(instance.puzzle, params, { heuristic, cache: refuseTables });
      examined.heuristics.push(heuristic);
    } catch (thrown) {
      if (!(thrown instanceof TablesWanted)) throw thrown;
      examined.skippedHeuristics.push(heuristic);
    }
  }
}
