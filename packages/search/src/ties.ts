// The `ties` option: the order of states that an algorithm holds equally good.
import { describe } from "./describe.ts";
import type { SearchOptions } from "./options.ts";
import { isInPlace, type Problem, startsOf } from "./problem.ts";
import { stepOnCopy } from "./space/in-place-space.ts";
import { checkProblem } from "./space/open-space.ts";
import { listSuccessors } from "./space/successors.ts";
import { amend } from "./transform.ts";

export type TieOptions<State> = Pick<SearchOptions<State>, "ties" | "stateText">;

let collator: Intl.Collator | undefined;

/** As in a dictionary, with numbers by their value: a, B, n2, n10. */
export function alphabetically(a: string, b: string): number {
  collator ??= new Intl.Collator("en", { numeric: true });
  return collator.compare(a, b);
}

/** What `alphabetical` ties go by. */
export function textOf<State>({ stateText = describe }: TieOptions<State>): (state: State) => string {
  return (state) => String(stateText(state));
}

/** Some starts or successors, in the order that `ties` asks for. */
export function orderedForTies<Item, State>(
  items: readonly Item[],
  stateOf: (item: Item) => State,
  options: TieOptions<State>,
): Item[] {
  if (options.ties !== "alphabetical") return options.ties === "newest" ? items.toReversed() : [...items];
  const text = textOf(options);
  return items
    .map((item) => ({ item, text: text(stateOf(item)) }))
    .sort((a, b) => alphabetically(a.text, b.text))
    .map(({ item }) => item);
}

/** The same problem, in the same form, with its starts and each state's successors in the order that `ties` asks for. */
export function inTieOrder<State, Action>(
  problem: Problem<State, Action>,
  options: TieOptions<State>,
): Problem<State, Action> {
  if (options.ties === undefined || options.ties === "oldest") return problem;
  checkProblem(problem);
  const ordered = <Item>(items: readonly Item[], stateOf: (item: Item) => State): Item[] =>
    orderedForTies(items, stateOf, options);
  const [initial, ...otherStarts] = ordered(startsOf(problem), (start) => start);
  return amend(problem, {
    initial,
    otherStarts,
    ...(isInPlace(problem)
      ? {
          moves: (state) => ordered(Array.from(problem.moves(state)), (move) => stepOnCopy(problem, state, move).state),
        }
      : { successors: (state) => ordered(listSuccessors(problem, state), (successor) => successor.state) }),
  });
}
