import { definePuzzle, type Puzzle } from "@statespace/puzzle-kit";
import { sentences } from "@statespace/puzzle-kit/words";
import { ffHeuristic, lmCutHeuristic } from "@statespace/rules";
import * as z from "zod";
import type { EncodedTask } from "./encoding/encode.ts";
import type { PddlState } from "./encoding/variables.ts";
import { tasksIn } from "./folder.ts";
import type { PddlAction } from "./grounding/ground-task.ts";
import { loadTask } from "./load.ts";
import { presets } from "./presets.ts";
import { atomText } from "./reader/lifted-task.ts";

export type { PddlAction };

const params = z.object({
  domain: z.string().describe("the domain in PDDL: its types, predicates and actions"),
  problem: z.string().describe("the problem in PDDL: its objects, start and goal"),
});

/** The true atoms, but for those that never change. */
function factsIn({ ground, variables }: EncodedTask, state: PddlState): string[] {
  return variables
    .trueAtoms(state)
    .map((atom) => atomText(ground.lifted, ground.atoms[atom]))
    .sort();
}

export const pddl: Puzzle<typeof params, PddlState, PddlAction> = definePuzzle({
  id: "pddl",
  title: "Planning task (PDDL)",
  rules: "Choose actions, each when its precondition holds, until the goal is true, at the least total cost.",
  params,
  instancesIn: tasksIn,
  load: loadTask,
  problem: (texts) => loadTask(texts).wholeProblem(),
  reduced: (texts) => loadTask(texts).reducedProblem(),
  heuristics: {
    "lm-cut": (_texts, _cache, problem) => lmCutHeuristic(problem),
    ff: (_texts, _cache, problem) => ffHeuristic(problem),
  },
  presets,
  impossible: (texts) => loadTask(texts).whole.impossible,
  warning: (texts) => sentences(...loadTask(texts).whole.ground.warnings),
  moveText: ({ name, objects }) => `(${[name, ...objects].join(" ")})`,
  stateText: (state, texts) => factsIn(loadTask(texts).whole, state).join(" ") || "()",
  scene(state, texts) {
    const { whole } = loadTask(texts);
    const goals = whole.ground.lifted.goalTexts.map((goal) => `goal: ${goal}`);
    return { kind: "text", facts: true, text: [...factsIn(whole, state), "", ...goals].join("\n").trim() };
  },
});
