import { astar, dijkstra, type Problem, type SearchResult } from "@statespace/search";
import { describeBriefly, isInPlace, startsOf } from "@statespace/search/internal";
import { checkInPlace } from "./checks/in-place-form.ts";
import { PlainWatch } from "./checks/plain-form.ts";
import { Fault } from "./findings.ts";
import type { Arrival, Edge, Survey } from "./survey.ts";

/** Finding a solution is far quicker for each state than examining it is. */
const SEARCH_SIZE_FACTOR = 50;

/** A search for a solution that went beyond the survey. */
export interface Scouting {
  result: SearchResult<unknown, unknown>;
  /** Whether it took the heuristic's word, and so may have missed the cheapest solution. */
  isGuided: boolean;
}

/** Grows a survey, and checks the problem's functions at each state that it expands. */
export class Surveyor {
  private readonly watch: PlainWatch | undefined;

  constructor(private readonly survey: Survey) {
    this.watch = isInPlace(survey.instance.problem) ? undefined : new PlainWatch(survey);
  }

  /**
   * Surveys outwards from the starts. If that doesn't cover the space, the rest of the effort goes on the surroundings
   * of a solution, because a heuristic can only be caught out where the way to a goal is known.
   */
  gather(timeoutMs: number): Scouting | undefined {
    const { survey } = this;
    const { problem, impossible } = survey.instance;
    survey.allow(timeoutMs / 4);
    const starts = startsOf(problem).map((start) => this.add(start));
    survey.startCount = survey.nodes.length;
    this.spread(starts, Math.ceil(survey.maxStates / 2));
    if (survey.isComplete || impossible !== undefined) return undefined;
    const scouting = scout(problem, SEARCH_SIZE_FACTOR * survey.maxStates, timeoutMs);
    const { result } = scouting;
    const roots = result.status === "solved" ? [survey.find(result.states[0]) ?? 0] : starts;
    if (result.status === "solved")
      for (const [index, action] of result.actions.entries())
        roots.push(this.follow(roots[index], { action, state: result.states[index + 1] }));
    else if (result.status === "stopped") roots.push(...(problem.goals ?? []).map((goal) => this.add(goal)));
    survey.allow(timeoutMs / 4);
    this.spread(roots.reverse(), survey.maxStates - survey.expanded);
    return scouting;
  }

  /** The survey may hold a mirror image of the state that the search moved from, where the move has another name. */
  private follow(from: number, move: { action: unknown; state: unknown }): number {
    const { survey } = this;
    const { action, state } =
      survey.movesFrom(survey.nodes[from].state).find((own) => survey.haveOneKey(own.state, move.state)) ?? move;
    return this.add(state, { from: survey.nodes[from], action });
  }

  /** Expands up to `count` more states, outwards from these. */
  private spread(roots: number[], count: number): void {
    const { survey } = this;
    const queue = new Set(roots);
    const stopAt = survey.expanded + count;
    for (const id of queue) {
      if (survey.expanded >= stopAt || survey.isOutOfTime) return;
      for (const { to } of survey.nodes[id].edges ?? this.expand(id)) queue.add(to);
    }
  }

  private add(state: unknown, arrival?: Arrival): number {
    const next = this.survey.nodes.length;
    const id = this.survey.add(state, arrival);
    if (id === next) this.watch?.noteNew(id);
    return id;
  }

  private expand(id: number): Edge[] {
    const { survey } = this;
    const node = survey.nodes[id];
    const { problem } = survey.instance;
    survey.expanding = id;
    if (isInPlace(problem)) checkInPlace(problem, survey, id);
    const successors = this.watch?.checkedSuccessors(id) ?? survey.movesFrom(node.state);
    node.edges = successors.map(({ action, state, cost = 1 }) => {
      if (typeof cost !== "number" || !(cost >= 0))
        throw new Fault(
          "cost",
          `The move ${survey.nameMove(action)} from ${survey.name(id)} has the cost ${describeBriefly(cost)}. A cost must be a number, 0 or more.`,
        );
      return { to: this.add(state, { from: node, action }), action, cost };
    });
    survey.expanded++;
    survey.expanding = undefined;
    return node.edges;
  }
}

/** A heuristic that calls a live state a dead end hides the very solutions that would show it up. */
function scout(problem: Problem<unknown, unknown>, maxExpanded: number, timeoutMs: number): Scouting {
  const result = astar(problem, { maxExpanded, timeoutMs });
  const isGuided = problem.heuristic !== undefined;
  if (!isGuided || result.status !== "unsolvable") return { result, isGuided };
  const remaining = Math.max(0, timeoutMs - result.stats.elapsedMs);
  return { result: dijkstra(problem, { maxExpanded, timeoutMs: remaining }), isGuided: false };
}
