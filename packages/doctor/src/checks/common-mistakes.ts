import { adviceOnGoalTest, misspeltMember } from "@statespace/puzzle-runner/common-mistakes";
import { describeBriefly, isInPlace, warningsOf } from "@statespace/search/internal";
import type { Finding } from "../diagnosis.ts";
import { error, warning } from "../findings.ts";
import type { Survey } from "../survey.ts";

const COST_NAMES = /^(costs|weight|distance|price|stepCost)$/i;

/** The mistakes that a type checker would have caught. */
export function checkCommonMistakes(survey: Survey): Finding[] {
  const slips = warningsOf(survey.instance.problem).map((message) => warning("problem", message));
  return [checkMembers(survey), checkCostName(survey), checkGoalTest(survey), ...slips].filter(
    (finding) => finding !== undefined,
  );
}

function checkMembers({ instance: { puzzle, problem } }: Survey): Finding | undefined {
  const misspelt = misspeltMember(puzzle, problem);
  return misspelt === undefined ? undefined : warning("problem", misspelt);
}

function checkCostName(survey: Survey): Finding | undefined {
  if (isInPlace(survey.instance.problem)) return undefined;
  for (const [id, { state, edges }] of survey.nodes.entries())
    for (const move of edges ? survey.movesFrom(state) : []) {
      const name = move.cost === undefined && Object.keys(move).find((key) => COST_NAMES.test(key));
      if (name) return warning("cost", `A move from ${survey.name(id)} has "${name}" but no "cost", so it costs 1.`);
    }
  return undefined;
}

/** Any truthy or falsy value will do, as long as `isGoal` is seen to tell states apart. */
function checkGoalTest(survey: Survey): Finding | undefined {
  const { plain, nodes, isComplete } = survey;
  const first: unknown = plain.isGoal(nodes[0].state);
  if (typeof first === "boolean" || nodes.some(({ state }) => !plain.isGoal(state) !== !first)) return undefined;
  return (first || isComplete ? error : warning)(
    "goals",
    `isGoal gives ${describeBriefly(first)} for the start, not true or false, and ${first ? "every" : "no"} state ` +
      `that was examined is a goal. ${adviceOnGoalTest(first)}`,
  );
}
